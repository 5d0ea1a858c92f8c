// Which daily puzzles have been won, and the streaks that they make.
import { addDays, dayOf, isDate } from "./dates.js";
import { fieldsOf } from "./entries.js";
import { Progress } from "./progress.js";

const GRACE_MS = 60 * 60 * 1000;

/**
 * A win is on the day unless the day is over, or for a puzzle begun in time, an hour over.
 * A link from a zone that is ahead can bring it early. Times are in milliseconds.
 * @type {(date: string, begunAt: number, wonAt: number) => boolean}
 */
export const isOnTheDay = (date, begunAt, wonAt) =>
  dayOf(Math.max(Math.min(begunAt, wonAt), wonAt - GRACE_MS)) <= date;

export class DailyWins {
  #wins;
  #progress;
  /** The dates that count towards a streak. */
  #streakDates;

  /** @param {Map<string, unknown>} wins by date and game */
  constructor(wins = new Map(), progress = new Progress()) {
    this.#wins = wins;
    this.#progress = progress;
    const onTheDay = [...wins].filter(([, entry]) => fieldsOf(entry).onTheDay === true);
    this.#streakDates = new Set(onTheDay.map(([key]) => key.split("/")[0]).filter(isDate));
  }

  /**
   * @param {{id: string}} game
   * @param {string} date
   */
  isWon({ id }, date) {
    return this.#wins.has(`${date}/${id}`) || this.#progress.everWon(`${id}/daily/${date}`);
  }

  /**
   * @param {{id: string}} game
   * @param {string} date
   */
  isBegun({ id }, date) {
    return this.#progress.saves.has(`${id}/daily/${date}`);
  }

  /**
   * @param {{id: string}} game
   * @param {string} date
   */
  stars({ id }, date) {
    return Math.max(0, ...this.#progress.starsByBoard(`${id}/daily/${date}`).values());
  }

  /** @param {string} date */
  countsForStreak(date) {
    return this.#streakDates.has(date);
  }

  /**
   * Today cannot break a streak until it is over.
   * @param {string} date today
   */
  streaks(date) {
    /** @type {Map<string, number>} the run that ends on each day */
    const runs = new Map();
    for (const day of [...this.#streakDates].filter((each) => each <= date).sort()) {
      runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
    }
    const current = runs.get(date) ?? runs.get(addDays(date, -1)) ?? 0;
    return { current, best: Math.max(0, ...runs.values()) };
  }
}
