// The WebAssembly module with no browser around it. web/build must have been run.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const ROOT = resolve(import.meta.dirname, "../..");
/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));

// Node would not take a .js file outside a package for a module.
const sanban = await import(
  `data:text/javascript;base64,${read("target/wasm/bound/sanban.js").toString("base64")}`
);
sanban.initSync({ module: read("target/wasm/bound/sanban_bg.wasm") });
Object.assign(globalThis, { isJobDropped: () => false });
for (const folder of ["crates/othello-engine/weights", "crates/gomoku-engine/weights"])
  for (const name of readdirSync(join(ROOT, folder))) sanban.supply(name, read(join(folder, name)));

/** @extends {Map<string, Uint8Array>} */
class Files extends Map {
  read = this.get;
  remove = this.delete;
  /** @type {(name: string, content: Uint8Array) => unknown} */
  write = (name, content) => this.set(name, content.slice());
  list = () => "[]";
  hasMissed = () => false;
}

/** What the site's workers do, on one thread. */
class Tab {
  /** @type {any} */
  scene = {};
  #engine;
  /** @type {string | undefined} */
  #job;

  /**
   * @param {Files} files
   * @param {string} room
   */
  constructor(files, room) {
    this.room = new sanban.Room(files, room, "en", (/** @type {string} */ job) => (this.#job = job));
    this.#engine = sanban.Engine.create(this.room.game());
  }

  /** @type {(request?: string, answers?: string[]) => void} */
  #step = (request, answers = []) => {
    for (const message of this.room.step(request, answers)) Object.assign(this.scene, JSON.parse(message));
    assert.equal(this.scene.refused, undefined);
  };

  /**
   * Goes on until the room waits for the person.
   * @param {object} [request]
   */
  async ask(request) {
    this.#step(request && JSON.stringify({ ...request, revision: this.scene.turn.revision }));
    for (; this.#job || this.scene.turn.thinking; this.#step()) {
      const job = this.#job;
      this.#job = undefined;
      if (job) this.#engine.run(job, (/** @type {string} */ answer) => this.#step(undefined, [answer]));
      else await sleep(this.room.wait());
    }
    return this.scene;
  }
}

for (const game of ["othello", "gomoku", "hounds"]) {
  test(`a game of ${game} is played, reviewed, and opened again`, async () => {
    // With a clock the computer's moves are not held back.
    const [files, draft] = [new Files(), JSON.stringify({ game, form: { opponent: "level7", clock: "1h" } })];
    const { room } = JSON.parse(sanban.answer(files, "rooms", Buffer.from(draft), undefined, "en"));
    const tab = new Tab(files, room);
    const scene = await tab.ask();
    while (!scene.turn.over) {
      const [from, to] = scene.you.legal[0].map(
        (/** @type {number} */ spot) => scene.layout.spots[spot]?.[0],
      );
      await tab.ask({ ask: "play", from, to });
    }
    assert.equal(JSON.parse(new TextDecoder().decode(files.get("progress.json"))).results[0].result, "loss");

    const { review, labels } = (await tab.ask({ ask: "act", action: "review" })).study;
    assert.deepEqual(review.progress, [scene.moves.length, scene.moves.length]);
    assert(labels.some((/** @type {string[]} */ [label]) => ["mistake", "blunder"].includes(label)));
    assert.deepEqual((await new Tab(files, room).ask()).study, scene.study);
  });
}
