// Light's figures, each drawn round the origin.
import {
  at,
  box,
  centredText,
  circle,
  DANGER,
  face,
  fill,
  glow,
  INK,
  stroke,
  TURN,
} from "../../board/paint.js";
import { curve, disc, edged, gradient, oval, polygon, shape, slab } from "../../board/shapes.js";
import { HUES, letters } from "./colours.js";

/** @import { Pen } from "../../board/paint.js" */

export const AMBER = "#ffc857";

/** @param {string} tile */
export const mirrorAngle = (tile) => (tile === "/" ? -TURN / 8 : TURN / 8);

/**
 * A glass on a brass ring.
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

/**
 * Where a mirror would stand.
 * @param {Pen} pen
 * @param {number} angle
 */
export function ghostMirror(pen, angle) {
  circle(pen, 0.44);
  stroke(pen, "#ffffff", 0.03);
  pen.rotate(angle);
  box(pen, [-0.38, -0.068, 0.76, 0.136], 0.068);
  fill(pen, `${INK}aa`);
  stroke(pen, "#ffffff", 0.025, [0.05, 0.055]);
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
 * A brass lamp.
 * @param {Pen} pen
 * @param {number} heading
 */
export function source(pen, heading) {
  glow(pen, AMBER, 0.75, 0.55);
  face(pen, heading);
  edged(pen, "M-.2-.16H.04V.16H-.2Q-.3 0-.2-.16", "#96703a");
  edged(pen, "M0-.14L.25-.23V.23L0 .14Z", "#e0b362");
  slab(pen, [-0.14, -0.16, 0.04, 0.32], "#5e4420");
  oval(pen, 0.25, 0, 0.065, 0.225, "#fffbe0");
}

/**
 * A sea bird. Woken, it lifts its head and cries out.
 * @type {(pen: Pen, isWoken: boolean) => void}
 */
export function sleeper(pen, isWoken) {
  if (isWoken) glow(pen, DANGER, 0.6, 0.7);
  oval(pen, 0.02, 0.23, 0.34, 0.09, "#a0ccff30");
  edged(pen, "M-.25 .12Q-.22-.09 0-.07Q.18-.07 .38-.06Q.26 .25 0 .25Q-.21 .25-.25 .12", "#e6ecf8");
  shape(
    pen,
    isWoken ? "M-.04 .07Q.06-.3 .36-.26Q.3 .08-.04 .07" : "M-.06 .05Q.12-.05 .32 0Q.14 .2-.06 .05",
    "#8d9dbe",
  );
  if (isWoken) slab(pen, [-0.23, -0.2, 0.13, 0.26], "#e6ecf8", 0.05);
  at(pen, [-0.17, isWoken ? -0.24 : -0.07], () => {
    disc(pen, 0, 0, 0.115, "#f6f9ff");
    polygon(pen, [-0.1, -0.02, -0.22, isWoken ? -0.05 : 0.05, -0.08, 0.06], "#f2b04a");
    if (isWoken) disc(pen, -0.015, -0.015, 0.03, INK);
    else curve(pen, "M-.055-.01Q-.02 .03 .025-.01", INK, 0.022);
  });
  if (isWoken) return at(pen, [0.08, -0.34], () => centredText(pen, "!", 0.32, DANGER, INK));
  at(pen, [0.1, -0.23], () => centredText(pen, "z", 0.2, "#c9d6f2"));
  at(pen, [0.25, -0.34], () => centredText(pen, "z", 0.15, "#c9d6f2"));
}

/**
 * A pane of glass in a brass frame.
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
