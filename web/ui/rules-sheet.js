// The dialog that explains a game's rules, illustrated with small example boards.

import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { thumbnail } from "../board/thumbnail.js";
import { counted, stressed, t } from "../locales/words.js";
import { isEmbedded } from "./frame.js";
import { iconButton, stars } from "./parts.js";
import { openSheet, sheet } from "./sheet.js";

/** @import { Game, Level } from "../types" */

export const rulesButton = () => iconButton("rules", t("rules.title"), () => openSheet("rules"));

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
 * @param {unknown} [more] extra buttons for the foot of the dialog
 */
export function rulesSheet(game, level, more) {
  /** @param {Game["rules"][number]} rule */
  const pictured = ({ say, scene }) =>
    html`<li>${thumbnail(game.id, scene)}<p>${stressed(say)}</p></li>`;
  const body = html`<p>${t(`${game.id}.goal`)}</p>
    <ul>${game.rules.map(pictured)}</ul>
    ${level?.par ? starRules(level) : nothing}
    <p class="aside">${t("rules.preview")}</p>
    ${views[game.id].buttons ? html`<p class="aside">${t(`${game.id}.keys`)}</p>` : nothing}
    ${isEmbedded ? nothing : html`<div class="choices">${more} <a class="pill" href="#/settings">${t("settings.title")}</a></div>`}`;
  return sheet("rules", t("rules.title"), body);
}
