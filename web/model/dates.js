// A date is its text, such as "2026-03-08". Sums are done in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const EASTMOST_ZONE_MINUTES = 14 * 60;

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

/**
 * Return the player's time zone at this time, in minutes east of UTC.
 * @param {number} time
 */
export const zoneAt = (time) => -new Date(time).getTimezoneOffset();

/** @param {number} time */
export const latestDateOnEarth = (time) => dateAt(time + EASTMOST_ZONE_MINUTES * MINUTE_MS);

/**
 * Return the time at which a date ends in the player's time zone.
 * @param {string} date
 */
export function endOf(date) {
  const [year, month, day] = date.split("-").map(Number);
  return new Date(year, month - 1, day + 1).getTime();
}

/** These are real minutes, so they allow for a change of the clocks tonight. */
export const minutesToMidnight = () => Math.ceil((endOf(today()) - Date.now()) / MINUTE_MS);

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
