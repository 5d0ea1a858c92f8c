// Which daily puzzles have been won, and the streaks that they make.

import { readMade } from "../../store/made.js";
import { Progress } from "../../store/progress.js";
import { add, fieldsOf, readAll } from "../../store/records.js";
import { starsByBoard } from "../../store/stars.js";
import { watch } from "../watch-progress.js";
import { addDays, dayOf, isDate } from "./dates.js";
import { DAILY_GAMES } from "./puzzles.js";

/** @import { Game, Host } from "../../types" */

const WINS = "kept/daily/";
const VERSION = 1;
const GRACE_MS = 60 * 60 * 1000;

/** @param {unknown} entry */
const wasOnTheDay = (entry) => fieldsOf(entry).onTheDay === true;

/**
 * A win is on the day unless the day is over, or for a puzzle begun in time, an hour over.
 * A link from a zone that is ahead can bring it early.
 * @param {string} date
 * @param {string} game
 * @param {number} wonAt in milliseconds
 */
export async function noteWin(date, game, wonAt) {
  const { edited: begunAt = wonAt } = await readMade(`${game}/daily/${date}`);
  const onTheDay = dayOf(Math.max(Math.min(begunAt, wonAt), wonAt - GRACE_MS)) <= date;
  await add(`${WINS}${date}/${game}`, JSON.stringify({ version: VERSION, onTheDay }));
}

export class Diary {
  #wins;
  #progress;
  /** The dates that count towards a streak. */
  #kept;

  /** @param {Map<string, unknown>} wins by date and game */
  constructor(wins = new Map(), progress = new Progress(new Map())) {
    this.#wins = wins;
    this.#progress = progress;
    const onTheDay = [...wins].filter(([, entry]) => wasOnTheDay(entry));
    this.#kept = new Set(onTheDay.map(([key]) => key.split("/")[0]).filter(isDate));
  }

  static async read() {
    return new Diary(await readAll(WINS), await Progress.read());
  }

  /** @param {string} date */
  gamesWon(date) {
    return DAILY_GAMES.filter(
      ({ id }) => this.#wins.has(`${date}/${id}`) || this.#progress.everWon(`${id}/daily/${date}`),
    );
  }

  /** @param {string} date */
  countsForStreak(date) {
    return this.#kept.has(date);
  }

  /**
   * @param {Game} game
   * @param {string} date
   */
  stars(game, date) {
    return Math.max(
      0,
      ...starsByBoard(this.#progress.saves.get(`${game.id}/daily/${date}`)).values(),
    );
  }

  /**
   * @param {Game} game
   * @param {string} date
   */
  isBegun(game, date) {
    return this.#progress.saves.has(`${game.id}/daily/${date}`);
  }

  /**
   * Today cannot break a streak until it is over.
   * @param {string} date today
   */
  streaks(date) {
    /** @type {Map<string, number>} the run that ends on each day */
    const runs = new Map();
    for (const day of [...this.#kept].filter((each) => each <= date).sort()) {
      runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
    }
    const current = runs.get(date) ?? runs.get(addDays(date, -1)) ?? 0;
    return { current, best: Math.max(0, ...runs.values()) };
  }
}

/** @param {Host} host */
export const watchDiary = (host) => watch(host, new Diary(), Diary.read);
