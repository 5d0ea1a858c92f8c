// Says which games have a puzzle on a date and which of them leads, and builds the links to them.

import { games } from "masume:build";
import { DAILY_BOOKS } from "../../generated/frame";
import { today, weekdayOf } from "../../model/dates.js";

/**
 * The games that have daily puzzles, oldest first, so that adding a game does not change the
 * others' calendar marks.
 */
export const DAILY_GAMES = games
  .filter(({ dailyFrom }) => dailyFrom)
  .sort((one, other) => String(one.dailyFrom).localeCompare(String(other.dailyFrom)));

/** @param {string} date */
export const gamesOn = (date) => DAILY_GAMES.filter(({ dailyFrom }) => String(dailyFrom) <= date);

/** @param {string} date */
const bookOn = (date) => DAILY_BOOKS.filter(({ since }) => since <= date).at(-1) ?? DAILY_BOOKS[0];

/**
 * Return the id of the game that leads a date. Home needs it before Python is up.
 * @param {string} date
 */
export const leadOn = (date) => bookOn(date).leads[weekdayOf(date)];

/**
 * Return a date's edition, which rises each time that a new book replaces its puzzles.
 * @type {(date: string) => number}
 */
export const editionOn = (date) => bookOn(date).edition;

/** @param {string} date */
export const dayLink = (date) => (date === today() ? "#/daily" : `#/daily/${date}`);
