// Fetches what the first move does not need: the lazy parts of the wasm, their styles and their words.

import { download } from "./download.js";
import { fetchCatalogue } from "./languages.js";

/**
 * Makes a function that loads each thing once, or again after a failure.
 * @template T
 * @param {(name: string) => Promise<T>} load
 * @returns {(name: string) => Promise<T>}
 */
function once(load) {
  /** @type {Map<string, Promise<T>>} */
  const started = new Map();
  return (name) => {
    const loading = started.get(name) ?? load(name);
    started.set(name, loading);
    loading.catch(() => started.delete(name));
    return loading;
  };
}

const addStyles = once(
  (href) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    }),
);

const fetchWords = once((tag) => fetchCatalogue(tag, ["lazy-locale"]));

/** A bundle is a wasm file that holds other modules: see crates/site-builder/src/bundles.rs. */
const fetchBundle = once(async (name) => {
  const bundle = await WebAssembly.compile(await download(`lazy-${name}-{build}.wasm`));
  return WebAssembly.Module.customSections(bundle, "module");
});

/** @type {WebAssembly.Imports} What the running game offers its parts. */
let imports;

const linkBundle = once(async (name) => {
  const modules = await fetchBundle(name);
  await Promise.all(modules.map((bytes) => WebAssembly.instantiate(bytes, imports)));
});

/** @type {typeof site.linkPart} */
export function linkPart(part, core) {
  imports = { __wasm_split: core };
  return Promise.all(BUNDLES[part].map(linkBundle));
}

/** @type {typeof site.loadLazy} */
export async function loadLazy() {
  const { catalogue } = site;
  const [words] = await Promise.all([fetchWords(document.documentElement.lang), addStyles("lazy-{build}.css")]);
  Object.assign(catalogue, words);
}

/**
 * Starts on a part before the game asks for it. If that fails, the game's own request reports it.
 * @param {string} part
 * @returns {void}
 */
export function preloadPart(part) {
  // A development build has no bundles.
  Promise.all([...(BUNDLES[part] ?? []).map(fetchBundle), loadLazy()]).catch(() => {});
}

/**
 * Puts the engine in the browser's cache, where its worker will find it.
 * @param {boolean} withNetwork
 * @returns {void}
 */
export function preloadEngine(withNetwork) {
  const files = ["worker-{build}.js", "worker_bg-{build}.wasm"];
  if (withNetwork) files.push("weights-{build}.bin");
  Promise.all(files.map(download)).catch(() => {});
}
