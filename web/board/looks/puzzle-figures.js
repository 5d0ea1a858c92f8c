// This module draws the figures that the usual puzzles need and none of the six games has, each
// round the origin.
import { at, glow, INK, moreContrast } from "../paint.js";
import { star } from "../scenery/effects.js";
import { curve, disc, edged, gradient, oval, shadow, shape, slab, within } from "../shapes.js";
import { AMBER } from "./colours.js";
import { paperLantern } from "./lanterns.js";

/** @import { Pen } from "../paint.js" */

const BALL = "M-.31 0a.31 .31 0 1 0 .62 0a.31 .31 0 1 0-.62 0";

/**
 * Draw a glow and a twinkle behind a piece that is where it belongs. The twinkle is there so that
 * colour is not the only sign.
 * @param {Pen} pen
 */
export function shine(pen) {
  glow(pen, "#ffcd6e", 0.95, 0.6);
  star(pen, [0.37, -0.36], 0.15, "#ffffff");
  star(pen, [-0.41, 0.2], 0.09, "#ffffff");
}

/** @type {(pen: Pen, isOnMark: boolean) => void} */
export function crate(pen, isOnMark) {
  const [rim, panel, brace] = isOnMark
    ? ["#f8cc74", "#dfa648", "#ffeab0"]
    : ["#c08b4a", "#96642f", "#d8a866"];
  shadow(pen, 0.38, 0.35);
  if (isOnMark) shine(pen);
  edged(pen, "M-.31-.34h.62v.69h-.62Z", "#6b4520");
  slab(pen, [-0.32, -0.35, 0.64, 0.57], rim, 0.03);
  slab(pen, [-0.245, -0.275, 0.49, 0.42], panel, 0.02);
  curve(pen, "M-.08-.27V.14M.08-.27V.14", "#4a2e1440", 0.015);
  curve(pen, "M-.23 .12L.23-.25", brace, 0.075);
  for (const x of [-0.28, 0.28]) for (const y of [-0.31, 0.18]) disc(pen, x, y, 0.017, "#4a2e14");
}

/** @type {(pen: Pen, isOnMark: boolean) => void} */
export function boulder(pen, isOnMark) {
  const outline = "M-.36 .06L-.28-.22L-.04-.36L.24-.28L.37-.02L.3 .26L.04 .36L-.24 .3Z";
  shadow(pen, 0.36);
  if (isOnMark) shine(pen);
  edged(pen, outline, isOnMark ? "#b08c4c" : "#6c6678");
  shape(
    pen,
    "M-.36 .06L-.28-.22L-.04-.36L.24-.28L.2 .02L-.06 .17Z",
    isOnMark ? "#f4d48c" : "#b4aeb8",
  );
  curve(pen, "M-.12-.2L-.02-.09L-.06 .02", `${INK}66`, 0.02);
}

/** @type {(pen: Pen, isOnMark: boolean) => void} */
export function ball(pen, isOnMark) {
  shadow(pen, 0.28, 0.3);
  if (isOnMark) shine(pen);
  edged(pen, BALL, gradient(pen, [-0.2, -0.3], [0.2, 0.3], "#ff8a72", "#c22c3c"));
  within(pen, BALL, () => curve(pen, "M-.34-.04Q0 .22 .34 .04", "#fff4e0", 0.1));
  oval(pen, -0.11, -0.16, 0.07, 0.045, "#ffffffb0");
}

/** @param {Pen} pen */
export function bomb(pen) {
  shadow(pen, 0.28);
  curve(pen, "M.1-.2Q.16-.38 .3-.33", "#e8d8a8", 0.045);
  at(pen, [0, 0.06], () => {
    pen.scale(0.9, 0.9);
    curve(pen, BALL, "#c9d4ee", 0.04);
    shape(pen, BALL, gradient(pen, [-0.2, -0.3], [0.2, 0.3], "#565e7c", "#10131f"));
    oval(pen, -0.11, -0.14, 0.07, 0.045, "#ffffffa0");
  });
  star(pen, [0.32, -0.34], 0.14, "#ffb83d");
}

/**
 * Draw a paper lantern. A lit one has a flame, so that colour is not the only sign.
 * @type {(pen: Pen, isLit: boolean) => void}
 */
export function lantern(pen, isLit) {
  shadow(pen, 0.26, 0.38);
  if (isLit) glow(pen, AMBER, 0.85, 0.55);
  pen.scale(0.84, 0.84);
  paperLantern(pen, isLit ? "#ffb648" : "#39406a", 0, (outline) => {
    if (isLit) glow(pen, "#ffe9b0", 0.42, 0.9);
    curve(
      pen,
      "M-.36-.2Q0-.14 .36-.2M-.4-.02Q0 .05 .4-.02M-.37 .17Q0 .24 .37 .17",
      isLit ? "#a8501850" : "#aab8ec40",
      0.02,
    );
    const unlit = moreContrast.matches ? "#ffffff" : "#8d99cc";
    curve(pen, outline, isLit ? "#fff0c8" : unlit, 0.025);
    if (isLit) shape(pen, "M0-.18Q.19 .06 .08 .15Q0 .21-.08 .15Q-.19 .06 0-.18", "#ffffff");
  });
}
