// Turns messages (a key with values) into sentences, as `masume/locales/` does in Python. Values
// are inserted as plain text, never as markup.

/** @import { Message, Words } from "../types" */
/**
 * The template for each key. A key may also stand for another message.
 * @typedef {Record<string, string | {one: string, other: string} | Message>} Templates
 */

// A level's text is cut to this many characters, as a browser can take minutes to wrap a huge word.
const LONGEST_WORDS = 1000;

/**
 * Return a level's title or other text in the given language, or else in the first language that it
 * has. Very long text is cut short.
 * @param {Words} words
 * @param {string} language
 */
export function wordsIn(words, language) {
  const text = words[language] ?? Object.values(words)[0] ?? "";
  return text.length > LONGEST_WORDS ? `${text.slice(0, LONGEST_WORDS)}…` : text;
}

/** @type {(entry: Templates[string]) => entry is Message} */
export const isMessage = (entry) => typeof entry === "object" && "key" in entry;

/**
 * Fill in the template for a message, and return the sentence split at its `**` marks. The pieces
 * at odd indexes are the ones to emphasise.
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
  if (isMessage(entry)) return piecesOf({ ...message, ...entry }, templates, language);
  const template = typeof entry === "string" ? entry : entry[message.count === 1 ? "one" : "other"];
  return template
    .split("**")
    .map((piece) => piece.replace(/\{(\w+)\}/g, (_, name) => spell(message[name])));
}
