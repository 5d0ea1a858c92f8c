// One step of Stealth's X-ray: a field with its numbers, the hearing limit, and a guard's choice.
import { centre, circle, STEPS, stroke, tiles } from "../../board/paint.js";
import { GOLD, TEAL } from "./figures.js";
import { fading, numbers, shade } from "./sound.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { Marks } from "../../generated/stealth" */

/**
 * @param {Marks} marks
 * @returns {import("./sound.js").Wave}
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
 * A line across each gap where the wave passes out of hearing.
 * @param {Pen} pen
 * @param {Size} size
 * @param {number[]} field
 * @param {number} limit
 */
function hearingLimit(pen, size, field, limit) {
  pen.beginPath();
  field.forEach((steps, cell) => {
    const [x, y] = centre(size, cell);
    for (const [dx, dy] of steps === limit ? STEPS : []) {
      const onBoard = x + dx > 0 && x + dx < size.width;
      if (!onBoard || field[cell + dx + dy * size.width] !== limit + 1) continue;
      pen.moveTo(x + dx / 2 - dy * 0.42, y + dy / 2 - dx * 0.42);
      pen.lineTo(x + dx / 2 + dy * 0.42, y + dy / 2 + dx * 0.42);
    }
  });
  stroke(pen, TEAL, 0.08);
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
