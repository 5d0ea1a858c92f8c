// Helpers for dates, which are strings such as "2026-03-08". Arithmetic is done in UTC, where every
// day has 24 hours.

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
 * Return the date of a timestamp in the player's time zone, such as "2026-03-08".
 * @param {number} time milliseconds since the epoch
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

/**
 * Return the minutes left until local midnight, allowing for any daylight saving change tonight.
 */
export const minutesToMidnight = () => Math.ceil((endOf(today()) - Date.now()) / MINUTE_MS);

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/**
 * Return a date's day of the week, where Monday is 0.
 * @param {string} date
 */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @param {string} date */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/**
 * Return a month's calendar as weeks of seven dates from Monday, with undefined in place of the
 * days of other months. `first` is the date of the month's first day.
 * @param {string} first
 * @returns {(string | undefined)[][]}
 */
export function weeksOf(first) {
  const monday = addDays(first, -weekdayOf(first));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, 7 * week + day)).map((date) =>
      firstOfMonth(date) === first ? date : undefined,
    ),
  );
  return weeks.filter((week) => week.some(Boolean));
}
