// What the lists show of the saves. The engine checks a save whole when its level is opened.
import { fieldsOf } from "./entries.js";

/** @typedef {{name: string, board: string}} Listed */

const OPEN_AHEAD = 3;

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
   * @template {Listed} Level
   * @param {{id: string, levels: Level[]}} game
   * @returns {{level: Level, stars: number, changed: boolean, passed: boolean, open: boolean}[]}
   */
  standings(game) {
    let unsolved = 0;
    return game.levels.map((level) => {
      const address = `${game.id}/${level.name}`;
      const stars = this.starsByBoard(address).get(level.board) ?? 0;
      const passed = this.everWon(address);
      if (!passed) unsolved += 1;
      const open = this.saves.has(address) || unsolved <= OPEN_AHEAD;
      return { level, stars, changed: passed && !stars, passed, open };
    });
  }

  /** @param {{id: string, levels: Listed[]}} game */
  totals(game) {
    const won = this.standings(game).filter(({ stars }) => stars);
    const stars = won.reduce((sum, standing) => sum + standing.stars, 0);
    return { stars, won: won.length, levels: game.levels.length };
  }

  /** @param {string} prefix */
  unfinished(prefix) {
    return [...this.saves.keys()].find((key) => key.startsWith(prefix) && !this.everWon(key));
  }
}
