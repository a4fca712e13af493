// Starts the game, and looks after the page until it runs.

const GLUE = "./game.js";
const WASM = "./game_bg.wasm";

/** How long an idle first visit waits before it fetches the offline copy, in milliseconds. */
const IDLE = 2000;

/**
 * Marks the first square that is tapped, for the game to play once it runs.
 * @param {Event} event
 * @returns {void}
 */
function noteTap({ target }) {
  if (target instanceof Element && !document.querySelector(".tapped")) {
    target.closest(".square")?.classList.add("tapped");
  }
}

/**
 * Where service workers are missing or refused, the game plays on without one.
 * @returns {void}
 */
function keepOffline() {
  navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
}

/** @type {HTMLElement | null} */
const failure = document.getElementById("failure");

document.querySelector(".waiting")?.addEventListener("click", noteTap);
try {
  /** @type {{ default: (source: { module_or_path: Response | string }) => Promise<unknown> }} */
  const glue = await import(GLUE);
  // WebKit uses the preload only with these options, and keeps a failed one even after a reload.
  const preload = await fetch(WASM, { mode: "no-cors", credentials: "include" }).catch(() => undefined);
  await glue.default({ module_or_path: preload?.ok ? preload : WASM });
  failure?.remove();
  addEventListener("click", keepOffline, { once: true });
  setTimeout(keepOffline, IDLE);
} catch (error) {
  document.querySelector(".waiting")?.setAttribute("hidden", "");
  failure?.removeAttribute("hidden");
  console.error(error);
}
