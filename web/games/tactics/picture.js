// This module has the colours of Tactics' two sides, and reads a unit's action from a move's
// events.

/** @import { GameEvent, Moved, Picture, Struck } from "../../generated/tactics" */
/** @typedef {import("../../types").Scene<Picture>} Scene */
/** @typedef {Pick<Moved, "unit" | "route"> & Partial<Pick<Struck, "target" | "dealt" | "taken">>} Action */

export const FRIEND = "#62adff";
export const FOE = "#ff9a76";
export const GOLD = "#ffd479";
export const WHITE = "#f2f6ff";

/**
 * Return the walk and the blow that some events report, as one action, or undefined if no unit
 * moved.
 * @param {GameEvent[]} [events]
 * @returns {Action | undefined}
 */
export function actionIn(events = []) {
  const walk = events.find((event) => "route" in event);
  return walk && { ...walk, ...events.find((event) => "target" in event) };
}
