// Keeps one whole build for offline play. Each build's files have their own
// names, so whichever page is shown gets the files that belong to it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/lib/seal fills these two in.
const BUILD = "{build}";
const FILES = "{files}".split(" ");

/** How long to wait for the network before showing the offline copy, in milliseconds. */
const PATIENCE = 3000;

const HOME = worker.registration.scope;
const PREFIX = `bee-and-sunflower ${HOME} `;
const CACHE = PREFIX + BUILD;

/**
 * Fails unless the server has all of this build, which leaves the last one in place.
 * @returns {Promise<void>}
 */
async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The server has another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

/**
 * Keeps the last whole build too, as a tab that is still open may yet need its engine.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  let kept = false;
  for (const cacheName of older.reverse()) {
    if (!kept && (await caches.match(HOME, { cacheName, ignoreVary: true }))) kept = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/**
 * @param {RequestInfo} request
 * @returns {Promise<Response | undefined>}
 */
async function cached(request) {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? caches.match(request, { ignoreVary: true });
}

/**
 * The server's page if it answers in time, so that a new build shows at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  return answer && answer.status < 400 ? answer : ((await cached(HOME)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(page(request));
  } else if (request.method === "GET" && request.mode !== "navigate") {
    event.respondWith(cached(request).then((copy) => copy ?? fetch(request)));
  }
});
