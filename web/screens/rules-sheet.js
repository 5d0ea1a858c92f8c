// A game's rules, in pictures that the engine made from small real boards.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { thumbnail } from "../board/thumbnail.js";
import { counted, stressed, t } from "../locales/words.js";
import { iconButton, stars } from "./parts.js";

/** @import { Game, Level } from "../types" */

const sheet = () => document.querySelector("dialog");

export const rulesButton = () => iconButton("rules", t("rules.title"), () => sheet()?.showModal());

/** @param {Level} level */
function starRules(level) {
  const { par, nearPar } = level;
  const counting = ["rules.two_stars", "rules.three_stars"].map((key) => counted(key, level));
  const keys = ["rules.one_star", ...counting];
  const row = (/** @type {string} */ key, /** @type {number} */ index) =>
    html`<li>${stars(index + 1)}<p>${stressed({ key, par, nearPar })}</p></li>`;
  return html`<ul class="star-rules">${keys.map(row)}</ul>`;
}

/**
 * @param {Game} game
 * @param {Level} [level]
 */
export function rulesSheet(game, level) {
  /** @param {Event} event */
  const closeOnBackdrop = (event) => event.target === sheet() && sheet()?.close();
  return html`<dialog class="sheet" aria-labelledby="sheet-title" @click=${closeOnBackdrop}>
    <div>
      <header>
        <h2 id="sheet-title">${t("rules.title")}</h2>
        ${iconButton("close", t("close"), () => sheet()?.close())}
      </header>
      <p>${t(`${game.id}.goal`)}</p>
      <ul>
        ${game.rules.map(
          ({ key, scene }) =>
            html`<li>${thumbnail(game.id, scene)}<p>${stressed({ key })}</p></li>`,
        )}
      </ul>
      ${level?.par ? starRules(level) : nothing}
      <p class="aside">${t("rules.preview")}</p>
      ${views[game.id].buttons ? html`<p class="aside">${t(`${game.id}.keys`)}</p>` : nothing}
      <a class="pill" href="#/settings">${t("settings.title")}</a>
    </div>
  </dialog>`;
}
