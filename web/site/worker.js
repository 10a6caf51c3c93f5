// The worker that stands in for the server: it answers the page's requests, and runs its room.

import { Engines } from "./engines.js";
import { Files, StoreError } from "./files.js";
import * as sanban from "./sanban.js";
import { fetchWeights, unpack } from "./weights.js";

/** How soon a write or a download that failed is tried again. */
const RETRY = 2000;

/** @param {import("./page.js").News} news */
const tell = (news) => postMessage(news);
/** @param {number} millis */
const sleep = (millis) => new Promise((wake) => setTimeout(wake, millis));

/** What crates/wasm/src/browser.rs asks for. */
class Browser extends Files {
  /** @type {Map<string, Promise<import("./weights.js").Weights>>} */
  #weights = new Map();
  /** @type {Promise<typeof sanban> | undefined} */
  #library;
  /** The games whose weights the library's module has. @type {Set<string>} */
  #supplied = new Set();
  /** @type {Map<string, Promise<void>>} */
  #supplying = new Map();
  /** What the present request has to wait for. @type {Promise<unknown>[]} */
  awaited = [];

  #errands = new Engines(module);
  #errand = { revision: "", answers: /** @type {string[]} */ ([]) };

  /**
   * @param {string} game
   * @param {string} revision
   * @param {string} [job]
   */
  errand(game, revision, job) {
    if (revision !== this.#errand.revision) {
      const { answers } = (this.#errand = { revision, answers: /** @type {string[]} */ ([]) });
      if (job) this.#errands.start(job, game, this.weights(game), (found) => answers.push(...found));
      else this.#errands.stop();
    }
    return this.#errand.answers;
  }

  /**
   * In this worker only the library searches.
   * @param {string} game
   */
  hasWeights(game) {
    if (this.#supplied.has(game)) return true;
    const supply = async () => {
      const [library, weights] = await Promise.all([this.#library, this.weights(game)]);
      await unpack(weights, (...file) => library?.supply(...file));
      this.#supplied.add(game);
    };
    const supplying = this.#supplying.get(game) ?? supply();
    this.#supplying.set(game, supplying);
    this.awaited.push(supplying);
    return false;
  }

  /** @param {string} game */
  weights(game) {
    const weights = this.#weights.get(game) ?? this.#fetch(game);
    this.#weights.set(game, weights);
    return weights;
  }

  /** The application again, with the library. It keeps nothing but in the files, so the two can take turns. */
  withLibrary() {
    const load = async () => {
      const code = await fetchWeights("library", (share) => tell({ download: share, isLibrary: true }));
      /** @type {typeof sanban} */
      const application = await import(new URL("library.js", import.meta.url).href);
      await unpack(code, (_, bytes) => application.default({ module_or_path: WebAssembly.compile(bytes) }));
      return application;
    };
    this.#library ??= load().finally(() => tell({ download: null }));
    return this.#library.catch(() => (this.#library = undefined));
  }

  /** @param {string} game */
  async #fetch(game) {
    for (;;) {
      try {
        const weights = await fetchWeights(game, (share) => tell({ download: share }));
        // A room lists the book's moves. The networks are for whoever searches.
        const books = weights.filter(({ name }) => name.endsWith("-book.bin"));
        await unpack(books, sanban.supply);
        tell({ download: null });
        return weights;
      } catch {
        tell({ download: "failed" });
      }
      await sleep(RETRY);
    }
  }
}

const module = fetch(new URL("sanban_bg.wasm", import.meta.url)).then(async (file) => {
  // Not every static server knows this type, without which a browser will not compile as it fetches.
  const type = "application/wasm";
  if (file.headers.get("content-type") === type) return WebAssembly.compileStreaming(file);
  return WebAssembly.compileStreaming(new Response(new Blob([await file.blob()], { type })));
});
const browser = new Browser();
/** Tells other tabs that a room may no longer be theirs. */
const tabs = new BroadcastChannel("sanban");

/** @type {Promise<unknown>} */
let queue = sanban.default({ module_or_path: module });

/**
 * Does one thing after another. Once one has thrown, the application's memory is not to be trusted.
 * @template T
 * @param {() => T} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done;
  done.catch((error) => tell({ broken: String(error) }));
  return done;
}

/** @param {import("./page.js").Call} call */
async function respond({ id, path, body, reading, lang }) {
  await inTurn(() => {});
  const application = sanban.needsLibrary(path) ? await browser.withLibrary() : sanban;
  if (!application) return tell({ id, reply: JSON.stringify({ refused: { code: "not_fetched" } }) });
  let reply = "";
  const awaited = await inTurn(async () => {
    try {
      if (path.startsWith("words/")) reply = sanban.words(lang);
      else await browser.transact(() => (reply = application.answer(browser, path, body, reading, lang)));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      reply = JSON.stringify({ refused: { code: error.code } });
    }
    return browser.awaited.splice(0);
  });
  if (awaited.length > 0) {
    await Promise.all(awaited);
    return respond({ id, path, body, reading, lang });
  }
  tell({ id, reply });
  if (path.endsWith("/delete")) tabs.postMessage(null);
}

/** This tab's visit to its room. */
class Visit {
  /** @type {sanban.Room | undefined} */
  #room;
  #hasEnded = false;
  #timer = 0;
  /** The job that the last step has asked for, or null if it has only stopped one. @type {string | null | undefined} */
  #job;

  /**
   * @param {string} token
   * @param {string} lang
   * @param {Engines} engines
   */
  constructor(token, lang, engines) {
    this.token = token;
    this.lang = lang;
    this.engines = engines;
    tabs.onmessage = () => this.step();
    this.step().then(() => {
      tabs.postMessage(null);
      if (!this.#room) return;
      browser.weights(this.#room.game());
      engines.prepare();
    });
  }

  /** @param {{ request?: string, answers?: string[] }} heard */
  step(heard = {}) {
    return inTurn(async () => {
      while (!this.#hasEnded && !(await this.#try(heard))) await sleep(RETRY);
    });
  }

  /**
   * Nothing is shown before it is stored, or known not to be. Tells whether the step was taken.
   * @param {{ request?: string, answers?: string[] }} heard
   */
  async #try({ request, answers = [] }) {
    /** @type {string[] | undefined} */
    let messages;
    let trouble = null;
    try {
      await browser.transact(() => {
        const said = this.#hear(request, answers);
        if (!browser.hasMissed()) messages = said;
      });
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      trouble = error.code;
      if (messages) browser.insist();
    }
    tell({ store: trouble, messages });
    if (!messages) return false;
    clearTimeout(this.#timer);
    if (!this.#room || this.#hasEnded) {
      this.#hasEnded = true;
      browser.giveUp();
      this.engines.stop();
      return true;
    }
    if (this.#job === null) this.engines.stop();
    const game = this.#room.game();
    if (this.#job)
      this.engines.start(this.#job, game, browser.weights(game), (answers) => this.step({ answers }));
    this.#job = undefined;
    const wait = Math.min(this.#room.wait() ?? Infinity, trouble ? RETRY : Infinity);
    // A longer wait than a timer can hold would end at once.
    if (wait < Infinity) this.#timer = setTimeout(() => this.step(), Math.min(Math.ceil(wait), 60_000));
    return true;
  }

  /**
   * @param {string | undefined} request
   * @param {string[]} answers
   */
  #hear(request, answers) {
    try {
      this.#room ??= new sanban.Room(browser, this.token, this.lang, (job) => (this.#job = job ?? null));
      return this.#room.step(request, answers);
    } catch (refusal) {
      if (typeof refusal !== "string") throw refusal;
      this.#hasEnded = !browser.hasMissed();
      return [refusal];
    }
  }
}

/** @type {Visit | undefined} */
let visit;

onmessage = ({ data }) => {
  if (data.room) visit = new Visit(data.room, data.lang, new Engines(module));
  else if (data.request) visit?.step(data);
  else respond(data).catch(() => {});
};
