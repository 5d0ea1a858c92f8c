import { settings } from "../store/settings.js";

/**
 * The language of the settings, or else the browser's first that is on offer.
 * @param {string[]} offered
 */
export function chooseLanguage(offered) {
  const wishes = [settings.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find((wish) => offered.includes(wish)) ?? "en";
}
