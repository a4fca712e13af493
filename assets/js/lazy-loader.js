// Links a lazy part to the running wasm, when src/lazy.rs asks. It stands in for the script that the
// splitter writes, which would fetch too many files. crates/site-builder adds an export for each part.

// @ts-expect-error wasm-bindgen writes it.
import { initSync } from "./game.js";

/**
 * Tells the game whether it worked, through a function in the game's table.
 * @param {string} part
 * @param {number} callback
 * @param {number} callbackData
 * @returns {Promise<void>}
 */
export async function load(part, callback, callbackData) {
  /** @type {WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table }} */
  const core = initSync();
  const [{ status }] = await Promise.allSettled([site.linkPart(part, core)]);
  core.__indirect_function_table.get(callback)(callbackData, status === "fulfilled");
}
