// This module has the colours that the looks share, and draws the letters of coloured light. Such
// light always carries its letters, so that hue is never the only sign.
import { centredText, INK, scaled } from "../paint.js";
import { slab } from "../shapes.js";

/** @import { Pen, Point } from "../paint.js" */

export const AMBER = "#ffc857";
export const TEAL = "#6fe3d2";

/** This is the engine's number for white light. */
export const WHITE = 7;

/**
 * This array is indexed by the engine's number for a colour: the sum of red 1, green 2 and blue 4.
 */
export const HUES = [
  "",
  "#ff6a5e",
  "#52e087",
  "#f4f06a",
  "#5fa8ff",
  "#f08cff",
  "#6ceaf0",
  "#ffffff",
];

/** @param {number} colour */
const primaries = (colour) => [1, 2, 4].filter((primary) => colour & primary);

/**
 * Draw a row of small tiles lettered R, G or B, one for each primary in a colour of light.
 * @type {(pen: Pen, point: Point, colour: number, size: number) => void}
 */
export function letters(pen, [x, y], colour, size) {
  const each = primaries(colour);
  const left = x - (each.length * size) / 2;
  slab(pen, [left - 0.02, y - size / 2 - 0.02, each.length * size + 0.04, size + 0.04], INK, 0.07);
  each.forEach((primary, index) => {
    scaled(pen, [left + (index + 0.5) * size, y], size, () => {
      slab(pen, [-0.47, -0.5, 0.94, 1], HUES[primary], 0.22);
      centredText(pen, "RGB"[primary >> 1], 0.86, INK);
    });
  });
}
