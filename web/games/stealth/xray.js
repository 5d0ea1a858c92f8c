// This module draws one step of Stealth's X-ray: each cell's distance, the limit of hearing, and
// the cells between which a guard chooses.

import { TEAL } from "../../board/looks/colours.js";
import { centre, circle, stroke, tiles } from "../../board/paint.js";
import { sides } from "../../board/regions.js";
import { curve } from "../../board/shapes.js";
import { GOLD } from "./marks.js";
import { fading, numbers, shade } from "./wave.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { Marks } from "../../generated/stealth" */

/**
 * @param {Marks} marks
 * @returns {import("./wave.js").Wave}
 */
function shownOf({ field = [], ring = 0 }) {
  return [...field.entries()].filter(([, steps]) => steps >= 0 && steps <= ring);
}

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {Marks} marks
 */
export function underXray(pen, size, marks) {
  const { ring, limit } = marks;
  shade(pen, size, shownOf(marks), (steps) => {
    if (limit === undefined) return 0.1;
    return steps > limit ? 0 : steps === ring ? 0.42 : fading(limit)(steps);
  });
}

/**
 * Draw a line across each side of a cell where the sound passes out of hearing.
 * @param {Pen} pen
 * @param {Size} size
 * @param {number[]} field
 * @param {number} limit
 */
function hearingLimit(pen, size, field, limit) {
  const heard = shownOf({ field, ring: limit }).map(([cell]) => cell);
  const gaps = sides(size, heard, (across) => field[across] > limit);
  curve(pen, gaps, TEAL, 0.08);
}

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {Marks} marks
 * @param {{at: number}[]} guards
 */
export function overXray(pen, size, marks, guards) {
  const { field = [], ring = 0, limit = Infinity, guard, stood, choices = [] } = marks;
  const shown = shownOf(marks);
  if (ring > limit) hearingLimit(pen, size, field, limit);
  if (guard !== undefined) {
    const { at } = guards[guard];
    const cell = stood ?? at;
    circle(pen, 0.52, ...centre(size, cell));
    stroke(pen, "#ffffff", 0.045);
    circle(pen, 0.52, ...centre(size, at));
    if (cell !== at) stroke(pen, "#ffffff", 0.03, [0.06, 0.12]);
  }
  choices.forEach((cell, place) => {
    tiles(pen, size, [cell]);
    stroke(pen, GOLD, place ? 0.035 : 0.07, place ? [0.08, 0.1] : []);
  });
  numbers(
    pen,
    size,
    shown.filter(([, steps]) => steps <= limit),
  );
  numbers(
    pen,
    size,
    shown.filter(([, steps]) => steps > limit),
    "#b4bfdc",
  );
}
