// The seats, the people and the host's options: laid out in the lobby, and in a dialog during play.

import { Stones } from "../board/stones.js";
import { html, redraw, svg } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../server.js";
import { setUp } from "../setup.js";
import { button, confirm, dialog, segments, select, toast } from "../widgets.js";

/**
 * Who is in a seat, and a few words more: their side, and whether they are away.
 * @param {Scene} scene
 * @param {number} seat
 */
export function occupant({ seats, people, you, game }, seat) {
  const { side, name, computer, member } = seats[seat - 1];
  const person = people.find(({ id }) => id === member);
  const standIn = person && game.opponents.find(([id]) => id === computer)?.[1];
  const details = [
    you.seat === seat && say("you"),
    name !== "" && side,
    standIn ? say("stands_in", standIn) : person?.away && say("away"),
  ];
  return html(
    "span",
    { class: `who ${person?.away ? "away" : ""}` },
    html(
      "strong",
      {},
      html("bdi", {}, name === "" ? side : (name ?? say("open_seat"))),
      person?.host && crown(),
      computer && icon("computer"),
    ),
    html("small", {}, details.filter(Boolean).join(" · ")),
  );
}

const crown = () =>
  html("span", { role: "img", "aria-label": say("host"), title: say("host") }, icon("crown"));

export class Company {
  seats = html("ul", { class: "seats" });
  watchers = html("div", { class: "watchers" });
  options = html("div", { class: "fields" });
  invitation = html("div", { class: "invitation" });

  /**
   * @param {Ask} ask
   * @param {import("./joining.js").Joining} joining
   */
  constructor(ask, joining) {
    this.ask = ask;
    this.joining = joining;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { room, seats, people, you, layout, pieces, game } = scene;
    const stones = new Stones(layout, pieces.black, game.theme);
    redraw(this.seats, [seats, people, you.seat, you.member, game.game, pieces.black, room?.begun], () =>
      seats.map((_, index) => this.#seat(scene, index + 1, stones)),
    );
    const seated = new Set(seats.map((seat) => seat.member));
    const watchers = people.filter(({ id }) => !seated.has(id));
    redraw(this.watchers, watchers, () =>
      watchers.length > 0
        ? [
            html("h3", {}, say("watching")),
            html(
              "ul",
              {},
              watchers.map((it) => this.#watcher(it, you.host)),
            ),
          ]
        : [],
    );
    redraw(this.options, [room?.options, room?.begun, seats.length > 2], () =>
      room && you.host ? this.#options(scene, room) : [],
    );
    redraw(this.invitation, room?.address ?? null, () => (room ? invitation(room) : []));
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   * @param {Stones} stones
   */
  #seat(scene, seat, stones) {
    const { you, room } = scene;
    const { name, side } = scene.seats[seat - 1];
    const canSit = name === undefined && (you.seat === null || !room?.begun);
    const content = [stones.badge(seat), occupant(scene, seat)];
    const sit = () => this.joining.sit(scene, seat);
    return html(
      "li",
      { class: `seat ${name === undefined ? "open" : ""} ${you.seat === seat ? "own" : ""}` },
      canSit
        ? html(
            "button",
            { type: "button", class: "place", "data-key": `sit ${seat}`, title: say("sit_here"), click: sit },
            content,
          )
        : html("span", { class: "place" }, content),
      you.host &&
        button(say("who_plays", side), () => this.#manage(scene, seat), {
          icon: "more",
          kind: "bare",
          key: `manage ${seat}`,
        }),
    );
  }

  /**
   * @param {Person} person
   * @param {boolean} canRemove
   */
  #watcher(person, canRemove) {
    const remove =
      canRemove &&
      !person.host &&
      button(say("remove", person.name), () => this.#remove(person), {
        icon: "close",
        kind: "bare small",
        key: `remove ${person.id}`,
      });
    return html(
      "li",
      { class: person.away ? "away" : "" },
      html("bdi", {}, person.name),
      person.host && crown(),
      remove,
    );
  }

  /** @param {Person} person */
  #remove({ id, name }) {
    confirm(say("remove_question", name), say("remove", name), () => this.ask("remove", { member: id }));
  }

  /**
   * Lets the host give a seat to a person or a computer.
   * @param {Scene} scene
   * @param {number} seat
   */
  #manage({ seats, people, game, room }, seat) {
    const { side, member, computer = "human" } = seats[seat - 1];
    const person = people.find(({ id }) => id === member);
    /** @type {(work: () => void) => () => void} */
    const closing = (work) => () => {
      box.close();
      work();
    };
    const players = [["human", person?.name ?? (room ? say("open_seat") : say("person"))], ...game.opponents];
    const choices = players.map(([player, label]) =>
      button(
        label,
        closing(() => this.ask("reseat", { seat, player })),
        { kind: player === computer ? "primary" : "", key: player },
      ),
    );
    const remove =
      person &&
      !person.host &&
      button(
        say("remove", person.name),
        closing(() => this.#remove(person)),
        { kind: "quiet" },
      );
    const box = dialog(say("who_plays", side), "narrow", html("div", { class: "choices" }, choices), remove);
  }

  /**
   * @param {Scene} scene
   * @param {SharedRoom} room
   */
  #options({ game, seats }, { options, timers, begun }) {
    /** @param {Partial<RoomOptions>} change */
    const set = (change) => this.ask("options", { options: { ...options, ...change } });
    const seconds = [null, ...timers.map(([time]) => time)];
    const timer = select(
      "timer",
      say("turn_timer"),
      [say("none"), ...timers.map(([, label]) => label)],
      seconds.indexOf(options.timer),
      (index) => set({ timer: seconds[index] }),
    );
    timer.append(html("small", {}, say("about_timer")));
    /** @type {[string | null, string][]} */
    const fillers = [
      [null, seats.length > 2 && !begun ? say("leave_out") : say("usual_computer")],
      ...game.opponents,
    ];
    const filler = fillers.findIndex(([id]) => id === options.computer);
    return [
      select(
        "computer",
        begun ? say("stand_in") : say("empty_seats"),
        fillers.map(([, label]) => label),
        filler,
        (index) => set({ computer: fillers[index][0] }),
      ),
      timer,
      segments(
        "hints",
        say("guest_hints"),
        [say("not_allowed"), say("allowed")],
        Number(options.hints),
        (index) => set({ hints: index === 1 }),
      ),
    ];
  }

  /** @param {Scene} scene */
  changeGame({ game }) {
    return setUp(
      { game: game.game, form: game.form, shared: true },
      (draft) => this.ask("lay", { draft }),
      say("change_game"),
    );
  }

  closeRoom() {
    confirm(say("close_room_question"), say("close_room"), () => this.ask("close"));
  }
}

/** @param {SharedRoom} room */
function invitation({ address, qr, lan }) {
  const code = svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${qr.side} ${qr.side}`, role: "img", "aria-label": say("qr_code") },
    svg("path", { d: qr.path }),
  );
  const field = html("input", {
    readonly: true,
    value: address,
    "aria-label": say("room_address"),
  });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    field.select();
    // The clipboard's own interface is closed to a page that came over plain HTTP from another machine.
    if (navigator.clipboard) await navigator.clipboard.writeText(address);
    else document.execCommand("copy");
    toast(say("copied"));
  };
  return [
    code,
    html("p", { class: lan ? "muted" : "caution" }, lan ? say("scan") : say("needs_lan")),
    html("div", { class: "row" }, field, button(say("copy"), copy, { icon: "copy", kind: "bare" })),
  ];
}
