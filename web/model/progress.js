// What the lists show of the saves. The engine checks a save whole when its level is opened.
import { fieldsOf } from "./entries.js";

/** @typedef {{game: string, name: string, board: string, chapter?: object | null, isEncore?: boolean}} Listed */

const OPEN_AHEAD = 3;

/** @param {{game: string, name: string}} level @returns the address under which it is saved */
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
   * @param {{key: string}} [warning] why these are only the saves of this visit
   */
  constructor(saves = new Map(), warning = undefined) {
    this.saves = saves;
    this.warning = warning;
  }

  /**
   * @param {string} address
   * @returns {Map<string, number>} the stars won on each board that the level has had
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
   * Return how each level stands. A level that a release has changed counts as passed, with its
   * stars to be won again. The first few unsolved levels are open, and so is the first of a
   * chapter, one that follows a win, and one that has been begun.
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
   * Return the levels that are left to win once `won` is, in the order in which Next visits them:
   * onwards from it and then from the start, with its own side of the ending first.
   * @template {Listed} Level
   * @param {Level[]} levels
   * @param {Level} won
   */
  leftAfter(levels, won) {
    const index = levels.indexOf(won);
    const left = this.standings([...levels.slice(index + 1), ...levels.slice(0, index)])
      // A pack may list one board twice, and the two then share a save.
      .filter(({ level, stars }) => !stars && addressOfLevel(level) !== addressOfLevel(won))
      .map(({ level }) => level);
    const isOwnSide = (/** @type {Level} */ { isEncore }) => isEncore === won.isEncore;
    return [...left.filter(isOwnSide), ...left.filter((level) => !isOwnSide(level))];
  }

  /**
   * Return the level that Next leads to after a win, or undefined if it leads to the ending.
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
