// This module draws the things that lie or stand on the floor in the six games, each round the
// origin.
import { circle, fill, glow, INK, stroke, TURN } from "../paint.js";
import { curve, disc, edged, oval } from "../shapes.js";
import { TEAL } from "./colours.js";

/** @import { Pen } from "../paint.js" */

const PAD_COLOURS = ["#c9a4ff", "#ffd479", "#7ff0d8"];

/** @param {Pen} pen */
export function scroll(pen) {
  edged(pen, "M-.2-.19H.2V.17H-.2Z", "#fff0c8");
  curve(pen, "M-.1-.11V0M0-.11V.05M.1-.11V.09", "#7a5630", 0.03);
  edged(pen, "M-.27-.25h.08v.48h-.08ZM.19-.25h.08v.48h-.08Z", "#dc4c3a");
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
export function decoy(pen, colour = TEAL) {
  disc(pen, 0, 0, 0.23, `${INK}80`);
  disc(pen, 0, 0, 0.085, "#ffffff");
  circle(pen, 0.2);
  stroke(pen, colour, 0.04);
  circle(pen, 0.32);
  stroke(pen, `${colour}88`, 0.03);
}

/** @param {Pen} pen */
export function spring(pen) {
  oval(pen, 0, 0.17, 0.41, 0.23, "#4a5064");
  oval(pen, 0, 0.13, 0.4, 0.21, "#b4bccc");
  oval(pen, 0, 0.14, 0.31, 0.145, "#1fa0a4");
  glow(pen, "#5fe8d0", 0.5, 0.3);
  curve(pen, "M0 .14C0-.4-.2-.34-.23-.06M0 .14C0-.4 .2-.34 .23-.06", "#d8fff8", 0.055);
}

/**
 * Draw a warp pad. Pads with the same number have the same colour and that many dots.
 * @param {Pen} pen
 * @param {number} number
 */
export function pad(pen, number) {
  const colour = PAD_COLOURS[(number - 1) % PAD_COLOURS.length];
  glow(pen, colour, 0.5, 0.35);
  circle(pen, 0.38);
  fill(pen, `${INK}d9`);
  stroke(pen, colour, 0.05, [0.27, 0.128]);
  circle(pen, 0.25);
  stroke(pen, `${colour}99`, 0.025);
  const orbit = number > 1 ? 0.06 + number / 80 : 0;
  for (let dot = 0; dot < number; dot++) {
    const angle = (dot * TURN) / number;
    circle(pen, number > 4 ? 0.035 : 0.06, orbit * Math.cos(angle), orbit * Math.sin(angle));
    fill(pen, colour);
  }
}

/** @type {(pen: Pen, colour: string) => void} */
export function banner(pen, colour) {
  edged(pen, "M-.14-.4Q.1-.46 .34-.34L.2-.22L.34-.08Q.1-.18-.14-.1Z", colour);
  curve(pen, "M-.16 .34V-.42", "#3a2a1c", 0.055);
}
