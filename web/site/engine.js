// The worker in which engines search. A busy worker hears no message, shared memory needs special
// headers, and Chromium lets a terminated one run on for seconds. So each job comes with the address
// of a blob, which is revoked to stop it. That also keeps the hash tables for the next job.

import { Engine, bench, initSync, supply } from "./sanban.js";
import { unpack } from "./weights.js";

/** One for each game. @type {Record<string, Engine>} */
const engines = {};
let lifeline = "";

Object.assign(globalThis, {
  isJobDropped() {
    const request = new XMLHttpRequest();
    try {
      request.open("GET", lifeline, false);
      request.send();
      return request.status !== 200;
    } catch {
      return true;
    }
  },
});

// A rejected promise would not reach the worker's owner.
onmessage = ({ data }) => obey(data).catch(reportError);

/**
 * The next job is sent only when the last has ended, so none can overtake its weights.
 * @param {any} data
 */
async function obey(data) {
  if (data.module) initSync({ module: data.module });
  await unpack(data.weights ?? [], supply);
  if (data.bench) postMessage(JSON.parse(bench()));
  if (data.job) {
    lifeline = data.lifeline;
    engines[data.game] ??= Engine.create(data.game);
    engines[data.game].run(data.job, (answer) => postMessage(answer));
    postMessage(null);
  }
}
