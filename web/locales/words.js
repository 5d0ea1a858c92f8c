// Sentences in the player's language.

import { sentences } from "masume:build";
import { html } from "lit-html";
import { piecesOf, wordsIn } from "../model/sentences.js";
import { chooseLanguage } from "./language.js";

/** @import { Message, Words } from "../types" */

export const LANGUAGES = Object.keys(sentences);

export const language = () => chooseLanguage(LANGUAGES);

/** @param {Message} message */
const pieces = (message) => piecesOf(message, sentences[language()], language());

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
 * A level's title or lesson, in this language if it has one.
 * @param {Words} words
 */
export const localised = (words) => wordsIn(words, language());
