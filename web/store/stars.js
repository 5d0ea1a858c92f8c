// A glance at a save. The engine checks it whole when its level is opened.
import { fieldsOf } from "./records.js";

/**
 * @param {unknown} save
 * @returns {Map<string, number>} the stars won on each board that the level has had
 */
export function starsByBoard(save) {
  const boards = Object.entries(fieldsOf(save).boards ?? {});
  return new Map(
    boards.map(([name, board]) => [name, [1, 2, 3].includes(board?.stars) ? board.stars : 0]),
  );
}

/** @param {unknown} save */
export const holdsWin = (save) => [...starsByBoard(save).values()].some(Boolean);
