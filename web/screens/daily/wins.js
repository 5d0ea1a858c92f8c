// Stores and reads the player's wins of daily puzzles.
import { engine } from "../../engine/client.js";
import { DAILY_GRACE_MS, KEYS } from "../../generated/frame";
import { DailyWins, puzzleName } from "../../model/daily-wins.js";
import { endOf, minutesToMidnight, today, zoneAt } from "../../model/dates.js";
import { fieldsOf } from "../../model/entries.js";
import { readProgress } from "../../store/levels.js";
import { readMade } from "../../store/made.js";
import { add, readAll } from "../../store/records.js";
import { watch } from "../../ui/watch.js";
import { DAILY_GAMES } from "./puzzles.js";

/** The clock is polled this often. A timer set for midnight would miss sleep or a new time zone. */
const CLOCK_CHECK_MS = 1000;

/**
 * @param {string} date
 * @param {string} game
 * @param {number} edition
 */
export async function noteWin(date, game, edition) {
  const now = Date.now();
  const { edited: opened = now } = await readMade(`${game}/${puzzleName(date, edition)}`);
  const times = { opened, now, day_ends: endOf(date), zone: zoneAt(now), edition };
  await add(`${KEYS.DAILY_WIN}${date}/${game}`, await engine.call("daily.win_entry", times));
}

async function readWins() {
  const opened = new Map();
  for (const { id } of DAILY_GAMES) {
    for (const [name, entry] of await readAll(`${KEYS.MADE}${id}/daily/`)) {
      opened.set(`${name.split("/")[0]}/${id}`, fieldsOf(entry).edited);
    }
  }
  return new DailyWins(await readAll(KEYS.DAILY_WIN), await readProgress(), opened, DAILY_GRACE_MS);
}

/**
 * Watch the player's daily wins in storage. Also call `onMinute` whenever the clock's minute
 * changes, since streaks and deadlines depend on the time.
 * @param {import("../../types").Host} host
 */
export function watchWins(host, onMinute = host.update) {
  const readClock = () => `${today()} ${minutesToMidnight()}`;
  let minute = readClock();
  const timer = setInterval(() => {
    if (minute === readClock()) return;
    minute = readClock();
    onMinute();
  }, CLOCK_CHECK_MS);
  host.signal.addEventListener("abort", () => clearInterval(timer));
  return watch(host, new DailyWins(), readWins);
}

/** @type {(wins: DailyWins, date: string, edition?: number) => typeof DAILY_GAMES} */
export const gamesWon = (wins, date, edition) =>
  DAILY_GAMES.filter((game) => wins.isWon(game, date, edition));
