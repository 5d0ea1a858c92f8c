// This module draws simple shapes in one call each. The figures and the scenery are made of them.
import { box, fill, INK, path, stroke, TURN } from "./paint.js";

/** @import { Pen, Point } from "./paint.js" */
/** @typedef {string | CanvasGradient} Paint */

/** @type {(pen: Pen, x: number, y: number, across: number, down: number, paint: Paint) => void} */
export function oval(pen, x, y, across, down, paint) {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, TURN);
  fill(pen, paint);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, paint: Paint) => void} */
export const disc = (pen, x, y, radius, paint) => oval(pen, x, y, radius, radius, paint);

/**
 * Fill a rectangle, given as its left, top, width and height.
 * @type {(pen: Pen, bounds: [number, number, number, number], paint: Paint, radius?: number) => void}
 */
export function slab(pen, bounds, paint, radius = 0) {
  pen.fillStyle = paint;
  if (!radius) return pen.fillRect(...bounds);
  box(pen, bounds, radius);
  pen.fill();
}

/** @type {(pen: Pen, points: number[], paint: Paint) => void} */
export function polygon(pen, points, paint) {
  path(pen, points);
  fill(pen, paint);
}

/** @type {(pen: Pen, points: number[], paint: Paint, width: number, dashes?: number[]) => void} */
export function line(pen, points, paint, width, dashes) {
  path(pen, points, false);
  stroke(pen, paint, width, dashes);
}

/** @type {Map<string, Path2D>} */
const parsed = new Map();

/** @param {string | Path2D} outline SVG path data is read once, so it must be a constant */
function pathOf(outline) {
  if (typeof outline !== "string") return outline;
  if (!parsed.has(outline)) parsed.set(outline, new Path2D(outline));
  return /** @type {Path2D} */ (parsed.get(outline));
}

/** @type {(pen: Pen, outline: string | Path2D, paint: Paint) => void} */
export function shape(pen, outline, paint) {
  pen.fillStyle = paint;
  pen.fill(pathOf(outline));
}

/**
 * Stroke a path, which may be given as SVG path data.
 * @type {(pen: Pen, outline: string | Path2D, paint: Paint, width: number, dashes?: number[]) => void}
 */
export function curve(pen, outline, paint, width, dashes = []) {
  Object.assign(pen, { strokeStyle: paint, lineWidth: width }).setLineDash(dashes);
  pen.stroke(pathOf(outline));
}

/**
 * Fill a shape and give it a dark edge, so that it stands out on any ground.
 * @type {(pen: Pen, outline: string | Path2D, paint: Paint) => void}
 */
export function edged(pen, outline, paint) {
  curve(pen, outline, `${INK}cc`, 0.05);
  shape(pen, outline, paint);
}

/** @type {(pen: Pen, from: Point, to: Point, ...colours: string[]) => CanvasGradient} */
export function gradient(pen, from, to, ...colours) {
  const made = pen.createLinearGradient(...from, ...to);
  for (const [index, colour] of colours.entries())
    made.addColorStop(index / (colours.length - 1), colour);
  return made;
}

/** @param {Pen} pen */
export const shadow = (pen, radius = 0.3, y = 0.34) =>
  oval(pen, 0, y, radius, radius / 3, "#00000060");

/**
 * Call `draw` with the pen clipped to an outline.
 * @type {(pen: Pen, outline: string | Path2D, draw: () => void) => void}
 */
export function within(pen, outline, draw) {
  pen.save();
  pen.clip(pathOf(outline));
  draw();
  pen.restore();
}

/** @type {(pen: Pen, mode: GlobalCompositeOperation, draw: () => void) => void} */
export function blended(pen, mode, draw) {
  pen.save();
  pen.globalCompositeOperation = mode;
  draw();
  pen.restore();
}

/**
 * Return a number from 0 to 1 that looks random and depends only on the arguments. With it, detail
 * can vary from cell to cell and stay the same each time that it is drawn.
 * @param {number} seed
 */
export function chance(seed, salt = 0) {
  let mixed = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}
