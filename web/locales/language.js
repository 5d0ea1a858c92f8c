import { settings } from "../store/settings.js";

/**
 * Return the language chosen in Settings, or else the browser's first in `offered`, or English.
 * @param {string[]} offered
 */
export function chooseLanguage(offered) {
  const wishes = [settings.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find((wish) => offered.includes(wish)) ?? "en";
}
