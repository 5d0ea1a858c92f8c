// This module draws a table for board games: green felt, and the black and white discs on it.
import { sprite } from "../layer.js";
import { extent } from "../layout.js";
import { at, circle, fill, glow, moreContrast, stroke } from "../paint.js";
import { seams } from "../scenery/ground.js";
import { blended, curve, disc, gradient, slab } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */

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

export const blackDisc = stone("#454c60", "#0b0d16", "#04050a");
export const whiteDisc = stone("#ffffff", "#dcd5c4", "#948e80");

/**
 * Cover the board with green felt under a lamp, tinted by the weather.
 * @type {(pen: Pen, size: Size, weather: import("../scenery/weather.js").Weather) => void}
 */
export function felt(pen, size, { cast }) {
  const [width, height] = extent(size);
  const [x, y, span] = [0.45 * width, 0.4 * height, Math.max(width, height)];
  const shade = pen.createRadialGradient(x, y, span / 16, width / 2, height / 2, 0.775 * span);
  shade.addColorStop(0, "#23794e");
  shade.addColorStop(1, "#0e3d29");
  slab(pen, [0, 0, width, height], shade);
  if (!moreContrast.matches) {
    at(pen, [x, y], () => glow(pen, "#ffdc8c", 0.575 * span, 0.2));
    const tint = gradient(pen, [0, 0], [width, height], ...cast);
    blended(pen, "overlay", () => slab(pen, [0, 0, width, height], tint));
  }
  seams(pen, size, "#000f08a6", 0.03);
}
