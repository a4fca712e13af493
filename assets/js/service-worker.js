// Keeps one whole build, and serves it before asking the network. Each build's files have their own
// names, so whichever page is shown gets the files that belong to it.

import { awaitTurn } from "./download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "{build}";
const HOME = worker.registration.scope;
const PREFIX = `bee-and-sunflower ${HOME} `;
const CACHE = PREFIX + BUILD;

/** A catalogue's name, with its language. */
const CATALOGUE = /locale-([^/]+)-\w+\.json$/;

/**
 * This build's copy of a file, or else an older build's.
 * @param {string} file
 * @returns {Promise<Response | undefined>}
 */
async function cached(file) {
  const own = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  return own ?? caches.match(file, { ignoreVary: true });
}

/**
 * The digest refuses a file that is cut short, and the index page sent in place of a missing one. It also
 * vouches for the browser's own copy of a file that the page has fetched, however old that is.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  const get = (/** @type {RequestCache} */ cache) => fetch(file, { cache, integrity: DIGESTS[file] });
  const response = await (DIGESTS[file] ? get("force-cache").catch(() => get("reload")) : get("no-cache"));
  if (!response.ok) throw new Error(`The server lacks ${file}.`);
  return response;
}

/**
 * @returns {Promise<string[]>} The caches of every build of this site, oldest first.
 */
async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Every file but the picture for link previews, and the catalogues of languages that this player has never chosen.
 * @returns {Promise<string[]>}
 */
async function wantedFiles() {
  const kept = await Promise.all((await builds()).map(async (name) => (await caches.open(name)).keys()));
  const languages = [undefined, "en", ...kept.flat().map(({ url }) => url.match(CATALOGUE)?.[1])];
  return Object.keys(DIGESTS).filter((file) => file !== "preview.png" && languages.includes(file.match(CATALOGUE)?.[1]));
}

/**
 * This build's page, if the browser still has it from the visit.
 * @returns {Promise<Response | undefined>}
 */
async function visitedPage() {
  const [tab] = await worker.clients.matchAll({ includeUncontrolled: true });
  const page = await fetch(tab?.url ?? HOME, { cache: "only-if-cached", mode: "same-origin" });
  return (await page.clone().text()).includes(BUILD) ? page : undefined;
}

/**
 * Fetches what the cache lacks, a file at a time, and none while the player waits for another.
 * The page goes in last, so a cache with a page is a whole build.
 * @returns {Promise<void>}
 */
async function fill() {
  const cache = await caches.open(CACHE);
  for (const file of await wantedFiles()) {
    if (await cache.match(file, { ignoreVary: true })) continue;
    await awaitTurn();
    await cache.put(file, await download(file));
  }
  if (await cache.match(HOME, { ignoreVary: true })) return;

  // By name, since some hosts refuse a folder's address. It has no digest, since some add to it.
  const page = (await visitedPage().catch(() => undefined)) ?? (await download("index.html"));
  const text = await page.text();
  if (!text.includes(BUILD)) throw new Error("The server has another build.");
  // A copy, since a browser will not open a page that came through a redirect.
  await cache.put(HOME, new Response(text, { headers: page.headers }));
}

/**
 * Keeps the last whole build too, as a tab that is still open may yet need its files.
 * @returns {Promise<void>}
 */
async function activate() {
  let kept = false;
  for (const cacheName of (await builds()).filter((name) => name !== CACHE).reverse()) {
    if (!kept && (await caches.match(HOME, { cacheName, ignoreVary: true }))) kept = true;
    else await caches.delete(cacheName);
  }
  // Not awaited: every request queues behind activation, which must not hang on some open page.
  worker.clients.claim().catch(() => {});
}

/**
 * Each visit also mends the cache, which a browser may empty at any time.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function servePage(event) {
  const copy = await caches.match(HOME, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  event.waitUntil(fill().catch(() => {}));
  return copy ?? fetch(event.request);
}

/**
 * @param {FetchEvent} event
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function serveFile(event, file) {
  const copy = await cached(file).catch(() => undefined);
  if (copy || !DIGESTS[file]) return copy ?? fetch(event.request);
  const response = await download(file);
  const spare = response.clone();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file, spare)));
  return response;
}

// A build that fails to install leaves the last one in place, and the next visit tries again.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  const [file] = url.slice(HOME.length).split(/[?#]/);
  if (file === "" || file === "index.html") event.respondWith(servePage(event));
  else if (mode !== "navigate") event.respondWith(serveFile(event, file));
});
