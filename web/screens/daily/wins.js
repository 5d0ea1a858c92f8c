// The daily wins in storage.
import { KEYS, VERSIONS } from "../../generated/frame";
import { DailyWins, isOnTheDay } from "../../model/daily-wins.js";
import { readProgress } from "../../store/levels.js";
import { readMade } from "../../store/made.js";
import { add, readAll } from "../../store/records.js";
import { watch } from "../../ui/watch.js";
import { DAILY_GAMES } from "./puzzles.js";

/**
 * @param {string} date
 * @param {string} game
 * @param {number} wonAt in milliseconds
 */
export async function noteWin(date, game, wonAt) {
  const { edited: begunAt = wonAt } = await readMade(`${game}/daily/${date}`);
  const entry = { version: VERSIONS.DAILY_WIN, onTheDay: isOnTheDay(date, begunAt, wonAt) };
  await add(`${KEYS.DAILY_WIN}${date}/${game}`, JSON.stringify(entry));
}

const readWins = async () => new DailyWins(await readAll(KEYS.DAILY_WIN), await readProgress());

/** @param {import("../../types").Host} host */
export const watchWins = (host) => watch(host, new DailyWins(), readWins);

/** @type {(wins: DailyWins, date: string) => typeof DAILY_GAMES} */
export const gamesWon = (wins, date) => DAILY_GAMES.filter((game) => wins.isWon(game, date));
