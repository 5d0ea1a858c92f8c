// This module draws the marks round a guard: its next place, what it is doing, and its number.
import { nose } from "../../board/looks/creatures.js";
import { at, box, centredText, circle, fill, INK, path, stroke, TURN } from "../../board/paint.js";

/** @import { Pen } from "../../board/paint.js" */

export const CORAL = "#ff7d70";
export const GOLD = "#ffd27a";

/**
 * Draw a guard's dashed outline, for the cell where it will stand next.
 * @param {Pen} pen
 * @param {number} facing
 * @param {boolean} moved if not, only its new facing is shown
 */
export function ghost(pen, facing, moved) {
  if (moved) {
    box(pen, [-0.24, -0.27, 0.48, 0.48], 0.21);
    fill(pen, "#4a1820b3");
    stroke(pen, "#ffd0c4", 0.04, [0.07, 0.085]);
  }
  nose(pen, facing);
  fill(pen, "#3a1c28");
  stroke(pen, "#ffb3a9", 0.035);
}

/**
 * Draw a badge at a guard's shoulder that shows what it is doing. A guard that patrols or
 * sleeps has none.
 * @param {Pen} pen
 * @param {string} mode
 * @param {number} listening
 */
export function badge(pen, mode, listening) {
  if (mode === "patrol" || mode === "asleep") return;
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
    } else if (mode === "listen") {
      // The turns left are dots, since a digit would be taken for the guard's number.
      for (let dot = 0; dot < listening; dot++) {
        circle(pen, 0.055, (dot - (listening - 1) / 2) * 0.15, 0);
        fill(pen, INK);
      }
    } else centredText(pen, mode === "caught" ? "!" : "?", 0.3, INK);
  });
}

/**
 * Draw the rings that mark the sound of a step onto gravel.
 * @param {Pen} pen
 */
export function footfall(pen) {
  for (const radius of [0.2, 0.38]) {
    circle(pen, radius);
    stroke(pen, `${INK}99`, 0.085);
    stroke(pen, "#8ffbe9", 0.045);
  }
}

/**
 * Draw the number by which sentences name a guard, at its feet.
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
