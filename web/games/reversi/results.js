// How the games at each address ended. A record against a rival is counted from these.

import { engine } from "../../engine/client.js";
import { KEYS } from "../../generated/frame";
import { RESULT_PREFIX } from "../../generated/reversi";
import { fieldsOf } from "../../model/entries.js";
import { Queue } from "../../queue.js";
import { OpenRecord } from "../../store/open-record.js";
import { readAll } from "../../store/records.js";
import { matchAt, placeOf, readOwnRivals, rivalIn } from "./players.js";

/** @import { Position, Status } from "../../types" */
/** @import { Match } from "./players.js" */
/** @typedef {{match: Match, name: string, edited: number}} Unfinished */

/** Two endings in quick succession must be stored in their order. */
const noting = new Queue();

/**
 * @param {unknown} entry
 * @returns {Status[]}
 */
function endingsIn(entry) {
  const { status, others } = fieldsOf(entry);
  return [status, others].flat().filter(Boolean);
}

/**
 * Store how the games in a position's save have ended.
 * @param {Match} match
 * @param {Position} position
 * @returns {Promise<{isNew: boolean, written: Promise<boolean> | true}>} whether one more game has
 *   ended, and whether storage took the entry
 */
export function noteResult(match, { ended, otherEndings: others }) {
  const record = new OpenRecord(RESULT_PREFIX + placeOf(match), { queue: noting });
  return record.edit(async () => {
    const stored = (await record.open()) ?? null;
    const { entry, how, isNew } = await engine.call("reversi.note_result", {
      stored,
      ended,
      others,
    });
    return { isNew, written: entry === stored || record.write(entry, how) };
  });
}

/** The rivals' cards are drawn before Python is up, so the stored endings are added up here. */
export class Results {
  /** @type {string[]} the ids of the player's own rivals */
  own = [];
  /** @type {Record<"results" | "saves" | "labels", Map<string, unknown>>} */
  #stored;

  constructor(results = new Map(), saves = new Map(), labels = new Map()) {
    this.#stored = { results, saves, labels };
  }

  static async read() {
    const prefixes = [RESULT_PREFIX, `${KEYS.SAVE}reversi/`, `${KEYS.LABEL}${KEYS.SAVE}reversi/`];
    const [own, ...stored] = await Promise.all([readOwnRivals(), ...prefixes.map(readAll)]);
    return Object.assign(new Results(...stored), { own });
  }

  /** @param {(rival: string) => boolean} counts */
  against(counts) {
    const endings = [...this.#stored.results].flatMap(([place, entry]) => {
      const match = matchAt(place);
      const rival = match?.kind === "game" && rivalIn(match);
      return rival && counts(rival) ? endingsIn(entry) : [];
    });
    const ended = (/** @type {string} */ how) => endings.filter((each) => each === how).length;
    return { won: ended("won"), lost: ended("lost"), drawn: ended("drawn") };
  }

  /** @param {(match: Match) => boolean} wanted */
  unfinished(wanted) {
    return this.#games(wanted, false);
  }

  /** @returns {Match | undefined} the latest game that was played out against a rival */
  lastFinished() {
    return this.#games((match) => Boolean(rivalIn(match)), true)[0]?.match;
  }

  /**
   * @param {(match: Match) => boolean} wanted
   * @param {boolean} areOver
   * @returns {Unfinished[]} latest first
   */
  #games(wanted, areOver) {
    const { results, saves, labels } = this.#stored;
    const games = [...saves].flatMap(([place, save]) => {
      const match = matchAt(place);
      const isOver = Boolean(fieldsOf(results.get(place)).status);
      if (!match || !wanted(match) || isOver !== areOver) return [];
      const name = String(fieldsOf(labels.get(place)).name ?? "");
      return { match, name, edited: Number(fieldsOf(save).edited) || 0 };
    });
    return games.sort((one, other) => other.edited - one.edited);
  }
}
