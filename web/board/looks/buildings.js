// This module draws small buildings, each round the origin.
import { at, box, fill, glow, INK, stroke } from "../paint.js";
import { curve, edged, shadow, shape, slab } from "../shapes.js";
import { TEAL } from "./colours.js";

/** @import { Pen } from "../paint.js" */

/**
 * Draw a shrine gate. Unless it is open, a rope bars it.
 * @param {Pen} pen
 * @param {boolean} open
 */
export function exit(pen, open) {
  shadow(pen, 0.36, 0.36);
  if (open) {
    glow(pen, TEAL, 0.8, 0.5);
    slab(pen, [-0.24, -0.1, 0.48, 0.46], "#d9fff8b3");
  }
  const posts = "M-.32-.26h.08v.63h-.08ZM.24-.26h.08v.63h-.08ZM-.38-.15h.76v.065h-.76Z";
  edged(pen, `${posts}M-.45-.38Q0-.29 .45-.38L.4-.25H-.4Z`, open ? "#ff6a4d" : "#cc5a50");
  shape(pen, "M-.48-.43Q0-.34 .48-.43L.46-.37Q0-.28-.46-.37Z", "#1a1626");
  if (open) return;
  curve(pen, "M-.26 .06Q0 .2 .26 .06", "#e8d8a8", 0.045);
  edged(pen, "M-.14 .13h.07v.13h-.07ZM.07 .13h.07v.13h-.07Z", "#fffaf0");
}

/**
 * Draw a bamboo fence.
 * @param {Pen} pen
 */
export function fence(pen) {
  shadow(pen, 0.42);
  for (const x of [-0.3, -0.1, 0.1, 0.3]) {
    box(pen, [x - 0.06, -0.33 + Math.abs(x) / 6, 0.12, 0.67 - Math.abs(x) / 6], 0.05);
    stroke(pen, INK, 0.04);
    fill(pen, "#e6cf86");
  }
  curve(pen, "M-.43-.12H.43M-.43 .15H.43", "#9a7238", 0.065);
}

/**
 * Draw a hut.
 * @param {Pen} pen
 * @param {string} [roof] the colour of its roof; without one the hut is grey and unlit
 */
export function hut(pen, roof) {
  shadow(pen, 0.36);
  if (roof) at(pen, [0, 0.12], () => glow(pen, "#ffd278", 0.62, 0.35));
  edged(pen, "M-.27-.06H.27V.37H-.27Z", roof ? "#ffeab8" : "#c3cadd");
  edged(pen, "M-.43-.02Q-.26-.12-.18-.37H.18Q.26-.12 .43-.02Z", roof ?? "#7f8bab");
  slab(pen, [-0.22, -0.42, 0.44, 0.06], "#1c2238", 0.03);
}
