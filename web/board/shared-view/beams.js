// This module draws the beams of an arrangement.
import { neighbours } from "../layout.js";
import { strokeBeam } from "../looks/optics.js";
import { at, between, centre, glow, INK, path, stroke, trail } from "../paint.js";
import { arrangementOf } from "./arrangement.js";

/** @import { Pen, Point } from "../paint.js" */
/** @import { Ray } from "./arrangement.js" */
/** @import { Scene } from "./view.js" */

/**
 * Return any opaque CSS colour as `#rrggbb`, or undefined if the browser does not know it.
 * @type {(pen: Pen, colour: string | undefined) => string | undefined}
 */
export function hueOf(pen, colour) {
  // A canvas ignores a colour that it cannot read, and gives back the others in a standard form.
  pen.fillStyle = "transparent";
  pen.fillStyle = colour ?? "";
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}

/**
 * Return the point at which a ray stops. That is its last cell's centre, except that it stops at
 * the side of a wall, and that a beam runs on to a wall or the board's edge that is just ahead.
 * @type {(scene: Scene, ray: Ray) => Point}
 */
function endOf(scene, { cells, isLast }) {
  const { looks } = arrangementOf(scene);
  const last = cells[cells.length - 1];
  if (cells.length < 2) return centre(scene, last);
  const previous = cells[cells.length - 2];
  /** @param {number} cell */
  const isBlocked = (cell) => cell < 0 || looks[cell].some(({ isSolid }) => isSolid);
  if (isBlocked(last)) return between(scene, previous, last, 0.5);
  const ahead = neighbours(scene, last)[neighbours(scene, previous).indexOf(last)];
  const isCaught = looks[last].some(({ layer, isClear }) => layer === "figure" && !isClear);
  return between(scene, previous, last, isLast && !isCaught && isBlocked(ahead) ? 1.5 : 1);
}

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawBeams(pen, scene) {
  for (const ray of arrangementOf(scene).rays) {
    const points = ray.cells.slice(0, -1).flatMap((cell) => centre(scene, cell));
    const [x, y] = endOf(scene, ray);
    // A path of no length is not drawn, so a beam on one cell gets a little length, and is a dot.
    path(pen, [...points, x, y, x + 0.001, y], false);
    stroke(pen, `${INK}50`, 0.15);
    strokeBeam(pen, hueOf(pen, ray.colour));
  }
}

/**
 * Return the steps from cell to cell that beams take in one scene and not in another, in order.
 * @type {(scene: Scene, other: Scene) => [from: number, to: number][]}
 */
export function newSteps(scene, other) {
  /** @type {(of: Scene) => Map<string, [number, number]>} */
  const stepsIn = (of) =>
    new Map(
      arrangementOf(of).rays.flatMap(({ cells }) =>
        cells.slice(1).map((to, nth) => [`${cells[nth]} ${to}`, [cells[nth], to]]),
      ),
    );
  const known = stepsIn(other);
  return [...stepsIn(scene)].filter(([key]) => !known.has(key)).map(([, step]) => step);
}

/**
 * Draw in dashes the light that another scene has and this one lacks.
 * @type {(pen: Pen, scene: Scene, next: Scene) => void}
 */
export function drawComingBeams(pen, scene, next) {
  for (const step of newSteps(next, scene)) {
    trail(pen, scene, step);
    stroke(pen, `${INK}80`, 0.1, [0.1, 0.15]);
    stroke(pen, "#fff3d1", 0.055, [0.1, 0.15]);
  }
}

/**
 * Draw a spark that runs along some steps of a beam, `share` of the way through them.
 * @type {(pen: Pen, scene: Scene, steps: [number, number][], share: number) => void}
 */
export function drawSpark(pen, scene, steps, share) {
  const gone = share * steps.length;
  const step = steps[Math.floor(gone)];
  if (step) at(pen, between(scene, ...step, gone % 1), () => glow(pen, "#fff1c9", 0.42, 0.95));
}
