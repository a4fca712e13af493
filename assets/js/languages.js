// Chooses a language, fetches its catalogue, and translates what shows before the game runs.

import { linkParameter, savedLanguage } from "./visit.js";

/** @type {Language} The one that was asked for last. */
let wanted = LANGUAGES[0];

/**
 * The first of these tags that the game has, with or without its region. Failing that, English.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
function choose(tags) {
  for (const tag of tags) {
    for (const form of [tag, tag.split("-")[0]]) {
      const found = LANGUAGES.find((language) => language.tag.toLowerCase() === form.toLowerCase());
      if (found) return found;
    }
  }
  return LANGUAGES[0];
}

/**
 * @returns {Language}
 */
export function firstLanguage() {
  return choose([linkParameter("lang"), savedLanguage(), ...navigator.languages]);
}

/**
 * @param {Language} language
 * @returns {void}
 */
export function showLanguage({ tag, direction }) {
  Object.assign(document.documentElement, { lang: tag, dir: direction });
}

/**
 * Translates the loading and failure screens.
 * @param {Language} language
 * @returns {void}
 */
export function translate({ loading }) {
  document.title = loading["loading.title"];
  document.querySelectorAll("[data-say]").forEach((words) => {
    words.textContent = loading[words.getAttribute("data-say") ?? ""];
  });
  document.querySelector(".waiting [role=group]")?.setAttribute("aria-label", loading["loading.board"]);
  document.querySelectorAll(".waiting [data-square]").forEach((square, index) => {
    square.setAttribute("aria-label", loading["loading.square"].replace("{{number}}", String(index + 1)));
  });
}

/**
 * A catalogue comes in two files, one for the first load and one for the lazy parts. This fetches both, unless told which.
 * The few entries that the loader carries are in neither.
 * @param {string} tag
 * @param {string[]} parts
 * @returns {Promise<Catalogue>}
 */
export async function fetchCatalogue(tag, parts = ["locale", "lazy-locale"]) {
  const fetched = parts.map(async (part) => (await fetch(`${part}-${tag}-{build}.json`)).json());
  return Object.assign({}, choose([tag]).loading, ...(await Promise.all(fetched)));
}

/**
 * @param {string} [tag]
 * @param {string[]} [parts]
 * @returns {Promise<boolean>} Whether this is still the choice.
 */
export async function useLanguage(tag, parts) {
  const language = (wanted = choose(tag ? [tag] : navigator.languages));
  const catalogue = await fetchCatalogue(language.tag, parts);
  // A later choice stands, even if its answer came first.
  if (language !== wanted) return false;
  site.catalogue = catalogue;
  showLanguage(language);
  return true;
}
