// What the lists show of the saves.
import { readAll } from "./records.js";
import { holdsWin, starsByBoard } from "./stars.js";

/** @import { Game, Level } from "../types" */

const OPEN_AHEAD = 3;

export class Progress {
  /** @param {Map<string, unknown>} saves */
  constructor(saves) {
    this.saves = saves;
  }

  static async read() {
    return new Progress(await readAll("save/"));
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
   * @param {Game} game
   * @returns {{level: Level, stars: number, changed: boolean, passed: boolean, open: boolean}[]}
   */
  standings(game) {
    let unsolved = 0;
    return game.levels.map((level) => {
      const address = `${game.id}/${level.name}`;
      const stars = starsByBoard(this.saves.get(address)).get(level.board) ?? 0;
      const passed = this.everWon(address);
      if (!passed) unsolved += 1;
      const open = this.saves.has(address) || unsolved <= OPEN_AHEAD;
      return { level, stars, changed: passed && !stars, passed, open };
    });
  }

  /** @param {Game} game */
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
