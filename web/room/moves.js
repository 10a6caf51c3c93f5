// The list of moves. Where the game may be looked through, each leads to its position.

import { html, redraw } from "../dom.js";
import { say } from "../server.js";

export class Moves {
  #list = html("ol");
  element = html(
    "section",
    { class: "moves", "aria-label": say("moves"), tabindex: 0, "data-empty": say("no_moves") },
    this.#list,
  );
  #scrolledFor = "";

  /** @param {(ply: number) => void} goTo */
  constructor(goTo) {
    this.goTo = goTo;
  }

  /**
   * @param {Scene} scene
   * @param {import("../board/stones.js").Stones} stones
   */
  show({ moves, study, you, layout, pieces }, stones) {
    // A stone that is still on the board is shown as it stands there, which need not be as its player's.
    const standing = new Map(
      layout.shape === "crossings" ? layout.spots.map(([, name], spot) => [name, pieces.owners[spot]]) : [],
    );
    const owners = moves.map(([seat, name]) => standing.get(name) || seat);
    const forks = new Map(study?.forks);
    const canBrowse = you.can_browse && !study?.exercise;
    while (this.#list.children.length > moves.length) this.#list.lastElementChild?.remove();
    moves.forEach(([, name], index) => {
      const [kind, sign, word] = study?.labels[index] ?? [];
      const others = (forks.get(index)?.length ?? 1) - 1;
      const item = this.#list.children[index] ?? this.#list.appendChild(html("li"));
      redraw(item, [name, owners[index], stones.kind(owners[index]), canBrowse], () => {
        const number = html("small", {}, String(index + 1));
        const content = [number, stones.badge(owners[index]), name, html("span", { class: "signs" })];
        // The arrow keys step through the moves, so they need not each be a stop for Tab.
        const press = { type: "button", tabindex: -1, click: () => this.goTo(index + 1) };
        return [canBrowse ? html("button", press, content) : html("span", {}, content)];
      });
      // A review labels every move, and drawing each stone again would cost megabytes.
      const entry = /** @type {HTMLElement} */ (item.firstElementChild);
      const look = `${sign ? kind : ""} ${index >= (study?.branch ?? Infinity) ? "branch" : ""}`;
      redraw(/** @type {Element} */ (entry.lastElementChild), [word, look, others], () => {
        item.className = look;
        if (canBrowse) entry.title = word ?? "";
        return [
          sign && html("b", { role: "img", "aria-label": word }, sign),
          others > 0 &&
            html("i", { role: "img", "aria-label": say("more_moves", String(others)) }, `+${others}`),
        ];
      });
    });
    const ply = study?.ply ?? moves.length;
    const current = this.#list.children[ply - 1];
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    // Only the list may scroll, and not the page around it.
    const occasion = `${ply} ${this.element.clientHeight}`;
    if (occasion !== this.#scrolledFor)
      this.element.scrollTop =
        current instanceof HTMLElement ? current.offsetTop - this.element.clientHeight / 2 + 14 : 0;
    this.#scrolledFor = occasion;
  }
}
