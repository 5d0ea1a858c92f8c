// The stored matches, as the rivals' cards and pages show them. Those are drawn before Python has
// started, so the endings are added up here. The engine's constants say which matches count.
import { KEYS } from "../../../generated/frame";
import { COUNTED_KIND, RESULT_PREFIX } from "../../../generated/reversi";
import { fieldsOf } from "../../../model/entries.js";
import { readAll } from "../../../store/records.js";
import { watch } from "../../../ui/watch.js";
import { matchAt } from "../match/address.js";
import { readOwnRivals, rivalIn } from "../players.js";

/** @import { Match } from "../match/address.js" */

class Results {
  /** @type {string[]} the ids of the player's own rivals */
  own = [];
  /** @type {Record<"results" | "saves" | "labels", Map<string, unknown>>} the entries, by place */
  #stored;

  constructor(results = new Map(), saves = new Map(), labels = new Map()) {
    this.#stored = { results, saves, labels };
  }

  /**
   * Return how many games the player has won, lost and drawn against some rivals.
   * @param {(rival: string) => boolean} isWanted
   */
  against(isWanted) {
    const endings = [...this.#stored.results].flatMap(([place, entry]) => {
      const match = matchAt(place);
      const rival = match?.kind === COUNTED_KIND && rivalIn(match);
      const { status, others } = fieldsOf(entry);
      return rival && isWanted(rival) ? [status, others].flat() : [];
    });
    const ended = (/** @type {string} */ how) => endings.filter((each) => each === how).length;
    return { won: ended("won"), lost: ended("lost"), drawn: ended("drawn") };
  }

  /**
   * Return the saved matches that are unfinished, or with `areOver` finished, the latest first.
   * @param {(match: Match) => unknown} isWanted
   */
  matches(isWanted, { areOver = false } = {}) {
    const { results, saves, labels } = this.#stored;
    const found = [...saves].flatMap(([place, save]) => {
      const match = matchAt(place);
      const isOver = Boolean(fieldsOf(results.get(place)).status);
      if (!match || !isWanted(match) || isOver !== areOver) return [];
      const name = String(fieldsOf(labels.get(place)).name ?? "");
      return { match, name, edited: Number(fieldsOf(save).edited) || 0 };
    });
    return found.sort((one, other) => other.edited - one.edited);
  }
}

/** @param {import("../../../types").Host} host */
export const watchResults = (host) =>
  watch(host, new Results(), async () => {
    const prefixes = [RESULT_PREFIX, `${KEYS.SAVE}reversi/`, `${KEYS.LABEL}${KEYS.SAVE}reversi/`];
    const [own, ...stored] = await Promise.all([readOwnRivals(), ...prefixes.map(readAll)]);
    return Object.assign(new Results(...stored), { own });
  });
