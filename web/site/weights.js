// Fetching one game's weights and book, or in the same way the library's code. They are kept for use offline.

import { WEIGHTS } from "./contents.js";

/** The service worker knows this cache too. */
const ROOT = new URL("../../", import.meta.url);
const cache = () => globalThis.caches?.open(`${ROOT} weights`).catch(() => undefined);

/**
 * Files stay packed, in blobs, which workers can share with no copy. Only a module that reads one has it whole.
 * @typedef {{ name: string, packed: Blob, unpackedBytes: number }[]} Weights
 */

/**
 * @param {string} game
 * @param {(share: number) => void} progress Hears nothing of files that are kept.
 * @returns {Promise<Weights>}
 */
export async function fetchWeights(game, progress) {
  const [files, kept] = [WEIGHTS.filter((file) => file.game === game), await cache()];
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  /** @type {(file: (typeof WEIGHTS)[number]) => Promise<Weights[number]>} */
  const fetchOne = async ({ name, path, bytes, unpackedBytes }) => {
    const address = new URL(path, ROOT);
    const found = await kept?.match(address);
    if (found) {
      done += bytes;
      return { name, packed: await found.blob(), unpackedBytes };
    }
    progress(done / total);
    const { body } = await fetch(address);
    if (!body) throw new Error("no content");
    /** @type {Blob[]} */
    const parts = [];
    await drain(body, (chunk) => {
      parts.push(new Blob([chunk]));
      progress((done += chunk.length) / total);
    });
    const packed = new Blob(parts);
    // Inflating checks it, so nothing else that answers at this address is ever kept.
    await inflate(packed, () => {});
    await kept?.put(address, new Response(packed)).catch(() => {});
    return { name, packed, unpackedBytes };
  };
  return Promise.all(files.map(fetchOne));
}

/** The games whose files are not all kept, and the size of those files. */
export async function missingWeights() {
  const kept = new Set((await (await cache())?.keys())?.map(({ url }) => url));
  const missing = WEIGHTS.filter(({ path }) => !kept.has(new URL(path, ROOT).href));
  const bytes = missing.reduce((sum, file) => sum + file.bytes, 0);
  return { games: [...new Set(missing.map(({ game }) => game))], bytes };
}

/**
 * Lends the content of each file in turn.
 * @param {Weights} weights
 * @param {(name: string, content: Uint8Array<ArrayBuffer>) => unknown} use
 */
export async function unpack(weights, use) {
  for (const { name, packed, unpackedBytes } of weights) {
    const content = new Uint8Array(unpackedBytes);
    let length = 0;
    await inflate(packed, (chunk) => {
      content.set(chunk, length);
      length += chunk.length;
    });
    await use(name, content);
    free(content);
  }
}

/** @typedef {(chunk: Uint8Array<ArrayBuffer>) => unknown} Borrower It must not keep the chunk. */

/** @type {(packed: Blob, use: Borrower) => Promise<unknown>} */
function inflate(packed, use) {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  const feeding = drain(packed.stream(), (chunk) => writer.write(chunk)).then(() => writer.close());
  return Promise.all([feeding, drain(readable, use)]);
}

/** @type {(stream: ReadableStream<Uint8Array<ArrayBuffer>>, use: Borrower) => Promise<void>} */
function drain(stream, use) {
  /** @param {Uint8Array<ArrayBuffer>} chunk */
  const write = async (chunk) => {
    await use(chunk);
    free(chunk);
  };
  return stream.pipeTo(new WritableStream({ write }));
}

/**
 * A worker makes so little other garbage that it would not collect these megabytes before a review is over.
 * So they go in a message that nobody hears. Chromium keeps a stream's chunk even after `transfer(0)`.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function free({ buffer }) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, [buffer]);
  port1.close();
  port2.close();
}
