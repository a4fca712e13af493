// Links the lazy wasm to the running one, when src/lazy.rs asks. It stands in for the script that the
// splitter writes, which fails on a host that sends wasm under the wrong type.

// @ts-expect-error wasm-bindgen writes it.
import { initSync } from "./game.js";

/**
 * Tells the game whether it worked, through a function in the game's table.
 * @param {number} callback
 * @param {number} callbackData
 * @returns {Promise<void>}
 */
export async function __wasm_split_load_lazy(callback, callbackData) {
  /** @type {WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table }} */
  const core = initSync();
  const linked = await fetch("lazy-{build}.wasm")
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: core }))
    .then(
      () => true,
      () => false,
    );
  core.__indirect_function_table.get(callback)(callbackData, linked);
}
