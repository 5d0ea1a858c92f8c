// The colours of the two sides, and the action that a move's events tell of.

/** @import { GameEvent, Moved, Picture, Struck } from "../../generated/tactics" */
/** @typedef {import("../../types").Scene<Picture>} Scene */
/** @typedef {Pick<Moved, "unit" | "route"> & Partial<Pick<Struck, "target" | "dealt" | "taken">>} Action */

export const FRIEND = "#62adff";
export const FOE = "#ff9a76";
export const GOLD = "#ffd479";
export const WHITE = "#f2f6ff";

/**
 * A unit's walk and its blow, if these events tell of one.
 * @param {GameEvent[]} [events]
 * @returns {Action | undefined}
 */
export function actionIn(events = []) {
  const walk = events.find((event) => "route" in event);
  return walk && { ...walk, ...events.find((event) => "target" in event) };
}
