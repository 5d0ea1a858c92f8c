// Renders the three steps of making: a level in the workshop, an algorithm in Learn, and a game in
// the Studio.
import { html, nothing } from "lit-html";
import { t } from "../locales/words.js";

const STEPS = { workshop: "workshop.title", learn: "learn.title", studio: "workshop.studio" };

/**
 * @param {keyof typeof STEPS} [current] the step whose screen is on show
 * @param {number} [games] how many games the player has made, which the last step then says
 */
export function makingPath(current, games = 0) {
  /** @type {(step: [string, string]) => unknown} */
  const step = ([name, title]) => html`<a
    href="#/${name}"
    aria-labelledby="to-${name}"
    aria-describedby="about-${name}"
    aria-current=${name === current ? "page" : nothing}
  >
    <strong id="to-${name}">${t(title)}</strong>
    <small id="about-${name}">${name === "studio" && games ? t("making.games", { count: games }) : t(`making.${name}`)}</small>
  </a>`;
  return html`<nav class="making-path" aria-label=${t("making.title")}>${Object.entries(STEPS).map(step)}</nav>`;
}
