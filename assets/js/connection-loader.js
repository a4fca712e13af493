// Starts remote play's network code in a Web Worker. Once running, it speaks to the page by itself.

/**
 * @returns {Promise<unknown>}
 */
async function start() {
  importScripts("connection-{build}.js");
  // Not streamed, for the reason in worker-loader.js.
  const response = await fetch("connection_bg-{build}.wasm");
  // @ts-expect-error The script above declares it.
  return wasm_bindgen({ module_or_path: await response.arrayBuffer() });
}

start().catch(() => postMessage(null));
