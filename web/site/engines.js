// Hands jobs to an engine's worker, one at a time.

import { failure } from "./sanban.js";

/** A worker that has not stopped after so many milliseconds is ended. */
const PATIENCE = 2000;
/** Each delivery is stored and drawn, which leaves garbage. So answers are gathered, for up to so many milliseconds. */
const LONGEST_PAUSE = 500;

/** @typedef {{ job: string, game: string, weights: import("./weights.js").Weights, deliver: (answers: string[]) => void }} Order */

export class Engines {
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** The weights that the worker has. @type {Set<Order["weights"]>} */
  #supplied = new Set();
  /** @type {(Order & { lifeline: string, began: number, deadline?: number }) | null} */
  #running = null;
  /** @type {Order | null} */
  #next = null;
  /** Counts the orders, so that one which waited for its weights can tell if it is still wanted. */
  #orders = 0;
  /** What the running job has found since the last delivery. @type {string[]} */
  #answers = [];
  /** @type {number | undefined} */
  #pause;

  /** @param {Promise<WebAssembly.Module>} compiled That is done before any job can exist. */
  constructor(compiled) {
    compiled.then(
      (module) => (this.#module = module),
      () => {},
    );
  }

  /**
   * Starts a job in place of the last.
   * @param {string} job
   * @param {string} game
   * @param {Promise<Order["weights"]>} weights
   * @param {Order["deliver"]} deliver
   */
  async start(job, game, weights, deliver) {
    this.stop();
    const [number, order] = [this.#orders, { job, game, weights: await weights, deliver }];
    if (number !== this.#orders) return;
    this.#next = order;
    if (!this.#running) this.#goOn();
  }

  stop() {
    this.#orders++;
    this.#next = null;
    if (!this.#running) return;
    URL.revokeObjectURL(this.#running.lifeline);
    this.#running.deadline ??= setTimeout(() => this.#end(), PATIENCE);
  }

  /** Has the worker ready for the first job. */
  prepare() {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = new Worker(new URL("engine.js", import.meta.url), { type: "module" }));
    worker.postMessage({ module: this.#module });
    worker.onmessage = ({ data }) => (data ? this.#hear(data) : this.#goOn());
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.#running) this.#hear(failure(this.#running.job, event.message ?? "no worker"));
      this.#end();
    };
    return worker;
  }

  /** @param {string} answer */
  #hear(answer) {
    this.#answers.push(answer);
    if (!this.#pause) this.#deliver();
  }

  #deliver() {
    const [running, answers] = [this.#running, this.#answers.splice(0)];
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (!running || running.deadline || answers.length === 0) return;
    running.deliver(answers);
    // A search changes its mind most at first.
    this.#pause = setTimeout(
      () => this.#deliver(),
      Math.min(performance.now() - running.began, LONGEST_PAUSE),
    );
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#supplied.clear();
    this.#goOn();
  }

  #goOn() {
    this.#deliver();
    clearTimeout(this.#running?.deadline);
    if (this.#running) URL.revokeObjectURL(this.#running.lifeline);
    this.#running = this.#next && {
      ...this.#next,
      lifeline: URL.createObjectURL(new Blob(["."])),
      began: performance.now(),
    };
    this.#next = null;
    if (!this.#running) return;
    const { job, game, lifeline, weights } = this.#running;
    this.prepare().postMessage({ job, game, lifeline, weights: this.#supplied.has(weights) ? [] : weights });
    this.#supplied.add(weights);
  }
}
