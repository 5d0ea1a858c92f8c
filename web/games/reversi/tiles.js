// How each of Reversi's tiles is drawn.
import { circle, fill } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/reversi";

/** @import { Pen } from "../../board/paint.js" */

/** @type {(shine: string, rim: string) => (pen: Pen) => void} */
const disc = (shine, rim) => (pen) => {
  circle(pen, 0.39, 0, 0.035);
  fill(pen, "#00000059");
  const face = pen.createRadialGradient(-0.12, -0.15, 0.02, 0, 0, 0.42);
  face.addColorStop(0, shine);
  face.addColorStop(1, rim);
  circle(pen, 0.39);
  fill(pen, face);
};

/** @type {Record<string, ((pen: Pen) => void) | null>} */
export const TILES = byCharacter(TILE_NAMES, {
  empty: null,
  black: disc("#4b556b", "#0b0f19"),
  white: disc("#ffffff", "#cfd6e4"),
});
