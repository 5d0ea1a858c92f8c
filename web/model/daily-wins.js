// Works out which daily puzzles have been won, and the player's streaks. Times are in milliseconds.
import { addDays, dayOf, endOf, isDate, latestDateOnEarth, zoneAt } from "./dates.js";
import { fieldsOf } from "./entries.js";
import { Progress } from "./progress.js";

/** A player whose time zone jumps forward by more than this is taken to have skipped a date. */
const HALF_DAY_MINUTES = 12 * 60;

/**
 * Return the name under which a game stores the puzzle of one edition of a date.
 * @type {(date: string, edition: number) => string}
 */
export const puzzleName = (date, edition) => `daily/${date}${edition > 1 ? `/${edition}` : ""}`;

export class DailyWins {
  #wins;
  #progress;
  #opened;
  #graceMs;
  /**
   * Maps each date that counts towards a streak to the time zones in which it was won.
   * @type {Map<string, number[]>}
   */
  #counted = new Map();

  /**
   * @param {Map<string, unknown>} wins the stored record of each win, by `<date>/<game>`
   * @param {Map<string, number>} opened when each puzzle was first opened, by `<date>/<game>`
   * @param {number} graceMs how long past midnight a puzzle that was opened on its day still counts
   */
  constructor(wins = new Map(), progress = new Progress(), opened = new Map(), graceMs = 0) {
    this.#wins = wins;
    this.#progress = progress;
    this.#opened = opened;
    this.#graceMs = graceMs;
    for (const [key, entry] of wins) {
      const [date] = key.split("/");
      const { onTheDay, zones = [] } = fieldsOf(entry);
      if (onTheDay !== true || !isDate(date)) continue;
      this.#counted.set(date, (this.#counted.get(date) ?? []).concat(zones));
    }
  }

  /**
   * @param {{id: string}} game
   * @param {string} date
   * @param {number} edition after the first, only a win of that edition's puzzle counts
   */
  isWon({ id }, date, edition = 1) {
    const win = this.#wins.get(`${date}/${id}`);
    const isNoted = edition > 1 ? fieldsOf(win).editions?.includes?.(edition) : win !== undefined;
    return isNoted || this.#progress.everWon(`${id}/${puzzleName(date, edition)}`);
  }

  /** @param {string} date */
  countsForStreak(date) {
    return this.#counted.has(date);
  }

  /**
   * Return yesterday's date, the games whose puzzle can still be won to make it count for the
   * streak, and the deadline. Return undefined if there are none, or yesterday already counts.
   * @param {number} now
   */
  lastChance(now) {
    const date = addDays(dayOf(now), -1);
    const midnight = endOf(date);
    const deadline = midnight + this.#graceMs;
    if (now >= deadline || this.countsForStreak(date)) return undefined;
    const games = [...this.#opened]
      .filter(([key, time]) => key.startsWith(`${date}/`) && time < midnight)
      .map(([key]) => key.split("/")[1]);
    return games.length ? { date, games, deadline } : undefined;
  }

  /**
   * Return whether the player lost this date by crossing the date line after a win on the day
   * before. Such a date breaks no streak, and adds nothing to one.
   * @param {string} date
   * @param {number} now
   */
  isSkipped(date, now) {
    if (this.countsForStreak(date)) return false;
    const [before, after] = [addDays(date, -1), addDays(date, 1)];
    const isAfterOpen = after === dayOf(now) || after === this.lastChance(now)?.date;
    const arrivals = this.#counted.get(after) ?? (isAfterOpen ? [zoneAt(now)] : []);
    const departures = this.#counted.get(before) ?? [];
    return Math.max(...arrivals) - Math.min(...departures) > HALF_DAY_MINUTES;
  }

  /**
   * Return the current streak in days, its last date, and the best streak ever. A date that can
   * still be won does not break a streak. A win counts once its date has begun anywhere on Earth,
   * so travelling west does not shorten a streak.
   * @param {number} now
   */
  standing(now) {
    /** @param {string} date */
    const dateBefore = (date) => addDays(date, this.isSkipped(addDays(date, -1), now) ? -2 : -1);
    const latest = latestDateOnEarth(now);
    const unbrokenFrom = dateBefore(this.lastChance(now)?.date ?? dayOf(now));
    /**
     * Maps each date to the length of the streak that ends on it.
     * @type {Map<string, number>}
     */
    const runs = new Map();
    const standing = { current: 0, lastDate: "", best: 0 };
    for (const date of [...this.#counted.keys()].filter((each) => each <= latest).sort()) {
      const run = (runs.get(dateBefore(date)) ?? 0) + 1;
      runs.set(date, run);
      standing.best = Math.max(standing.best, run);
      if (date >= unbrokenFrom && run >= standing.current) {
        [standing.current, standing.lastDate] = [run, date];
      }
    }
    return standing;
  }
}
