// What the lists show of the saves. The engine checks a save whole when its level is opened.
import { fieldsOf } from "./entries.js";

/** @typedef {{game: string, name: string, board: string, chapter?: object | null}} Listed */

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
  /** @param {Map<string, unknown>} saves */
  constructor(saves = new Map()) {
    this.saves = saves;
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
   * A level that a release has changed counts as passed, with its stars to be won again.
   * `wins` is how many more open it: the first few unsolved levels are open, and so is the first
   * of a chapter, one that follows a win, and one that has been begun.
   * @template {Listed} Level
   * @param {Level[]} levels
   * @returns {{level: Level, stars: number, changed: boolean, passed: boolean, wins: number}[]}
   */
  standings(levels) {
    let [unsolved, afterOpen] = [0, 0];
    return levels.map((level) => {
      const address = addressOfLevel(level);
      const stars = this.starsByBoard(address).get(level.board) ?? 0;
      const passed = this.everWon(address);
      if (!passed) unsolved += 1;
      const isOpen = Boolean(level.chapter) || this.saves.has(address);
      const wins = isOpen ? 0 : Math.max(0, Math.min(afterOpen, unsolved - OPEN_AHEAD));
      afterOpen = passed ? 0 : wins + 1;
      return { level, stars, changed: passed && !stars, passed, wins };
    });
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
