// How each game ended, one entry a game. Records are counted from these, so tabs cannot clash.
import { keep, readAllKept } from "../../store/kept.js";
import { readSaves } from "../../store/saves.js";
import { fixtureAt, placeOf, rivalIn } from "./players.js";

/** @import { Fixture } from "./players.js" */

const RESULT = "reversi/result/";
const VERSION = 1;

/**
 * A game that is taken back and ends again counts once, as it ended last.
 * @param {Fixture} fixture
 * @param {import("../../types").Status} status
 */
export function noteResult(fixture, status) {
  return keep(RESULT + placeOf(fixture), JSON.stringify({ version: VERSION, status }));
}

/** @param {string} entry */
function statusIn(entry) {
  try {
    return JSON.parse(entry).status;
  } catch {
    return undefined;
  }
}

export class Results {
  /** @param {{fixture: Fixture, status: string | undefined}[]} games */
  constructor(games = []) {
    this.games = games;
  }

  static async read() {
    const [saves, results] = await Promise.all([readSaves(), readAllKept(RESULT)]);
    const games = [...saves.keys()].flatMap((address) => {
      const fixture = fixtureAt(address.replace(/^reversi\//, ""));
      return fixture ? { fixture, status: statusIn(results.get(placeOf(fixture)) ?? "") } : [];
    });
    return new Results(games);
  }

  /** @param {(rival: string) => boolean} counts */
  against(counts) {
    const games = this.games.filter(({ fixture }) => {
      const rival = rivalIn(fixture);
      return fixture.kind === "game" && rival && counts(rival);
    });
    const ended = (/** @type {string} */ how) =>
      games.filter(({ status }) => status === how).length;
    return { won: ended("won"), lost: ended("lost"), drawn: ended("drawn") };
  }

  /** @param {(fixture: Fixture) => boolean} wanted */
  unfinished(wanted) {
    return this.games
      .filter(({ fixture, status }) => !status && wanted(fixture))
      .map(({ fixture }) => fixture);
  }
}
