// This module darkens a board, except for pools of light round its lamps.
import { blankPen, sprite } from "../layer.js";
import { extent } from "../layout.js";
import { glow, moreContrast, scaled } from "../paint.js";
import { blended, slab } from "../shapes.js";

/** @import { Pen, Point, Size } from "../paint.js" */
/** @typedef {[place: Point, colour: string, radius: number, strength: number]} Lamp */

/** This is the light map's pixels per cell. Light is soft, so a few are enough. */
const PIXELS = 16;
const map = document.createElement("canvas");

/**
 * Darken what has been drawn so far. Away from the lamps, white becomes the colour `dark`.
 * @type {(pen: Pen, size: Size, dark: string, lamps: Lamp[]) => void}
 */
export function lightBy(pen, size, dark, lamps) {
  if (moreContrast.matches) return;
  const [width, height] = extent(size);
  const own = blankPen(map, Math.ceil(width * PIXELS), Math.ceil(height * PIXELS));
  own.scale(map.width / width, map.height / height);
  slab(own, [0, 0, width, height], dark);
  own.globalCompositeOperation = "lighter";
  for (const [place, colour, radius, strength] of lamps) {
    own.globalAlpha = strength;
    scaled(own, place, radius, () =>
      sprite(own, `lamp ${colour}`, (lamp) => glow(lamp, colour, 1, 1), 1),
    );
  }
  blended(pen, "multiply", () => pen.drawImage(map, 0, 0, width, height));
}
