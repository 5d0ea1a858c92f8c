// This module draws the terrain of a model landscape, as in Tactics: grass, forest, rocks, rivers
// and ice.
import { centre, everyCell, neighbours } from "../layout.js";
import { at, moreContrast, showsDetail, TURN } from "../paint.js";
import { mass } from "../regions.js";
import { plain, ripples, scatter, seams, tree, tufts } from "../scenery/ground.js";
import { chance, curve, oval, polygon, shape, slab, within } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */
/** @import { Weather } from "../scenery/weather.js" */

const SEAM = "#00140a40";

/** @type {(pen: Pen, size: Size) => void} */
export function grass(pen, size) {
  if (moreContrast.matches) plain(pen, size, "#14261a", "#14261a");
  else plain(pen, size, "#66874e", "#466e44");
  if (showsDetail(pen)) tufts(pen, scatter(size, everyCell(size), 1), "#dcf0a059");
  seams(pen, size, SEAM, 0.025);
}

/** @type {(pen: Pen, size: Size, cells: number[], weather: Weather) => void} */
export function forest(pen, size, cells, weather) {
  shape(pen, mass(size, cells, { inset: 0.04, round: 0.3 }), "#06281a66");
  for (const cell of cells) {
    const [x, y] = centre(size, cell);
    // Two trees stand at the sides, so that they still show when a figure is on the cell.
    tree(pen, [x - 0.26, y - 0.08], 0.8 + 0.1 * chance(cell), weather);
    tree(pen, [x + 0.26, y - 0.05], 0.75 + 0.1 * chance(cell, 1), weather);
    tree(pen, [x, y + 0.08], 0.95, weather);
  }
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function rocks(pen, size, cells) {
  shape(pen, mass(size, cells, { inset: 0.04, round: 0.3 }), "#4a4c58b3");
  for (const cell of cells) {
    const peak = 0.16 * chance(cell) - 0.1;
    at(pen, centre(size, cell), () => {
      if (size.hex) pen.translate(0, -0.05);
      oval(pen, 0.03, 0.34, 0.45, 0.09, "#00000040");
      polygon(
        pen,
        [-0.44, 0.36, -0.27, -0.05, peak, -0.43, 0.2, -0.08, 0.31, -0.17, 0.45, 0.36],
        "#a5a2b8",
      );
      polygon(
        pen,
        [
          peak,
          -0.43,
          0.2,
          -0.08,
          0.31,
          -0.17,
          0.45,
          0.36,
          0.08,
          0.36,
          peak + 0.08,
          0.02,
          peak - 0.04,
          -0.14,
        ],
        "#666784",
      );
      pen.translate(peak, -0.43);
      shape(pen, "M0 0L.13 .18L.04 .22L-.03 .16L-.14 .22Z", "#f3f1fa");
    });
  }
}

/**
 * Return the angle of a bridge on a cell, or undefined unless there is water on two opposite sides
 * of the cell and on no other.
 * @type {(size: Size, water: Set<number>, cell: number) => number | undefined}
 */
export function bridgeAngle(size, water, cell) {
  const wet = neighbours(size, cell).map((each) => water.has(each));
  const half = wet.length / 2;
  const side = wet.findIndex((isWet, index) => isWet && wet[index + half]);
  if (side < 0 || wet.filter(Boolean).length > 2) return undefined;
  return ((side - 1) * TURN) / wet.length;
}

/**
 * Draw cells of water as one river, which also runs under the cells that have a bridge.
 * @type {(pen: Pen, size: Size, cells: number[], bridges: number[]) => void}
 */
export function river(pen, size, cells, bridges) {
  const bed = mass(size, [...cells, ...bridges], {
    inset: 0.05,
    round: 0.28,
    runsOff: true,
  });
  curve(pen, bed, "#c2b584", 0.1);
  shape(pen, bed, "#574a3a");
  within(pen, bed, () => {
    at(pen, [0, 0.11], () => shape(pen, bed, "#3179b0"));
    seams(pen, size, SEAM);
  });
  ripples(pen, scatter(size, cells, 2, 0.5), "#dcf5ff8c", 0.025);
  const water = new Set(cells);
  for (const cell of bridges) {
    at(pen, centre(size, cell), () => {
      pen.rotate(bridgeAngle(size, water, cell) ?? 0);
      slab(pen, [-0.43, -0.53, 0.86, 1.06], "#b98a54");
      for (let y = -0.42; y < 0.5; y += 0.168) slab(pen, [-0.43, y, 0.86, 0.018], "#46280a66");
      curve(pen, "M-.43-.52V.52M.43-.52V.52", "#b8452f", 0.07);
    });
  }
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function ice(pen, size, cells) {
  const sheet = mass(size, cells, { inset: 0.05, round: 0.18 });
  curve(pen, sheet, "#f2fbff", 0.07);
  shape(pen, sheet, "#9cc6dc");
  within(pen, sheet, () => seams(pen, size, "#3a6a8c66"));
  for (const cell of cells) {
    at(pen, centre(size, cell), () =>
      curve(pen, "M-.2 .14L.12-.18M.02 .18L.24-.04", "#f2fbffd9", 0.04),
    );
  }
}
