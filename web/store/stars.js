// A glance at a save. The engine checks it whole when its level is opened.

/**
 * @param {string | undefined} save
 * @returns {Map<string, number>} the stars won on each board that the level has had
 */
export function starsByBoard(save) {
  try {
    const boards = Object.entries(JSON.parse(save ?? "").boards);
    return new Map(
      boards.map(([board, { stars }]) => [board, [1, 2, 3].includes(stars) ? stars : 0]),
    );
  } catch {
    return new Map();
  }
}

/** @param {string | undefined} save */
export const holdsWin = (save) => [...starsByBoard(save).values()].some(Boolean);
