// Starts remote play's network code in a Web Worker. Once running, it speaks to the page by itself.

/**
 * @returns {Promise<unknown>}
 */
async function start() {
  importScripts("connection-{build}.js");
  // @ts-expect-error The script above declares it.
  return wasm_bindgen({ module_or_path: "connection_bg-{build}.wasm" });
}

start().catch(() => postMessage(null));
