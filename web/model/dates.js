// A date is its text, such as "2026-03-08". Sums are done in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} text */
export function isDate(text) {
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && dateAt(time) === text;
}

/**
 * The date in the player's time zone.
 * @param {number} time in milliseconds
 */
export function dayOf(time) {
  const then = new Date(time);
  return dateAt(Date.UTC(then.getFullYear(), then.getMonth(), then.getDate()));
}

export const today = () => dayOf(Date.now());

/** Counted in real minutes, so it allows for a change of the clocks tonight. */
export function minutesToMidnight() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
}

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @param {string} date */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/**
 * @param {string} first a month's first day
 * @returns {(string | undefined)[][]} its weeks from Monday, with gaps for other months' days
 */
export function weeksOf(first) {
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, 7 * week + day)).map((date) =>
      firstOfMonth(date) === first ? date : undefined,
    ),
  );
  return weeks.filter((week) => week.some(Boolean));
}
