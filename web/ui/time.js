// Dates and times in the player's language.
import { language, t } from "../locales/words.js";

/** @type {Map<string, Intl.DateTimeFormat>} making one takes far longer than using it */
const formats = new Map();

/** @type {(time: number, form: Intl.DateTimeFormatOptions) => string} */
function formatted(time, form) {
  const key = JSON.stringify([language(), form]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language(), form);
  formats.set(key, format);
  return format.format(time);
}

/** @param {number} time in milliseconds, as stored: it may be 0, or beyond any calendar */
export const timeText = (time) =>
  new Date(Number(time)).getTime()
    ? formatted(time, { dateStyle: "medium", timeStyle: "short" })
    : t("yours.undated");

/** @param {number} time in milliseconds. No format is kept, since the time zone may change. */
export const clockText = (time) =>
  new Date(time).toLocaleTimeString(language(), { timeStyle: "short" });

/** @type {(date: string, form: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, form) => formatted(Date.parse(date), { ...form, timeZone: "UTC" });
