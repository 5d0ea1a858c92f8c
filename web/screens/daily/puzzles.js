// A day's three puzzles, and their addresses.
import { games } from "masume:build";
import { engine } from "../../engine/client.js";
import { today } from "./dates.js";

/** @import { Game, Level } from "../../types" */
/** @typedef {{date: string, tier: string, levels: Record<string, Level>}} Day */

export const DAILY_GAMES = games.filter(({ id }) => ["light", "stealth", "flow"].includes(id));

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
    const described = await engine.call("describe", { level: source });
    levels[game] = { name: `daily/${date}`, source, ...described };
  }
  return { date, tier, levels };
}
