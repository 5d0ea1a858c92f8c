// Reads stars and wins from the saves, for the level lists. It does not validate them: the engine
// does that when a level is opened.
import { fieldsOf } from "./entries.js";

/** @typedef {{game: string, name: string, board: string, chapter?: object | null, isEncore?: boolean}} Listed */

const OPEN_AHEAD = 3;

/**
 * Return a level's address, `game/name`, which identifies it in storage keys.
 * @param {{game: string, name: string}} level
 */
export const addressOfLevel = ({ game, name }) => `${game}/${name}`;

/** @param {unknown} save */
function starsIn(save) {
  const boards = Object.entries(fieldsOf(save).boards ?? {});
  return new Map(
    boards.map(([name, board]) => [name, [1, 2, 3].includes(board?.stars) ? board.stars : 0]),
  );
}

/** @param {unknown} save */
const holdsWin = (save) => [...starsIn(save).values()].some(Boolean);

export class Progress {
  /**
   * @param {Map<string, unknown>} saves
   * @param {{key: string}} [warning] a message for the player if storage could not be read, so that
   *   `saves` holds only this visit's games
   */
  constructor(saves = new Map(), warning = undefined) {
    this.saves = saves;
    this.warning = warning;
  }

  /**
   * Return the stars won on a level, by the fingerprint of its board. A level has several
   * fingerprints if a release has changed its board.
   * @param {string} address
   * @returns {Map<string, number>}
   */
  starsByBoard(address) {
    return starsIn(this.saves.get(address));
  }

  /** @param {string} address */
  everWon(address) {
    return holdsWin(this.saves.get(address));
  }

  /** @param {number} levels */
  hasWon(levels) {
    let won = 0;
    return [...this.saves.values()].some((save) => holdsWin(save) && ++won >= levels);
  }

  /**
   * Return each level's stars, and whether it has been won (`passed`) and is unlocked (`isOpen`). A
   * level whose board changed after a win is passed but has no stars. The first few unsolved levels
   * are unlocked, as are a chapter's first, one after a win, and one that was begun.
   * @template {Listed} Level
   * @param {Level[]} levels
   * @returns {{level: Level, stars: number, changed: boolean, passed: boolean, isOpen: boolean}[]}
   */
  standings(levels) {
    let [unsolved, followsWin] = [0, false];
    return levels.map((level) => {
      const address = addressOfLevel(level);
      const stars = this.starsByBoard(address).get(level.board) ?? 0;
      const passed = this.everWon(address);
      if (!passed) unsolved += 1;
      const isOpen =
        unsolved <= OPEN_AHEAD || followsWin || Boolean(level.chapter) || this.saves.has(address);
      followsWin = passed;
      return { level, stars, changed: passed && !stars, passed, isOpen };
    });
  }

  /**
   * Return the other levels that have no stars yet, in the order in which the Next button visits
   * them: onwards from `won`, wrapping round to the start. Encores (bonus levels after the ending)
   * come first if `won` is one, and otherwise last.
   * @template {Listed} Level
   * @param {Level[]} levels
   * @param {Level} won
   */
  leftAfter(levels, won) {
    const index = levels.indexOf(won);
    const left = this.standings([...levels.slice(index + 1), ...levels.slice(0, index)])
      // A pack may list the same board twice. The two share a save, so winning one wins both.
      .filter(({ level, stars }) => !stars && addressOfLevel(level) !== addressOfLevel(won))
      .map(({ level }) => level);
    const isOwnSide = (/** @type {Level} */ { isEncore }) => isEncore === won.isEncore;
    return [...left.filter(isOwnSide), ...left.filter((level) => !isOwnSide(level))];
  }

  /**
   * Return the level that the Next button opens after `won`, or undefined for the pack's ending.
   * @template {Listed} Level
   * @param {Level[]} levels
   * @param {Level} won
   * @param {boolean} isFirstWin
   */
  nextAfter(levels, won, isFirstWin) {
    const unwon = this.leftAfter(levels, won).at(0);
    if (unwon && unwon.isEncore === won.isEncore) return unwon;
    const following = levels.at(levels.indexOf(won) + 1);
    const isLast = !following || following.isEncore !== won.isEncore;
    if (!won.isEncore && (isFirstWin || isLast)) return undefined;
    // With nothing left to win, the player is going through the levels again, in order.
    return unwon ?? (isFirstWin ? undefined : following);
  }

  /** @param {Listed[]} levels */
  totals(levels) {
    const won = this.standings(levels).filter(({ stars }) => stars);
    const stars = won.reduce((sum, standing) => sum + standing.stars, 0);
    const perfect = won.filter((standing) => standing.stars === 3).length;
    return { stars, perfect, won: won.length, levels: levels.length };
  }

  /** @param {string} prefix */
  unfinished(prefix) {
    return [...this.saves.keys()].find((key) => key.startsWith(prefix) && !this.everWon(key));
  }
}
