// This module draws beams and the things that make, turn and colour them. Each figure is drawn
// round the origin.
import { box, face, fill, glow, INK, showsDetail, stroke, TURN } from "../paint.js";
import { disc, edged, gradient, oval, polygon, slab } from "../shapes.js";
import { AMBER, HUES, letters } from "./colours.js";

/** @import { Pen } from "../paint.js" */

/** @param {string} tile */
export const mirrorAngle = (tile) => (tile === "/" ? -TURN / 8 : TURN / 8);

/**
 * Draw a mirror on its brass ring, turned to an angle in radians.
 * @param {Pen} pen
 * @param {number} angle
 */
export function mirror(pen, angle) {
  disc(pen, 0, 0.06, 0.31, "#00000066");
  disc(pen, 0, 0, 0.3, gradient(pen, [0, -0.3], [0, 0.3], "#d0a35a", "#74502a"));
  disc(pen, 0, 0, 0.24, "#17213c");
  pen.rotate(angle);
  box(pen, [-0.4, -0.068, 0.8, 0.136], 0.06);
  stroke(pen, `${INK}99`, 0.04);
  fill(pen, gradient(pen, [-0.4, 0], [0.4, 0], "#a9c6f0", "#ffffff", "#9dbbe8"));
}

const FACETS = /** @type {const} */ ([
  ["#efe2ff", -0.25, -0.32],
  ["#b995ff", 0.25, -0.32],
  ["#9468f0", -0.25, 0.32],
  ["#6a40cc", 0.25, 0.32],
]);

/** @param {Pen} pen */
export function splitter(pen) {
  glow(pen, "#a678ff", 0.58, 0.5);
  edged(pen, "M0-.32L.25 0L0 .32L-.25 0Z", "#9468f0");
  for (const [colour, x, y] of FACETS) polygon(pen, [0, 0, x, 0, 0, y], colour);
}

/**
 * Draw a brass lamp that shines towards a heading.
 * @param {Pen} pen
 * @param {number} heading
 */
export function lamp(pen, heading) {
  glow(pen, AMBER, 0.75, 0.55);
  face(pen, heading);
  edged(pen, "M-.2-.16H.04V.16H-.2Q-.3 0-.2-.16", "#96703a");
  edged(pen, "M0-.14L.25-.23V.23L0 .14Z", "#e0b362");
  slab(pen, [-0.14, -0.16, 0.04, 0.32], "#5e4420");
  oval(pen, 0.25, 0, 0.065, 0.225, "#fffbe0");
}

/**
 * Draw a pane of coloured glass in a brass rim. `primary` is 1 for red, 2 for green or 4 for blue.
 * @type {(pen: Pen, primary: number) => void}
 */
export function filter(pen, primary) {
  glow(pen, HUES[primary], 0.55, 0.4);
  slab(pen, [-0.27, -0.22, 0.54, 0.54], "#00000066", 0.12);
  slab(
    pen,
    [-0.27, -0.27, 0.54, 0.54],
    gradient(pen, [0, -0.3], [0, 0.3], "#d0a35a", "#74502a"),
    0.12,
  );
  letters(pen, [0, 0], primary, 0.4);
}

/**
 * These are the colour and width of each stroke of a beam, from wide and faint to narrow and
 * bright.
 */
const LAYERS = /** @type {[string, number][]} */ ([
  ["#ffc06010", 0.6],
  ["#ffc06018", 0.42],
  ["#ffb8402c", 0.27],
  ["#ffb83d55", 0.16],
  ["#ffc857", 0.085],
  ["#fff8e0", 0.032],
]);

/** @type {(hue: string) => [string, number][]} */
const tinted = (hue) => [
  ...LAYERS.slice(0, -1).map(
    /** @returns {[string, number]} */ ([paint, width]) => [hue + paint.slice(7), width],
  ),
  ["#ffffffb0", 0.02],
];

/**
 * Stroke the pen's current path as a glowing beam.
 * @param {Pen} pen
 * @param {string} [hue] as `#rrggbb`; without one the beam is plain lamplight
 */
export function strokeBeam(pen, hue) {
  const layers = hue ? tinted(hue) : LAYERS;
  for (const [paint, width] of layers.slice(showsDetail(pen) ? 0 : 2)) stroke(pen, paint, width);
}
