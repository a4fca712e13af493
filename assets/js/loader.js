// Starts the game, and looks after the page until it runs. It is inlined in the page's head, so that
// it runs before the first paint. crates/site-builder puts the build's id in place of each "{build}".

import { awaitTurn, download } from "./download.js";
import { firstLanguage, showLanguage, translate, useLanguage } from "./languages.js";
import { linkPart, loadLazy, preloadEngine, preloadPart } from "./lazy.js";
import { keepOffline, reloadIfOutdated } from "./offline.js";
import { hasSave, isFirstVisit, linkParameter } from "./visit.js";

/** The smallest module with a SIMD instruction, which the engine needs. */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];

const STYLES = "selector(:has(a)) and (width: 1cqw) and (height: 1dvh) and (color: color-mix(in srgb, red, red))";

/** @type {Promise<unknown>} */
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * Whether the game will open on the board that the page paints: empty, classic, and the bee's to play here.
 * @returns {boolean}
 */
function opensAsPainted() {
  return (
    !hasSave() &&
    !location.hash &&
    ["", "classic"].includes(linkParameter("rules")) &&
    linkParameter("side") !== "sunflower" &&
    linkParameter("opponent") !== "friend"
  );
}

/**
 * Puts the bee's mark on the first square that is tapped, for the game to play once it runs.
 * @param {Event} event
 * @returns {void}
 */
function noteTap({ target }) {
  const square = target instanceof Element && target.closest(".waiting [data-square]");
  const token = document.querySelector(".waiting .token.bee");
  if (square && token && !document.querySelector(".tapped")) {
    square.classList.add("tapped", "bee");
    square.setAttribute("data-mark", "bee");
    square.append(token.cloneNode(true));
  }
}

/**
 * Marks the opponent that a first visit asks for, for the game to seat once it runs.
 * @param {Event} event
 * @returns {void}
 */
function noteOpponent({ target }) {
  const button = target instanceof Element && target.closest(".waiting [data-opponent]");
  if (button) {
    document.querySelector(".chosen")?.classList.remove("chosen");
    button.classList.add("chosen");
  }
}

/**
 * Starts on what the link will need, side by side with the game.
 * @returns {void}
 */
function preloadForLink() {
  const fragment = location.hash.toLowerCase();
  if (fragment.startsWith("#friend") || linkParameter("opponent") === "friend") preloadPart("friend");
  if (fragment.startsWith("#desks")) preloadPart("tablet");
  if (fragment.startsWith("#round")) {
    preloadPart("review");
    preloadEngine(fragment.includes("ultimate"));
  }
}

/**
 * Starts on the opponent who has been asked for. The game has come by now, as the player moves first.
 * @returns {void}
 */
function preloadOpponent() {
  const opponent = document.querySelector(".chosen")?.getAttribute("data-opponent") ?? linkParameter("opponent");
  const needsNetwork = opponent === "expert" && linkParameter("rules") === "ultimate";
  if (opponent === "friend") preloadPart("friend");
  else if (opponent && opponent !== "human") preloadEngine(needsNetwork);
}

/**
 * The message that takes the board's place. It is in the page only while something has failed.
 * @type {Promise<HTMLElement>}
 */
const failure = parsed.then(() => {
  const message = /** @type {HTMLElement} */ (document.getElementById("failure"));
  message.querySelector("button")?.addEventListener("click", () => location.reload());
  return message;
});

/** @type {typeof site.showFailure} */
async function showFailure(cause) {
  const message = await failure;
  document.getElementById("app")?.toggleAttribute("hidden", Boolean(cause));
  if (!cause) return message.remove();
  message.querySelector(`[data-failure=${cause}]`)?.removeAttribute("hidden");
  message.hidden = false;
  if (!message.isConnected) document.body.append(message);
}

/**
 * The game cannot start, so its board goes for good.
 * @param {"file" | "old" | "connection"} cause
 * @returns {Promise<void>}
 */
async function fail(cause) {
  await showFailure(cause);
  document.getElementById("app")?.remove();
}

/**
 * @param {Language} language
 * @returns {Promise<void>}
 */
async function start(language) {
  const script = "./game-{build}.js";
  const bytes = download("game_bg-{build}.wasm");
  bytes.then(preloadOpponent, () => {});
  /** @type {Promise<[{ default: (source: { module_or_path: WebAssembly.Module }) => Promise<unknown> }, WebAssembly.Module, ...unknown[]]>} */
  const arrived = Promise.all([
    import(script),
    bytes.then(WebAssembly.compile),
    useLanguage(language.tag, ["locale"]).catch(() => useLanguage("en", ["locale"])),
    parsed,
  ]);
  preloadForLink();
  const [glue, wasm] = await arrived;
  await showFailure();
  await glue.default({ module_or_path: wasm });
  keepOffline();
}

document.documentElement.classList.add("scripted");

const language = firstLanguage();
showLanguage(language);
parsed.then(() => translate(language));

globalThis.site = {
  languages: LANGUAGES,
  catalogue: {},
  useLanguage,
  loadLazy,
  linkPart,
  awaitTurn,
  showFailure,
  reloadIfOutdated,
  updateReady: false,
};

document.documentElement.classList.toggle("first-visit", isFirstVisit());
addEventListener("click", noteOpponent);
if (opensAsPainted()) addEventListener("click", noteTap);
else document.documentElement.classList.add("resuming");

if (location.protocol === "file:") {
  fail("file");
} else if (!CSS.supports(STYLES) || !globalThis.WebAssembly?.validate(new Uint8Array(SIMD))) {
  fail("old");
} else {
  start(language).catch((error) => {
    console.error(error);
    fail("connection");
    // Firefox can send a page's requests past the offline copy just as a new build takes over.
    reloadIfOutdated();
  });
}
