// This module draws lanterns of stone and of paper, each round the origin.
import { at, glow, INK, moreContrast } from "../paint.js";
import { curve, edged, shadow, shape, slab, within } from "../shapes.js";

/** @import { Pen } from "../paint.js" */

const STONE =
  "M-.2 .27h.4v.09h-.4ZM-.065 .06h.13v.22h-.13ZM-.19 .01h.38v.07h-.38ZM-.135-.2h.27v.22h-.27Z" +
  "M-.32-.17Q-.14-.23-.04-.36L0-.44L.04-.36Q.14-.23 .32-.17Z";

/** @type {(pen: Pen, lit: boolean) => void} */
export function stoneLantern(pen, lit) {
  shadow(pen, 0.27);
  if (lit) at(pen, [0, -0.1], () => glow(pen, "#ffa53c", 0.9, 0.35));
  edged(pen, STONE, lit ? "#c9a978" : moreContrast.matches ? "#e4e9fa" : "#949bc2");
  slab(pen, [-0.085, -0.155, 0.17, 0.14], lit ? "#fffbdc" : "#0c0e20", 0.02);
  if (!lit) return;
  at(pen, [0, -0.09], () => glow(pen, "#ffd890", 0.26, 0.6));
  curve(pen, "M-.26-.06h-.12M.26-.06h.12M-.25 .05l-.1 .06M.25 .05l.1 .06", "#ffe6a8", 0.035);
}

const LANTERN = "M-.12-.38H.12Q.41-.36 .41 0T.12 .38H-.12Q-.41 .36-.41 0T-.12-.38";

/**
 * Draw a round paper lantern.
 * @param {Pen} pen
 * @param {string} paper its colour
 * @param {number} darkShare how much of it is unlit, from the top down, from 0 to 1
 * @param {(outline: string) => void} decorate draws on the paper, given its outline as SVG path data
 */
export function paperLantern(pen, paper, darkShare, decorate) {
  edged(pen, LANTERN, paper);
  if (darkShare)
    within(pen, LANTERN, () => slab(pen, [-0.5, -0.38, 1, 0.76 * darkShare], `${INK}a6`));
  decorate(LANTERN);
  shape(pen, "M-.17-.46h.34v.1h-.34ZM-.17 .36h.34v.1h-.34Z", "#1c2238");
}
