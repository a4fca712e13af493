// Starts remote play's network code in a Web Worker. Once running, it speaks to the page by itself.
// It follows wasm-bindgen's script in one file.

import { download } from "./download.js";

download("connection_bg-{build}.wasm")
  // @ts-expect-error wasm-bindgen's script declares it.
  .then((bytes) => wasm_bindgen({ module_or_path: bytes }))
  .catch(() => postMessage(null));
