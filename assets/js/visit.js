// What the link and the store say, as far as the loader needs to know before the game runs.

const PREFIX = "bee-and-sunflower:";

/**
 * A parameter of the link, in lower case, or "" if there is none.
 * @param {string} name
 * @returns {string}
 */
export function linkParameter(name) {
  return new URLSearchParams(location.search.toLowerCase()).get(name) ?? "";
}

/**
 * A store that is blocked has no save.
 * @returns {boolean}
 */
export function hasSave() {
  try {
    // Listing the keys takes long when there are thousands, and the first is almost always the game's.
    for (let index = 0; index < localStorage.length; index++) {
      if (localStorage.key(index)?.startsWith(PREFIX)) return true;
    }
    return false;
  } catch {
    return false;
  }
}

/**
 * Whether nothing is saved, and the link sets nothing up.
 * @returns {boolean}
 */
export function isFirstVisit() {
  return !hasSave() && !["rules", "opponent", "side", "wins", "clock", "lang"].some(linkParameter);
}

/**
 * The language chosen in Settings, or "". The game itself reports a blocked or damaged store.
 * @returns {string}
 */
export function savedLanguage() {
  try {
    // An earlier format's settings are there until the game has started once.
    const saved =
      localStorage[`${PREFIX}4:head`] ?? localStorage[`${PREFIX}3:settings`] ?? localStorage[`${PREFIX}2:settings`];
    return String(JSON.parse(saved.trim()).language ?? "");
  } catch {
    return "";
  }
}
