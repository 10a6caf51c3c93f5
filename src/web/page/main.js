// The page has two addresses: / for the host's first page, and /r/TOKEN for a room.

import { html } from "./dom.js";
import { header } from "./header.js";
import { showHome } from "./home.js";
import { remember } from "./memory.js";
import { showRoom } from "./room/room.js";
import { learnWords } from "./server.js";

/** Takes the host's key out of the address bar, where it would be copied along with a room's address. */
function takeKey() {
  const key = /^#key=([0-9a-f]{32})$/.exec(location.hash)?.[1];
  if (key) {
    remember("key", key);
    history.replaceState(null, "", location.pathname);
  }
  return Boolean(key);
}

takeKey();
addEventListener("hashchange", () => takeKey() && location.reload());
// A page that the Back button brings out of the cache would show what is no longer so.
addEventListener("pageshow", (event) => event.persisted && location.reload());

await learnWords();
const main = html("main");
document.body.append(header(), main);
const room = /^\/r\/([^/]+)$/.exec(location.pathname)?.[1];
if (room) showRoom(main, room);
else await showHome(main);
