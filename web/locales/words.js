// Turns messages into sentences in the player's language.

import { games, sentences } from "masume:build";
import { html } from "lit-html";
import { isMessage, piecesOf, wordsIn } from "../model/sentences.js";
import { chooseLanguage } from "./language.js";

/** @import { Message, Words } from "../types" */

export const LANGUAGES = Object.keys(sentences);

export const language = () => chooseLanguage(LANGUAGES);

/**
 * Add a game's own sentences to every language. They never replace one from the locale files.
 * @param {Record<string, Message>} messages what to say for each key
 */
export function addSentences(messages) {
  for (const templates of Object.values(sentences)) {
    for (const [key, message] of Object.entries(messages)) {
      if (!templates[key] || isMessage(templates[key])) templates[key] = message;
    }
  }
}
for (const game of games) addSentences(game.sentences);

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
 * Render a sentence with its stressed words in the accent colour.
 * @param {Message} message
 */
export function stressed(message) {
  return pieces(message).map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));
}

/**
 * Return a message's key, with `.rounds` added if the level counts its par in rounds, not moves.
 * @param {string} key
 * @param {import("../types").Level} level
 */
export const counted = (key, { unit }) => (unit === "rounds" ? `${key}.${unit}` : key);

/**
 * Return a level's title or lesson, in this language if it has one.
 * @param {Words} words
 */
export const localised = (words) => wordsIn(words, language());
