// This module draws the terrain of a meadow, as in Flow: grass, hedges, mud and currents.
import { sprite } from "../layer.js";
import { centre, everyCell } from "../layout.js";
import { at, face, moreContrast, showsDetail } from "../paint.js";
import { mass } from "../regions.js";
import { plain, ripples, scatter, seams, tufts } from "../scenery/ground.js";
import { chance, curve, disc, oval, shape, within } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */
/** @import { Weather } from "../scenery/weather.js" */

/** @type {(pen: Pen, size: Size) => void} */
export function meadow(pen, size) {
  if (moreContrast.matches) plain(pen, size, "#04100f", "#04100f");
  else plain(pen, size, "#174538", "#0f2f2c");
  seams(pen, size, "#0000004d", 0.025);
  if (!showsDetail(pen)) return;
  tufts(pen, scatter(size, everyCell(size), 2), "#8cdcaa30");
  const flowering = everyCell(size).filter((cell) => chance(cell, 9) < 0.3);
  for (const [x, y] of scatter(size, flowering, 3, 0.6)) disc(pen, x, y, 0.018, "#e8e0ff59");
}

/** @type {(pen: Pen, size: Size, cells: number[], weather: Weather) => void} */
export function hedges(pen, size, cells, { leaves: [light, shade] }) {
  const whole = mass(size, cells, { inset: 0.03, round: 0.3 });
  if (moreContrast.matches) curve(pen, whole, "#ffffff", 0.05);
  shape(pen, whole, "#051318");
  shape(pen, mass(size, cells, { inset: 0.06, round: 0.28, foot: 0.1 }), shade);
  for (const cell of cells) {
    const kind = Math.floor(chance(cell) * 3);
    at(pen, centre(size, cell), () =>
      sprite(pen, `hedge ${kind} ${light}`, (own) => leaves(own, kind, light, shade)),
    );
  }
}

/** @type {(pen: Pen, seed: number, light: string, shade: string) => void} */
function leaves(pen, seed, light, shade) {
  for (let clump = 0; clump < 9; clump++) {
    const x = 0.27 * ((clump % 3) - 1) + 0.05 * (chance(seed, clump) - 0.5);
    const y = 0.215 * Math.floor(clump / 3) - 0.26 + 0.07 * (chance(seed, clump + 9) - 0.5);
    const radius = 0.135 + 0.05 * chance(seed, clump + 18);
    disc(pen, x + 0.02, y + 0.04, radius, "#05131866");
    disc(pen, x, y, radius, shade);
    disc(pen, x - 0.02, y - 0.035, 0.7 * radius, clump < 3 ? light : `${light}99`);
  }
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function mud(pen, size, cells) {
  const pond = mass(size, cells, { inset: 0.09, round: 0.36 });
  curve(pen, pond, "#241d19", 0.08);
  shape(pen, pond, "#6a5238");
  within(pen, pond, () => seams(pen, size, "#00000038"));
  for (const [x, y] of scatter(size, cells, 1, 0.25)) oval(pen, x, y, 0.17, 0.05, "#bed2ff40");
  ripples(pen, scatter(size, cells, 2, 0.5), "#e0bc88b3");
}

/** @type {(pen: Pen, size: Size, cells: number[], headingAt: (cell: number) => number) => void} */
export function currents(pen, size, cells, headingAt) {
  const water = mass(size, cells, { inset: 0.07, round: 0.3 });
  curve(pen, water, "#0a1e2e", 0.08);
  shape(pen, water, "#2a68a6");
  within(pen, water, () => seams(pen, size, "#00000038"));
  for (const cell of cells) {
    at(pen, centre(size, cell), () => {
      face(pen, headingAt(cell));
      curve(pen, "M-.24-.22L-.04 0L-.24 .22", "#bfe4ff80", 0.07);
      curve(pen, "M.04-.22L.24 0L.04 .22", "#eaf7ff", 0.08);
    });
  }
}
