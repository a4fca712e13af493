// Starts the engine in a Web Worker, and passes it each question. It follows wasm-bindgen's script in one file.

import { download } from "./download.js";

/**
 * @typedef {object} Thinker
 * @property {(question: Uint8Array) => Uint8Array | undefined} answer
 * @property {(question: Uint8Array) => boolean} lacksNetwork
 * @property {(weights: Uint8Array) => boolean} setNetwork
 */

/** @type {((source: { module_or_path: ArrayBuffer }) => Promise<unknown>) & { Thinker: new () => Thinker }} */
// @ts-expect-error wasm-bindgen's script declares it.
const glue = wasm_bindgen;

/**
 * Fails by rejecting. A throw would reach the page, even from a worker that it has ended.
 * @returns {Promise<Thinker>}
 */
async function start() {
  await glue({ module_or_path: await download("worker_bg-{build}.wasm") });
  return new glue.Thinker();
}

/** @type {Promise<Thinker>} */
const started = start();

/**
 * @param {Uint8Array} question
 * @returns {Promise<Uint8Array | undefined>}
 */
async function answer(question) {
  const thinker = await started;
  if (thinker.lacksNetwork(question)) {
    const weights = new Uint8Array(await download("weights-{build}.bin"));
    if (!thinker.setNetwork(weights)) return undefined;
  }
  return thinker.answer(question);
}

addEventListener("message", (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  // The page takes anything but an answer as a failure.
  answer(data).then(postMessage, () => postMessage(null));
});
