// Which daily puzzles have been won, and the streaks that they make.

import { readAllKept, reviseKept } from "../../store/kept.js";
import { Progress } from "../../store/progress.js";
import { starsByBoard } from "../../store/stars.js";
import { watch } from "../watch-progress.js";
import { addDays, isDate, today } from "./dates.js";
import { DAILY_GAMES } from "./puzzles.js";

/** @import { Game, Host } from "../../types" */

const VERSION = 1;

/** @param {string | null | undefined} entry */
function wasOnTheDay(entry) {
  try {
    return JSON.parse(entry ?? "").onTheDay === true;
  } catch {
    return false;
  }
}

/**
 * A win is on the day unless the day is over. A link from a zone that is ahead can bring it early.
 * @param {string} date
 * @param {string} game
 */
export async function noteWin(date, game) {
  const onTheDay = today() <= date;
  await reviseKept(`daily/${date}/${game}`, (entry) =>
    entry === null || (onTheDay && !wasOnTheDay(entry))
      ? JSON.stringify({ version: VERSION, onTheDay })
      : entry,
  );
}

export class Diary {
  #wins;
  #progress;
  /** The dates that count towards a streak. */
  #kept;

  /** @param {Map<string, string>} wins by date and game */
  constructor(wins = new Map(), progress = new Progress(new Map())) {
    this.#wins = wins;
    this.#progress = progress;
    const onTheDay = [...wins].filter(([, entry]) => wasOnTheDay(entry));
    this.#kept = new Set(onTheDay.map(([key]) => key.split("/")[0]).filter(isDate));
  }

  static async read() {
    return new Diary(await readAllKept("daily/"), await Progress.read());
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
