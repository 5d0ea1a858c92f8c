// The colours of the two sides, and the action that a move's events tell of.

/** @typedef {import("../../types").Scene<import("../../generated/tactics").Picture>} Scene */
/** @typedef {{unit: number, route: number[], target?: number, dealt?: number, taken?: number}} Action */

export const FRIEND = "#62adff";
export const FOE = "#ff9a76";
export const GOLD = "#ffd479";
export const WHITE = "#f2f6ff";

/**
 * A unit's walk and its blow, if these events tell of one.
 * @param {import("../../types").Message[] | undefined} events
 */
export function actionIn(events = []) {
  const action = Object.assign({}, ...events);
  return action.route ? /** @type {Action} */ (action) : undefined;
}
