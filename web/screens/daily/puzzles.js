// Loads the daily puzzles of a date, and builds the links to them.

import { games } from "masume:build";
import { engine } from "../../engine/client.js";
import { today } from "../../model/dates.js";
import { described } from "../../store/levels.js";

/** @import { Game, Level } from "../../types" */
/** @typedef {{date: string, tier: string, levels: Record<string, Level>}} Day */

/**
 * The games that have daily puzzles, oldest first, so that adding a game changes neither the
 * others' calendar marks nor their order in a shared result.
 */
export const DAILY_GAMES = games
  .filter(({ dailyFrom }) => dailyFrom)
  .sort((one, other) => String(one.dailyFrom).localeCompare(String(other.dailyFrom)));

/** @param {string} date */
export const gamesOn = (date) => DAILY_GAMES.filter(({ dailyFrom }) => String(dailyFrom) <= date);

/** @param {string} date */
export const dayLink = (date) => (date === today() ? "#/daily" : `#/daily/${date}`);

/** @type {(game: Game, date: string) => string} */
export const puzzleLink = (game, date) => `#/${game.id}/daily/${date}`;

/**
 * @param {string} date
 * @returns {Promise<Day>}
 */
export async function loadDay(date) {
  const { tier, sources } = await engine.call("daily.puzzles", { day: date });
  /** @type {Day["levels"]} */
  const levels = {};
  for (const [game, source] of Object.entries(sources)) {
    levels[game] = await described(`daily/${date}`, source);
  }
  return { date, tier, levels };
}
