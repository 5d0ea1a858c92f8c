// The shapes that `games/tactics` sends, and the colours of the two sides.

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {string} name of its cell
 * @property {number} at
 * @property {"player" | "enemy"} side
 * @property {string} kind
 * @property {number} hp
 * @property {number} fullHp
 * @property {boolean} guard
 * @property {boolean} spent
 * @property {[number, number][]} range cells and the points left there, nearest first
 * @property {number[]} threat
 */
/**
 * @typedef {object} Intent
 * @property {number} unit
 * @property {number[]} route
 * @property {number | null} target
 * @property {number | null} strikes the target's cell
 * @property {number} dealt
 * @property {boolean} fells
 * @property {number} taken from the counterblow
 */
/**
 * @typedef {object} Picture
 * @property {string} tiles
 * @property {number | null} flag
 * @property {string} goal
 * @property {Unit[]} units
 * @property {Intent[]} intents
 * @property {number[]} danger
 */
/** @typedef {import("../../types").Scene<Picture>} Scene */
/** @typedef {{unit: number, route: number[], target?: number, dealt?: number, taken?: number}} Deed */

export const FRIEND = "#62adff";
export const FOE = "#ff9a76";
export const GOLD = "#ffd479";
export const WHITE = "#f2f6ff";

/**
 * A unit's walk and its blow, if these events tell of one.
 * @param {import("../../types").Message[] | undefined} events
 */
export function deedIn(events = []) {
  const deed = Object.assign({}, ...events);
  return deed.route ? /** @type {Deed} */ (deed) : undefined;
}
