// This module draws the marks, doors and treasures that the usual puzzles need and none of the six
// games has. Each is drawn round the origin, and a figure may stand on it.
import { at, circle, glow, INK, stroke, TURN } from "../paint.js";
import { curve, disc, edged, gradient, oval, shadow, shape, slab } from "../shapes.js";

/** @import { Pen } from "../paint.js" */

const GOLD = "#ffd66b";

/**
 * Draw the gold ring that marks where something belongs.
 * @param {Pen} pen
 */
export function mark(pen) {
  circle(pen, 0.33);
  stroke(pen, `${INK}70`, 0.11);
  stroke(pen, GOLD, 0.065);
  disc(pen, 0, 0, 0.115, `${INK}70`);
  disc(pen, 0, 0, 0.09, GOLD);
}

/** @param {Pen} pen */
export function door(pen) {
  edged(pen, "M-.4 .42V-.06a.4 .38 0 0 1 .8 0V.42Z", "#c3c0cc");
  edged(pen, "M-.29 .42V-.05a.29 .28 0 0 1 .58 0V.42Z", "#a8703f");
  curve(pen, "M-.1-.29V.4M.1-.29V.4", "#5e3c1c", 0.02);
  edged(pen, "M-.085-.04h.17v.26h-.17Z", GOLD);
  shape(pen, "M-.04 .05a.04 .04 0 1 1 .08 0L.02 .08L.035 .17h-.07L-.02 .08Z", INK);
}

/** @param {Pen} pen */
export function stairs(pen) {
  edged(pen, "M-.38-.38h.76v.76h-.76Z", "#10142a");
  ["#dcdfea", "#a9aec4", "#767c9c", "#474d70"].forEach((colour, step) => {
    slab(pen, [-0.35 + 0.175 * step, -0.35 + 0.13 * step, 0.16, 0.7 - 0.13 * step], colour);
  });
}

/** @param {Pen} pen */
export function spikes(pen) {
  slab(pen, [-0.42, -0.4, 0.84, 0.82], "#3c3446", 0.1);
  for (const [x, y] of [
    [-0.2, -0.06],
    [0.2, -0.06],
    [0, 0.12],
    [-0.24, 0.31],
    [0.24, 0.31],
  ]) {
    at(pen, [x, y], () => {
      edged(pen, "M-.1 0L0-.3L.1 0Q0 .06-.1 0", "#eef2fb");
      shape(pen, "M0-.3L.1 0L0 .03Z", "#8d97b8");
    });
  }
}

/** @param {Pen} pen */
export function portal(pen) {
  glow(pen, "#7c8cff", 0.7, 0.6);
  disc(pen, 0, 0, 0.42, "#141446");
  for (let arm = 0; arm < 6; arm++) {
    pen.rotate(TURN / 6);
    curve(pen, "M.04 0C.16-.14 .34-.04 .34 .17", arm % 2 ? "#7fd8ff" : "#a48cff", 0.06);
  }
  disc(pen, 0, 0, 0.07, "#ffffff");
}

/** @param {Pen} pen */
export function cross(pen) {
  const strokes = "M-.22-.22L.22 .22M.22-.22L-.22 .22";
  curve(pen, strokes, `${INK}99`, 0.15);
  curve(pen, strokes, "#ff7d70", 0.1);
}

/** @param {Pen} pen */
export const dot = (pen) => edged(pen, "M-.1 0a.1 .1 0 1 0 .2 0a.1 .1 0 1 0-.2 0", "#fff0c8");

/** @param {Pen} pen */
export function key(pen) {
  shadow(pen, 0.24);
  pen.rotate(-TURN / 9);
  const outline = "M-.08 0a.135 .135 0 1 0-.27 0a.135 .135 0 1 0 .27 0H.36V.14M.21 0V.11";
  curve(pen, outline, `${INK}cc`, 0.135);
  curve(pen, outline, GOLD, 0.085);
  curve(pen, "M-.34-.05Q-.3-.14-.2-.135", "#fff8e0", 0.03);
}

/** @param {Pen} pen */
export function coin(pen) {
  shadow(pen, 0.2, 0.3);
  const gold = gradient(pen, [-0.2, -0.2], [0.2, 0.2], "#ffeaa3", "#e0a030");
  edged(pen, "M-.25 0a.25 .25 0 1 0 .5 0a.25 .25 0 1 0-.5 0", gold);
  circle(pen, 0.18);
  stroke(pen, "#b07818", 0.02);
  slab(pen, [-0.06, -0.06, 0.12, 0.12], "#6b4a25");
}

/** @param {Pen} pen */
export function gem(pen) {
  shadow(pen, 0.2);
  edged(pen, "M-.17-.24H.17L.31-.06L0 .3L-.31-.06Z", "#2fb6dc");
  shape(pen, "M-.17-.24H.17L.31-.06H-.31Z", "#9aecff");
  shape(pen, "M0-.24L.13-.06L0 .3L-.13-.06Z", "#ffffff73");
}

/** @param {Pen} pen */
export function star(pen) {
  shadow(pen, 0.22);
  edged(
    pen,
    "M0-.36L.1-.13L.35-.1L.16 .06L.21 .3L0 .18L-.21 .3L-.16 .06L-.35-.1L-.1-.13Z",
    gradient(pen, [0, -0.3], [0, 0.3], "#fff2b8", "#ffb83d"),
  );
}

/** @param {Pen} pen */
export function heart(pen) {
  shadow(pen, 0.2);
  edged(pen, "M0 .28C-.52-.06-.2-.42 0-.15C.2-.42 .52-.06 0 .28", "#ff5c7a");
  oval(pen, -0.15, -0.11, 0.05, 0.035, "#ffffffb0");
}
