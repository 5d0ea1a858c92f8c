// This module draws Light's X-ray, which traces the light step by step. Rays keep to the right of a
// cell's middle, so two that run opposite ways both show.

import { AMBER, HUES, letters, WHITE } from "../../board/looks/colours.js";
import {
  at,
  centre,
  centredText,
  circle,
  DANGER,
  face,
  fill,
  INK,
  path,
  pointer,
  STEPS,
  stroke,
  tiles,
} from "../../board/paint.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { Marks, Ray } from "../../generated/light" */

const LANE = 0.11;
const QUEUED = "#8fe3ff";

/**
 * Call `draw` with the pen moved and turned to the line along which a ray is drawn.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Ray} ray
 * @param {() => void} draw as if the ray left the origin heading east
 */
function inLane(pen, size, ray, draw) {
  at(pen, centre(size, ray.from), () => {
    face(pen, ray.heading);
    pen.translate(0, LANE);
    draw();
  });
}

/**
 * Draw the arrow of a ray that has been traced, with an end that shows what became of it.
 * @param {Pen} pen
 * @param {Ray} ray
 * @param {string} colour
 */
function taken(pen, { outcome }, colour) {
  const end = { escapes: 0.38, repeats: 0.5 }[outcome] ?? 0.6;
  path(pen, [0.2, 0, end, 0], false);
  stroke(pen, INK, 0.09);
  stroke(pen, colour, 0.045);
  if (outcome === "repeats") {
    circle(pen, 0.15, end);
    fill(pen, DANGER);
    for (const slant of [-0.06, 0.06]) {
      path(pen, [end - 0.06, slant, end + 0.06, -slant], false);
      stroke(pen, INK, 0.045);
    }
  } else {
    if (outcome === "escapes") path(pen, [end, -0.09, end, 0.09], false);
    else path(pen, [end - 0.04, -0.095, end + 0.14, 0, end - 0.04, 0.095]);
    stroke(pen, outcome === "escapes" ? colour : INK, 0.045);
    fill(pen, colour);
  }
}

/**
 * Return those of some cells that the X-ray has reached by its present step, and to which no later
 * step adds a colour.
 * @param {number[]} cells
 * @param {{steps: {marks: Marks}[], index: number}} xray
 */
export function tracedSoFar(cells, { steps, index }) {
  const rays = steps.map(({ marks }) => marks.ray);
  const reached = new Set(rays.slice(0, index + 1).map((ray) => ray?.to));
  for (const ray of rays.slice(index + 1)) if (ray?.outcome === "tints") reached.delete(ray.to);
  return cells.filter((cell) => reached.has(cell));
}

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {Marks[]} steps
 * @param {number} index
 */
export function drawXray(pen, size, steps, index) {
  const { ray: now, waiting } = steps[index];
  /** @type {(from: number, to: number) => Ray[]} */
  const rays = (from, to) => steps.slice(from, to).flatMap(({ ray }) => ray ?? []);
  if (now) {
    tiles(pen, size, [now.outcome === "escapes" ? now.from : now.to]);
    stroke(pen, now.outcome === "repeats" ? DANGER : "#ffffff", 0.035);
  }
  for (const ray of rays(0, index + 1)) {
    const hue = ray.colour === WHITE ? AMBER : HUES[ray.colour];
    inLane(pen, size, ray, () => taken(pen, ray, ray === now ? "#ffffff" : hue));
    if (ray.colour === WHITE) continue;
    const [[x, y], [dx, dy]] = [centre(size, ray.from), STEPS[ray.heading]];
    letters(pen, [x + dx / 2 - dy * 0.3, y + dy / 2 + dx * 0.3], ray.colour, 0.14);
  }
  rays(index + 1, index + 1 + waiting).forEach((ray, place) => {
    const [x, y] = centre(size, ray.from);
    const [dx, dy] = STEPS[ray.heading];
    at(pen, [x + dx * 0.32 - dy * LANE, y + dy * 0.32 + dx * LANE], () => {
      pointer(pen, ray.heading, 0.17, QUEUED);
      centredText(pen, place + 1, 0.24, INK);
    });
  });
}
