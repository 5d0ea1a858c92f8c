// This module draws short animated effects. Each takes `share`, how far it has got from 0 to 1, and
// draws nothing at either end.
import { at, circle, easeOut, glow, hump, phase, stroke, TURN } from "../paint.js";
import { chance, shape } from "../shapes.js";

/** @import { Pen, Point } from "../paint.js" */

const STAR = "M0-1Q.15-.15 1 0Q.15 .15 0 1Q-.15 .15-1 0Q-.15-.15 0-1";

/** @type {(pen: Pen, point: Point, colour: string, share: number, reach?: number) => void} */
export function ring(pen, point, colour, share, reach = 0.75) {
  if (share <= 0 || share >= 1) return;
  at(pen, point, () => {
    pen.globalAlpha *= 1 - easeOut(share);
    circle(pen, 0.35 + reach * easeOut(share));
    stroke(pen, colour, 0.07);
  });
}

/** @type {(pen: Pen, point: Point, size: number, colour: string) => void} */
export function star(pen, point, size, colour) {
  at(pen, point, () => {
    pen.scale(size, size);
    shape(pen, STAR, colour);
  });
}

/**
 * Draw sparks that fly out from a point, sink and fade.
 * @type {(pen: Pen, point: Point, colour: string, share: number, reach?: number, count?: number) => void}
 */
export function sparks(pen, [x, y], colour, share, reach = 0.8, count = 10) {
  if (share <= 0 || share >= 1) return;
  for (let spark = 0; spark < count; spark++) {
    const angle = (TURN * (spark + chance(spark))) / count;
    const out = reach * easeOut(share) * (0.55 + 0.45 * chance(spark, 1));
    const sunk = 0.3 * reach * share ** 2;
    const size = (0.07 + 0.06 * chance(spark, 2)) * (1 - share ** 2);
    star(pen, [x + out * Math.cos(angle), y + out * Math.sin(angle) + sunk], size, colour);
  }
}

/**
 * Draw a flash at a point, with rings that spread from it.
 * @type {(pen: Pen, point: Point, colour: string, share: number) => void}
 */
export function flare(pen, point, colour, share) {
  if (share <= 0 || share >= 1) return;
  at(pen, point, () => glow(pen, colour, 1, 0.9 * hump(easeOut(share))));
  for (const delay of [0, 0.15, 0.3]) ring(pen, point, colour, phase(share, 0.7, delay), 1.4);
}
