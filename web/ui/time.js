// Formats dates and times in the player's language.
import { language, t } from "../locales/words.js";

/**
 * A cache of date formatters by language and options, since making one is far slower than using it.
 * @type {Map<string, Intl.DateTimeFormat>}
 */
const formats = new Map();

/** @type {(time: number, form: Intl.DateTimeFormatOptions) => string} */
function formatted(time, form) {
  const key = JSON.stringify([language(), form]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language(), form);
  formats.set(key, format);
  return format.format(time);
}

/**
 * Format a stored timestamp in milliseconds as a date and time. If it is 0 or invalid, return the
 * text for an unknown date.
 * @param {number} time
 */
export const timeText = (time) =>
  new Date(Number(time)).getTime()
    ? formatted(time, { dateStyle: "medium", timeStyle: "short" })
    : t("yours.undated");

/**
 * Format a timestamp in milliseconds as a local time of day. This does not use a cached formatter,
 * since the player's time zone may change.
 * @param {number} time
 */
export const clockText = (time) =>
  new Date(time).toLocaleTimeString(language(), { timeStyle: "short" });

/** @type {(date: string, form: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, form) => formatted(Date.parse(date), { ...form, timeZone: "UTC" });
