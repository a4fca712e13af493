// Shares a slow link between the page and its workers, so that what the player waits for comes first.

const LOCK = "bee-and-sunflower download";

/**
 * Fetches a file at once. Meanwhile everyone who awaits their turn holds back.
 * Not streamed: in WebKit, a garbage collection can leave `instantiateStreaming` unsettled for good.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
export function download(file) {
  const bytes = fetch(file).then((response) => response.arrayBuffer());
  // A page without HTTPS has no locks, and no offline copy either.
  navigator.locks?.request(LOCK, { mode: "shared" }, () => bytes).catch(() => {});
  return bytes;
}

/**
 * Waits for the downloads that are under way.
 * @returns {Promise<void>}
 */
export async function awaitTurn() {
  await navigator.locks?.request(LOCK, () => {}).catch(() => {});
}
