// Light's figures, each drawn round the origin.
import {
  at,
  box,
  circle,
  face,
  fill,
  glow,
  INK,
  moreContrast,
  path,
  stroke,
  TURN,
} from "../../board/paint.js";

/** @import { Pen } from "../../board/paint.js" */

export const AMBER = "#ffc857";

/** @param {string} tile */
export const mirrorAngle = (tile) => (tile === "/" ? -TURN / 8 : TURN / 8);

/**
 * @param {Pen} pen
 * @param {number} angle
 */
export function mirror(pen, angle) {
  circle(pen, 0.37);
  fill(pen, "#7fa4f014");
  stroke(pen, "#6485c7", 0.022);
  pen.rotate(angle);
  glow(pen, "#9cc2ff", 0.34, 0.25);
  box(pen, [-0.36, -0.068, 0.72, 0.136], 0.068);
  fill(pen, "#a9c8f7");
  stroke(pen, `${INK}99`, 0.016);
  path(pen, [-0.29, 0, 0.29, 0], false);
  stroke(pen, "#ffffff", 0.052);
}

/**
 * Where a mirror would stand.
 * @param {Pen} pen
 * @param {number} angle
 */
export function ghostMirror(pen, angle) {
  circle(pen, 0.41);
  stroke(pen, "#ffffff", 0.03);
  pen.rotate(angle);
  box(pen, [-0.36, -0.068, 0.72, 0.136], 0.068);
  fill(pen, `${INK}aa`);
  stroke(pen, "#ffffff", 0.025, [0.05, 0.055]);
}

/** @param {Pen} pen */
export function splitter(pen) {
  glow(pen, "#a678ff", 0.52, 0.55);
  ["#e4d4ff", "#b48cff", "#7a4be0", "#9a6df5"].forEach((colour, quarter) => {
    pen.save();
    pen.rotate((quarter * TURN) / 4);
    path(pen, [0, 0, -0.28, 0, 0, -0.28]);
    fill(pen, colour);
    stroke(pen, colour, 0.012);
    pen.restore();
  });
}

/**
 * @param {Pen} pen
 * @param {number} heading
 */
export function source(pen, heading) {
  glow(pen, AMBER, 0.66, 0.6);
  circle(pen, 0.245);
  fill(pen, "#ffd77d");
  face(pen, heading);
  path(pen, [-0.07, -0.105, 0.115, 0, -0.07, 0.105]);
  fill(pen, "#4d3408");
  stroke(pen, "#4d3408", 0.03);
}

const LIT = { tower: "#fff6e6", band: "#f2654b", trim: "#ffd27a", lamp: "#ffffff" };
const DARK = { tower: "#64739e", band: "#3b4770", trim: "#525f8a", lamp: "#1b2542" };
const CLEARLY_DARK = { ...DARK, tower: "#a9b6d6", trim: "#93a2c4" };

/**
 * A lighthouse. A lit one has a ring too, so that it differs by more than colour.
 * @param {Pen} pen
 * @param {boolean} lit
 */
export function beacon(pen, lit) {
  const colours = lit ? LIT : moreContrast.matches ? CLEARLY_DARK : DARK;
  if (lit) {
    glow(pen, AMBER, 0.85, 0.5);
    circle(pen, 0.43);
    fill(pen, "#2b2618cc");
    stroke(pen, AMBER, 0.028);
  }
  const halfWidth = (/** @type {number} */ y) => 0.085 + (y + 0.1) * 0.2;
  /** @type {[number, number, string][]} */
  const bands = [
    [-0.1, 0.29, colours.tower],
    [-0.02, 0.055, colours.band],
    [0.135, 0.21, colours.band],
  ];
  for (const [top, bottom, colour] of bands) {
    const [upper, lower] = [halfWidth(top), halfWidth(bottom)];
    path(pen, [-upper, top, upper, top, lower, bottom, -lower, bottom]);
    fill(pen, colour);
  }
  box(pen, [-0.2, 0.275, 0.4, 0.05], 0.02);
  fill(pen, colours.trim);
  box(pen, [-0.065, -0.235, 0.13, 0.11], 0.01);
  fill(pen, colours.lamp);
  stroke(pen, colours.trim, 0.018);
  box(pen, [-0.13, -0.135, 0.26, 0.04], 0.015);
  fill(pen, colours.trim);
  path(pen, [-0.11, -0.235, 0, -0.345, 0.11, -0.235]);
  fill(pen, lit ? colours.band : colours.tower);
  if (lit) at(pen, [0, -0.18], () => glow(pen, "#fff1c9", 0.26, 0.85));
}

/**
 * The ring that spreads from a beacon as it lights.
 * @param {Pen} pen
 * @param {number} share of the way out
 */
export function ring(pen, share) {
  pen.globalAlpha = 1 - share;
  circle(pen, 0.43 + share * 0.75);
  stroke(pen, "#ffe6a8", 0.07 * (1 - share) + 0.01);
}

/**
 * The lamp's two long rays, which sweep round for a win.
 * @param {Pen} pen
 * @param {number} share of the way through the sweep
 */
export function sweep(pen, share) {
  const ray = pen.createRadialGradient(0, 0, 0, 0, 0, 3.2);
  ray.addColorStop(0, "#ffe6a8cc");
  ray.addColorStop(1, "#ffc85700");
  pen.translate(0, -0.18);
  pen.rotate(share * TURN * 0.6);
  pen.globalAlpha = Math.sin(share * Math.PI) * 0.8;
  pen.globalCompositeOperation = "lighter";
  path(pen, [0, 0, 3.2, -0.6, 3.2, 0.6, 0, 0, -3.2, -0.6, -3.2, 0.6]);
  fill(pen, ray);
}
