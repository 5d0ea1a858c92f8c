// Stealth's figures, each drawn round the origin.
import {
  at,
  box,
  centredText,
  circle,
  face,
  fill,
  glow,
  INK,
  path,
  stroke,
  TURN,
} from "../../board/paint.js";

/** @import { Pen } from "../../board/paint.js" */

export const TEAL = "#6fe3d2";
export const CORAL = "#ff7d70";
export const GOLD = "#ffd27a";

/**
 * A hooded thief.
 * @param {Pen} pen
 */
export function thief(pen) {
  glow(pen, TEAL, 0.62, 0.4);
  pen.beginPath();
  pen.moveTo(-0.15, -0.02);
  pen.quadraticCurveTo(-0.24, 0.14, -0.29, 0.34);
  pen.quadraticCurveTo(0, 0.41, 0.29, 0.34);
  pen.quadraticCurveTo(0.24, 0.14, 0.15, -0.02);
  fill(pen, "#36b5a4");
  pen.beginPath();
  pen.moveTo(0.03, -0.39);
  pen.bezierCurveTo(0.3, -0.26, 0.3, 0.09, 0, 0.09);
  pen.bezierCurveTo(-0.3, 0.09, -0.28, -0.3, 0.03, -0.39);
  fill(pen, TEAL);
  box(pen, [-0.155, -0.185, 0.31, 0.18], 0.09);
  fill(pen, INK);
  for (const x of [-0.065, 0.065]) {
    circle(pen, 0.032, x, -0.095);
    fill(pen, "#ffffff");
  }
}

/**
 * The wedge that shows which way a guard faces.
 * @param {Pen} pen
 * @param {number} facing
 */
function nose(pen, facing) {
  pen.save();
  face(pen, facing);
  path(pen, [0.35, -0.11, 0.48, 0, 0.35, 0.11]);
  pen.restore();
}

/**
 * A lantern with one eye, which looks the way that it faces.
 * @param {Pen} pen
 * @param {number} facing
 */
export function guard(pen, facing) {
  glow(pen, CORAL, 0.62, 0.45);
  box(pen, [-0.13, -0.3, 0.26, 0.6], 0.04);
  fill(pen, "#b8463f");
  box(pen, [-0.225, -0.235, 0.45, 0.47], 0.13);
  fill(pen, CORAL);
  nose(pen, facing);
  fill(pen, "#ffe3dc");
  pen.save();
  face(pen, facing);
  circle(pen, 0.125, 0.05);
  fill(pen, "#fff6ec");
  circle(pen, 0.06, 0.105);
  fill(pen, "#4a1512");
  pen.restore();
}

/**
 * Where a guard will stand next: its outline only.
 * @param {Pen} pen
 * @param {number} facing
 * @param {boolean} moved if not, only its new facing is shown
 */
export function ghost(pen, facing, moved) {
  if (moved) {
    box(pen, [-0.225, -0.235, 0.45, 0.47], 0.13);
    fill(pen, "#3a1c28cc");
    stroke(pen, "#ffb3a9", 0.04, [0.07, 0.085]);
  }
  nose(pen, facing);
  fill(pen, "#3a1c28");
  stroke(pen, "#ffb3a9", 0.035);
}

/**
 * What a guard is doing, at its shoulder. Patrolling has no badge.
 * @param {Pen} pen
 * @param {string} mode
 * @param {number} listening
 */
export function badge(pen, mode, listening) {
  if (mode === "patrol") return;
  at(pen, [0.29, -0.3], () => {
    circle(pen, 0.19);
    fill(pen, { return: "#d5defa", caught: "#ffffff" }[mode] ?? GOLD);
    stroke(pen, INK, 0.03);
    if (mode === "return") {
      pen.beginPath();
      pen.moveTo(-0.02, 0.1);
      pen.arc(0.02, 0.025, 0.075, TURN / 4, -TURN / 4, true);
      pen.lineTo(-0.09, -0.05);
      stroke(pen, INK, 0.04);
      path(pen, [-0.04, -0.11, -0.1, -0.05, -0.04, 0.01], false);
      stroke(pen, INK, 0.04);
    } else centredText(pen, { listen: listening, caught: "!" }[mode] ?? "?", 0.3, INK);
  });
}

/**
 * The number by which sentences name a guard.
 * @param {Pen} pen
 * @param {number} number
 */
export function numberTag(pen, number) {
  at(pen, [-0.29, 0.3], () => {
    circle(pen, 0.15);
    fill(pen, INK);
    centredText(pen, number, 0.25, "#ffd4cd");
  });
}

/** @param {Pen} pen */
export function record(pen) {
  glow(pen, "#ffc857", 0.62, 0.5);
  box(pen, [-0.2, -0.26, 0.4, 0.52], 0.06);
  fill(pen, GOLD);
  for (const y of [-0.12, 0, 0.12]) {
    path(pen, [-0.1, y, 0.1, y], false);
    stroke(pen, "#6b4a10", 0.045);
  }
}

/**
 * An arch, which is bright inside once it can be left by.
 * @param {Pen} pen
 * @param {boolean} open
 */
export function exit(pen, open) {
  if (open) glow(pen, "#cfeaff", 0.66, 0.45);
  box(pen, [-0.29, -0.38, 0.58, 0.76], [0.29, 0.29, 0.02, 0.02]);
  fill(pen, open ? "#cfeaff99" : `${INK}b3`);
  stroke(pen, open ? "#ffffff" : "#b4c2e6", 0.055);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
export function decoy(pen, colour = TEAL) {
  circle(pen, 0.085);
  fill(pen, "#ffffff");
  circle(pen, 0.2);
  stroke(pen, colour, 0.04);
  circle(pen, 0.32);
  stroke(pen, `${colour}88`, 0.03);
}
