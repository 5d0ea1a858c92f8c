import { language } from "../../locales/words.js";

/** @type {Map<string, Intl.DateTimeFormat>} making one takes far longer than using it */
const formats = new Map();

/** @param {number} time in milliseconds */
export function timeText(time) {
  const format =
    formats.get(language()) ??
    new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  formats.set(language(), format);
  return format.format(time);
}
