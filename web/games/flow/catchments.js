// This module draws each gate's catchment: the cells from which fireflies go to that gate.
import { everyCell } from "../../board/layout.js";
import { area, sides } from "../../board/regions.js";
import { curve, shape, within } from "../../board/shapes.js";
import { GATE_COLOURS } from "./pieces.js";

/** @import { Pen } from "../../board/paint.js" */

/**
 * Each gate's tint has its own strength, as a hexadecimal alpha, so that the tints differ in
 * brightness as well as in colour.
 * @type {Record<string, string>}
 */
const STRENGTHS = { A: "33", B: "59", C: "6e", D: "47" };

/**
 * Tint each gate's catchment in the gate's colour, and draw the borders between catchments.
 * @param {Pen} pen
 * @param {import("./view.js").Scene} scene
 * @param {number} wave only cells this near a gate are coloured
 */
export function catchments(pen, scene, wave) {
  const { owners, distance } = scene.picture;
  for (const [letter, colour] of Object.entries(GATE_COLOURS)) {
    const held = everyCell(scene).filter(
      (cell) => owners[cell] === letter && distance[cell] <= wave,
    );
    if (!held.length) continue;
    const outline = area(scene, held);
    const border = sides(
      scene,
      held,
      (across) => distance[across] >= 0 && owners[across] !== letter,
    );
    shape(pen, outline, `${colour}${STRENGTHS[letter]}`);
    within(pen, outline, () => {
      pen.lineCap = "butt";
      curve(pen, border, `${colour}e6`, 0.15);
      curve(pen, border, "#0c2024", 0.05);
    });
  }
}
