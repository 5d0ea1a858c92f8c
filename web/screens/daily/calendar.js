// The calendar of daily puzzles. Each game's mark has its own shape, so colour is not the only cue.

import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { addDays, firstOfMonth, weeksOf } from "../../model/dates.js";
import { iconButton } from "../../ui/parts.js";
import { dateText } from "../../ui/time.js";
import { DAILY_GAMES, dayLink, gamesOn } from "./puzzles.js";
import { gamesWon } from "./wins.js";

/** @import { DailyWins } from "../../model/daily-wins.js" */

/**
 * @typedef {object} CalendarOptions
 * @property {string} month the date of the first day of the month to show
 * @property {string} today
 * @property {string} chosen the date whose puzzles the screen is showing
 * @property {DailyWins} wins
 * @property {(month: string) => void} turnTo
 */

const SHAPES = ["diamond", "triangle", "disc", "square", "cross"];
const A_MONDAY = "2024-01-01";
const ARROWS = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }));

/** @param {{id: string}} game */
export const mark = (game, won = true) =>
  html`<i class="game-mark ${won ? SHAPES[DAILY_GAMES.findIndex(({ id }) => id === game.id) % SHAPES.length] : ""}" style="--accent: ${views[game.id].accent}"></i>`;

/**
 * Return the calendar's table cell for a date. Only the date `tabStop` can be reached with Tab, and
 * the arrow keys reach the others.
 * @param {string | undefined} date
 * @param {CalendarOptions} options
 * @param {string} tabStop
 * @param {string | undefined} following the next date in the same week, to join a streak's band to
 */
function dayCell(date, { today, chosen, wins }, tabStop, following) {
  if (!date) return html`<td></td>`;
  const number = Number(date.slice(8));
  const won = gamesWon(wins, date);
  if (date > today && date !== chosen && !won.length) {
    return html`<td><span class="day to-come">${number}</span></td>`;
  }
  const kept = wins.countsForStreak(date);
  const unwon = wins.isSkipped(date, Date.now()) ? "daily.day.skipped" : "daily.day.open";
  const label = t(kept ? "daily.day.kept" : won.length ? "daily.day.late" : unwon, {
    date: dateText(date, { dateStyle: "long" }),
    games: won.map(({ id }) => t(`${id}.name`)).join(t("comma")),
  });
  const continues = following !== undefined && wins.countsForStreak(following);
  return html`<td class=${kept ? `kept ${continues ? "continues" : ""}` : nothing}>
    <a
      class="day ${date === today ? "today" : ""}"
      href=${dayLink(date)}
      data-date=${date}
      data-in-place
      tabindex=${date === tabStop ? 0 : -1}
      aria-label=${label}
      aria-current=${date === chosen ? "page" : date === today ? "date" : nothing}
    >
      <span>${number}</span>
      <span class="marks">${won.length ? gamesOn(date).map((game) => mark(game, won.includes(game))) : nothing}</span>
    </a>
  </td>`;
}

/** @param {CalendarOptions} options */
export function calendar(options) {
  const { month, today, chosen, turnTo } = options;
  const tabStop = [chosen, today].find((date) => firstOfMonth(date) === month) ?? month;
  const [earlier, later] = [-1, 31].map((days) => firstOfMonth(addDays(month, days)));

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const from = /** @type {HTMLElement} */ (event.target).dataset.date;
    const days = ARROWS.get(event.key);
    if (!from || !days || event.altKey || event.metaKey) return;
    event.preventDefault();
    const date = addDays(from, days);
    if (days > 0 && date > today) return;
    turnTo(firstOfMonth(date));
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-date="${date}"]`))?.focus();
  }

  /** @type {(way: "back" | "forward", key: string, to: string, may: boolean) => unknown} */
  const monthButton = (way, key, to, may) => iconButton(way, t(key), () => turnTo(to), may);
  const weekday = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<th scope="col">${dateText(addDays(A_MONDAY, index), { weekday: "short" })}</th>`;

  return html`<section class="calendar">
    <header>
      ${monthButton("back", "daily.earlier", earlier, true)}
      <h2 id="month" aria-live="polite">${dateText(month, { year: "numeric", month: "long" })}</h2>
      ${monthButton("forward", "daily.later", later, later <= today)}
    </header>
    <table aria-labelledby="month" @keydown=${steer}>
      <thead><tr>${Array.from({ length: 7 }, weekday)}</tr></thead>
      <tbody>
        ${weeksOf(month).map((week) => html`<tr>${week.map((date, at) => dayCell(date, options, tabStop, week[at + 1]))}</tr>`)}
      </tbody>
    </table>
    <ul class="legend">
      ${DAILY_GAMES.map((game) => html`<li>${mark(game)} ${t(`${game.id}.name`)}</li>`)}
      <li><i class="band"></i> ${t("daily.on_the_day")}</li>
    </ul>
  </section>`;
}
