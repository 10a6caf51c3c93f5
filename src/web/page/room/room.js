// A room's page: its lobby until the game begins, and then its table.

import { html } from "../dom.js";
import { recall } from "../memory.js";
import { say } from "../server.js";
import { standstill, toast } from "../widgets.js";
import { takeExport } from "./export.js";
import { Joining } from "./joining.js";
import { Link } from "./link.js";
import { Lobby } from "./lobby.js";
import { Table } from "./table.js";

/**
 * @param {HTMLElement} main
 * @param {string} token
 */
export function showRoom(main, token) {
  const outage = html("p", { class: "outage", role: "status" });
  const stage = html("div");
  /** @type {Lobby | Table | undefined} */
  let screen;
  main.append(outage, stage);

  const link = new Link(token, {
    show(scene, changes) {
      const Screen = scene.room?.begun === false ? Lobby : Table;
      if (!(screen instanceof Screen)) {
        screen?.leave();
        screen = new Screen(link.ask, joining);
        stage.replaceChildren(screen.element);
        scrollTo(0, 0);
        changes = scene;
      }
      screen.show(scene, changes);
      joining.show(scene);
      document.title = `${scene.you.status ? `● ${scene.you.status}` : scene.game.title} · Sanban`;
    },
    refused: ({ text }) => toast(text),
    exported: (answer) => takeExport(answer, link.ask),
    ended({ text }) {
      screen?.leave();
      const home = recall("key") && html("a", { class: "button primary", href: "/" }, say("home"));
      standstill(say("room_unavailable"), text, home);
    },
    linked(isUp) {
      outage.textContent = isUp ? "" : say("reconnecting");
      stage.inert = !isUp;
    },
  });
  const joining = new Joining(link.ask);
}
