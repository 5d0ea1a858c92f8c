// How each of Reversi's tiles is drawn, and the table under them.
import { sprite } from "../../board/layer.js";
import { at, circle, fill, glow, moreContrast, stroke } from "../../board/paint.js";
import { seams } from "../../board/scenery/ground.js";
import { blended, curve, disc, gradient, slab } from "../../board/shapes.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/reversi";

/** @import { Pen, Size } from "../../board/paint.js" */

/** @type {(shine: string, shade: string, rim: string) => (pen: Pen) => void} */
const stone = (shine, shade, rim) => (pen) =>
  sprite(pen, shade, (own) => {
    disc(own, 0.03, 0.075, 0.4, "#00000066");
    disc(own, 0, 0.035, 0.39, rim);
    circle(own, 0.39);
    fill(own, gradient(own, [-0.15, -0.4], [0.15, 0.4], shine, shade));
    if (moreContrast.matches) stroke(own, "#ffffff", 0.025);
    curve(own, "M-.29-.1A.31 .31 0 0 1 -.02-.31", "#fff4dc59", 0.035);
  });

/** @type {Record<string, ((pen: Pen) => void) | null>} */
export const TILES = byCharacter(TILE_NAMES, {
  empty: null,
  black: stone("#454c60", "#0b0d16", "#04050a"),
  white: stone("#ffffff", "#dcd5c4", "#948e80"),
});

/**
 * Felt under a lamp, tinted by the hour.
 * @type {(pen: Pen, size: Size, weather: import("../../board/scenery/weather.js").Weather) => void}
 */
export function felt(pen, size, { cast }) {
  const shade = pen.createRadialGradient(3.6, 3.2, 0.5, 4, 4, 6.2);
  shade.addColorStop(0, "#23794e");
  shade.addColorStop(1, "#0e3d29");
  slab(pen, [0, 0, 8, 8], shade);
  if (!moreContrast.matches) {
    at(pen, [3.6, 3.2], () => glow(pen, "#ffdc8c", 4.6, 0.2));
    blended(pen, "overlay", () => slab(pen, [0, 0, 8, 8], gradient(pen, [0, 0], [8, 8], ...cast)));
  }
  seams(pen, size, "#000f08a6", 0.03);
  for (const x of [2, 6]) for (const y of [2, 6]) disc(pen, x, y, 0.07, "#04180e");
}
