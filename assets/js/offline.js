// The page's side of the service worker: starts it, and notices when it has a newer build.

import { fetchCatalogue } from "./languages.js";

/** How long an idle first visit waits before it fetches the offline copy, in milliseconds. */
const IDLE = 2000;

/** How often a tab that stays open looks for a new build, in milliseconds. */
const HOUR = 3_600_000;

/**
 * Where service workers are missing or refused, or the network is down, the game plays on.
 * @returns {Promise<void>}
 */
async function update() {
  try {
    navigator.serviceWorker.oncontrollerchange = () => greetWorker().catch(() => {});
    // The browser looks for a new build too, and may have installed one already.
    if (navigator.serviceWorker.controller) greetWorker().catch(() => {});
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // The next call tries again.
  }
}

/**
 * Whether the site, or the worker in charge of it, now has another build than this page's.
 * @returns {Promise<boolean>}
 */
async function isOutdated() {
  const page = await fetch("index.html", { cache: "no-cache" });
  return page.ok && !(await page.text()).includes("{build}");
}

/**
 * With no service worker to keep them, this build's files are gone once another is deployed.
 * @returns {Promise<void>}
 */
export async function reloadIfOutdated() {
  if (await isOutdated().catch(() => false)) location.reload();
}

/**
 * These requests go to the worker that is now in charge.
 * @returns {Promise<void>}
 */
async function greetWorker() {
  site.updateReady = await isOutdated();
  // It keeps each catalogue that passes through it, and this one came before it did.
  await fetchCatalogue(document.documentElement.lang);
}

/**
 * Waits for the first click, or a pause, so that the offline copy never slows the first move.
 * @returns {void}
 */
export function keepOffline() {
  addEventListener("click", update, { once: true });
  setTimeout(update, IDLE);
  setInterval(update, HOUR);
  addEventListener("online", update);
  addEventListener("visibilitychange", () => document.hidden || update());
}
