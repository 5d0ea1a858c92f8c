// Asks the engine how the player stands with a date's puzzles, and shows and shares the results.

import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { say, stressed, t } from "../../locales/words.js";
import { puzzleName } from "../../model/daily-wins.js";
import { today, weekdayOf } from "../../model/dates.js";
import { portable } from "../../store/database.js";
import { flush, unwritten } from "../../store/outbox.js";
import { readAll, readMany } from "../../store/records.js";
import { addressOf } from "../../ui/frame.js";
import { share } from "../../ui/share.js";
import { dateText } from "../../ui/time.js";
import { editionOn, gamesOn } from "./puzzles.js";

/** @typedef {import("../../generated/ops").Calls["daily.view"]["result"]} Day */
/** @typedef {Day["puzzles"][number]} Puzzle */
/** @typedef {{day?: Day, failure?: import("../../types").Message}} LoadedDay */

/** @param {string} date */
async function readEntries(date) {
  const names = Array.from({ length: editionOn(date) }, (_, index) => puzzleName(date, index + 1));
  const keys = gamesOn(date).flatMap(({ id }) => [
    `${KEYS.DAILY_WIN}${date}/${id}`,
    ...names.flatMap((name) => [`${KEYS.MADE}${id}/${name}`, `${KEYS.SAVE}${id}/${name}`]),
  ]);
  // A write that is waiting holds only this visit's share of a result, so it is merged first.
  const waiting = unwritten().filter(({ key }) => key.startsWith(KEYS.DAILY_RESULT));
  await Promise.allSettled(waiting.map(({ key }) => flush(key)));
  const [entries, results] = await Promise.all([readMany(keys), readAll(KEYS.DAILY_RESULT)]);
  for (const [address, entry] of results) {
    if (weekdayOf(address.split("/")[2]) === weekdayOf(date)) {
      entries.set(KEYS.DAILY_RESULT + address, entry);
    }
  }
  return [...entries].map(([key, entry]) => ({ key, entry }));
}

/**
 * Return a date's puzzles with the player's progress, or else why they could not be loaded. If
 * storage cannot be read, the progress is that of this visit.
 * @param {string} date
 * @returns {Promise<LoadedDay>}
 */
export async function loadDay(date) {
  const entries = await readEntries(date).catch(unwritten);
  const stored = Object.fromEntries(entries.map(({ key, entry }) => [key, portable(entry)]));
  return engine.call("daily.view", { day: date, stored }).then(
    (day) => ({ day }),
    (error) => ({ failure: explain(error) }),
  );
}

/** @param {string} date */
export const weekdayText = (date) => dateText(date, { weekday: "long" });

/** @param {Puzzle} puzzle */
export const resultText = ({ result }) => result.map(say).join(" · ");

/** @type {(puzzle: Puzzle, date: string) => unknown} */
export const comparison = (puzzle, date) =>
  puzzle.comparison && stressed({ ...puzzle.comparison, weekday: weekdayText(date) });

/**
 * @param {Day} day
 * @param {import("../../model/daily-wins.js").DailyWins} wins
 */
export function shareResult({ date, shared }, wins) {
  const parts = [t("daily.result", { date }), ...shared.map(say)];
  if (date === today() && wins.countsForStreak(date)) {
    parts.push(t("daily.result.streak", { count: wins.standing(Date.now()).current }));
  }
  return share({ text: parts.join(" · "), url: addressOf(`#/daily/${date}`) });
}
