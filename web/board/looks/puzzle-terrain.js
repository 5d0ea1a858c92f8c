// This module draws the terrain that the usual puzzles need and none of the six games has. Each
// function draws all the cells of its kind at once, joined into masses.
import { centre } from "../layout.js";
import { at, moreContrast, showsDetail } from "../paint.js";
import { area, mass } from "../regions.js";
import { ripples, scatter, seams } from "../scenery/ground.js";
import { curve, disc, shape, within } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function holes(pen, size, cells) {
  const pit = mass(size, cells, { inset: 0.1, round: 0.4 });
  curve(pen, pit, moreContrast.matches ? "#ffffff" : "#d9d2c2", 0.08);
  shape(pen, pit, "#6a5646");
  within(pen, pit, () => {
    at(pen, [0, 0.11], () => shape(pen, pit, "#382c2c"));
    at(pen, [0, 0.22], () => shape(pen, pit, "#07060e"));
    seams(pen, size, "#ffffff1f");
  });
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function lava(pen, size, cells) {
  const pool = mass(size, cells, { inset: 0.08, round: 0.3 });
  curve(pen, pool, "#3a1614", 0.12);
  shape(pen, pool, "#e0481f");
  shape(pen, mass(size, cells, { inset: 0.17, round: 0.26 }), "#ff8a2a");
  within(pen, pool, () => seams(pen, size, "#5a120a66"));
  ripples(pen, scatter(size, cells, 2, 0.45), "#ffe58a", 0.04);
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function sand(pen, size, cells) {
  const beach = mass(size, cells, { inset: 0.03, round: 0.2 });
  shape(pen, beach, "#e6cd94");
  within(pen, beach, () => seams(pen, size, "#6a4a1c55"));
  for (const [x, y] of scatter(size, cells, 7)) disc(pen, x, y, 0.016, "#a8864a");
}

/**
 * Draw cells as raised wood, like the frame of a table for board games.
 * @type {(pen: Pen, size: Size, cells: number[]) => void}
 */
export function woodenBlocks(pen, size, cells) {
  const block = mass(size, cells, { inset: 0.04, round: 0.1, runsOff: true });
  const top = mass(size, cells, { inset: 0.1, round: 0.07, runsOff: true });
  at(pen, [0.02, 0.06], () => shape(pen, block, "#00000059"));
  shape(pen, block, moreContrast.matches ? "#ffffff" : "#4a2c17");
  shape(pen, top, "#7d4f2a");
  within(pen, top, () => {
    for (const spot of scatter(size, cells, 5))
      at(pen, spot, () => curve(pen, "M-.3 0Q0-.03 .3 0", "#3a200f40", 0.02));
  });
}

/**
 * Draw cells as floor tiles of one plain colour.
 * @type {(pen: Pen, size: Size, cells: number[], colour: string) => void}
 */
export function paintedFloor(pen, size, cells, colour) {
  const whole = area(size, cells);
  shape(pen, whole, colour);
  if (!size.hex && showsDetail(pen)) {
    for (const cell of cells)
      at(pen, centre(size, cell), () => curve(pen, "M-.44 .42V-.44H.42", "#ffffff2e", 0.03));
  }
  // One of the two lines shows on any colour, however light or dark.
  within(pen, whole, () => {
    seams(pen, size, "#ffffff26", 0.06);
    seams(pen, size, "#00001466", 0.03);
  });
}
