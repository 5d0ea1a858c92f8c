// Messages become sentences here, as in `masume/locales/`. Values are only ever text, never markup.

/** @import { Message, Words } from "../types" */
/** @typedef {Record<string, string | {one: string, other: string}>} Templates */

// A browser may take minutes to wrap one word of many thousand letters.
const LONGEST_WORDS = 1000;

/**
 * A level's own words, in this language if it has them.
 * @param {Words} words
 * @param {string} language
 */
export function wordsIn(words, language) {
  const text = words[language] ?? Object.values(words)[0] ?? "";
  return text.length > LONGEST_WORDS ? `${text.slice(0, LONGEST_WORDS)}…` : text;
}

/**
 * A sentence in pieces, of which every second one is stressed.
 * @param {Message} message
 * @param {Templates} templates
 * @param {string} language
 * @returns {string[]}
 */
export function piecesOf(message, templates, language) {
  /** @type {(value: any) => string} */
  function spell(value) {
    if (Array.isArray(value)) return value.map(spell).join(" ");
    if (typeof value === "number") return value < 1000 ? String(value) : value.toLocaleString("en");
    if (typeof value !== "object" || !value) return String(value);
    return "key" in value
      ? piecesOf(value, templates, language).join("")
      : wordsIn(value, language);
  }
  const entry = templates[message.key];
  if (entry === undefined) throw new Error(`No sentence for ${message.key}`);
  const template = typeof entry === "string" ? entry : entry[message.count === 1 ? "one" : "other"];
  return template
    .split("**")
    .map((piece) => piece.replace(/\{(\w+)\}/g, (_, name) => spell(message[name])));
}
