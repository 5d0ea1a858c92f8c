// This module has the colours of Tactics' two sides, and reads a unit's action from a move's
// events.

/** @import { GameEvent, Impact, Moved, Picture, Struck } from "../../generated/tactics" */
/** @typedef {import("../../types").Scene<Picture>} Scene */
/** @typedef {Pick<Moved, "unit" | "route"> & Partial<Pick<Struck, "target" | "dealt" | "taken">> & {impact?: Impact, key?: string}} Action */

export const FRIEND = "#62adff";
export const FOE = "#ff9a76";
export const GOLD = "#ffd479";
export const WHITE = "#f2f6ff";

/**
 * Return the walk and the blow or impact that some events report, as one action, or undefined if no unit
 * moved.
 * @param {GameEvent[]} [events]
 * @returns {Action | undefined}
 */
export function actionIn(events = []) {
  const walk = events.find((event) => "route" in event);
  const collision = events.find((event) => "impact" in event);
  if (collision) return { route: walk?.route ?? [collision.impact.path[0]], ...collision };
  return walk && { ...walk, ...events.find((event) => "target" in event) };
}

/**
 * Return how much health a unit loses in an impact, or in a blow and its counterblow.
 * @param {Action | import("../../generated/tactics").Intent} action
 * @param {{id: number}} unit
 */
export function lossIn({ unit: striker, target, dealt = 0, taken = 0, impact }, { id }) {
  if (impact) return impact.losses.find(([loser]) => loser === id)?.[1] ?? 0;
  return id === striker ? taken : id === target ? dealt : 0;
}
