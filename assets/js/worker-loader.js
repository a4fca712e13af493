// Starts the engine in a Web Worker, and passes it each question.

/** @typedef {{ answer(question: Uint8Array): Uint8Array | undefined }} Thinker */
/** @typedef {((source: { module_or_path: ArrayBuffer }) => Promise<unknown>) & { Thinker: new () => Thinker }} Glue */

/**
 * Fails by rejecting. A throw would reach the page, even from a worker that it has ended.
 * @returns {Promise<Thinker>}
 */
async function start() {
  importScripts("worker-{build}.js");
  /** @type {Glue} */
  // @ts-expect-error The script above declares it.
  const glue = wasm_bindgen;
  // Not streamed: in WebKit, a garbage collection can leave `instantiateStreaming` unsettled for good.
  const response = await fetch("worker_bg-{build}.wasm");
  await glue({ module_or_path: await response.arrayBuffer() });
  return new glue.Thinker();
}

/** @type {Promise<Thinker>} */
const thinker = start();

addEventListener("message", (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  // The page takes anything but an answer as a failure.
  thinker.then((engine) => engine.answer(data)).then(postMessage, () => postMessage(null));
});
