// Picks the screen for `#/daily`, `#/daily/<date>` and `#/<game>/daily/<date>`.
import { html } from "lit-html";
import { t } from "../../locales/words.js";
import { isDate, today } from "../../model/dates.js";
import { header, notice } from "../../ui/parts.js";
import { openPuzzle } from "./play.js";
import { dailyScreen } from "./screen.js";

/** @import { Game, Host, Screen } from "../../types" */

const LONGEST_QUOTE = 24;

/**
 * @param {string} text
 * @returns {Screen}
 */
function badDateScreen(text) {
  return {
    title: () => t("daily.title"),
    render: () => html`<div class="page narrow">
      ${header({ back: "#/", title: t("daily.title") })}
      ${notice({ key: "daily.bad_date", date: text.slice(0, LONGEST_QUOTE) })}
      <a class="pill primary" href="#/daily">${t("daily.to_today")}</a>
    </div>`,
  };
}

/**
 * Return the opener of the daily screen, given the parts of the address after `#/daily`.
 * @param {string[]} path
 * @returns {(host: Host) => Screen}
 */
export function dailyRoute(path) {
  const date = path.join("/");
  if (date && !isDate(date)) return () => badDateScreen(date);
  return (host) => dailyScreen(host, date || undefined);
}

/**
 * Return the opener of a game's daily puzzle, given the parts of the address after
 * `#/<game>/daily`.
 * @param {Game} game
 * @param {string[]} path
 * @returns {(host: Host) => Screen}
 */
export function dailyPuzzleRoute(game, path) {
  const written = path.join("/") || today();
  const [, date = written, edition] = written.match(/^(.*)\/([2-9])$/) ?? [];
  if (!isDate(date)) return () => badDateScreen(written);
  return (host) => openPuzzle(host, game, date, Number(edition) || undefined);
}
