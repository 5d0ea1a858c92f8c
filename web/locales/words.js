// Messages become sentences here. Values are only ever text, never markup.
import { sentences } from "masume:build";
import { html } from "lit-html";
import { chooseLanguage } from "./language.js";

/** @import { Message, Words } from "../types" */

// A browser may take minutes to wrap one word of many thousand letters.
const LONGEST_WORDS = 1000;

export const LANGUAGES = Object.keys(sentences);

export const language = () => chooseLanguage(LANGUAGES);

/**
 * @param {unknown} value
 * @returns {string}
 */
function spell(value) {
  if (Array.isArray(value)) return value.map(spell).join(" ");
  if (typeof value === "number") return value < 1000 ? String(value) : value.toLocaleString("en");
  if (typeof value !== "object" || !value) return String(value);
  return "key" in value ? say(/** @type {Message} */ (value)) : own(/** @type {Words} */ (value));
}

/**
 * A sentence in pieces, of which every second one is stressed.
 * @param {Message} message
 */
function pieces(message) {
  const entry = sentences[language()][message.key];
  if (entry === undefined) throw new Error(`No sentence for ${message.key}`);
  const template = typeof entry === "string" ? entry : entry[message.count === 1 ? "one" : "other"];
  return template
    .split("**")
    .map((piece) => piece.replace(/\{(\w+)\}/g, (_, name) => spell(message[name])));
}

/** @param {Message} message */
export const say = (message) => pieces(message).join("");

/**
 * @param {string} key
 * @param {object} [values]
 */
export const t = (key, values) => say({ key, ...values });

/**
 * The sentence with its stressed words in the accent colour.
 * @param {Message} message
 */
export function stressed(message) {
  return pieces(message).map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));
}

/**
 * The key of a sentence that counts, in the unit of a level's par.
 * @param {string} key
 * @param {import("../types").Level} level
 */
export const counted = (key, { unit }) => (unit === "rounds" ? `${key}.${unit}` : key);

/**
 * A level's own words, in this language if it has them.
 * @param {Words} words
 */
export function own(words) {
  const text = words[language()] ?? Object.values(words)[0] ?? "";
  return text.length > LONGEST_WORDS ? `${text.slice(0, LONGEST_WORDS)}…` : text;
}
