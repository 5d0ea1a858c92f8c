// This module draws the terrain of a sea, as in Light: open water, islands and islets.
import { sprite } from "../layer.js";
import { centre, everyCell, extent } from "../layout.js";
import { at, moreContrast, showsDetail } from "../paint.js";
import { mass } from "../regions.js";
import { islet, plain, ripples, scatter, seams, tree } from "../scenery/ground.js";
import { chance, curve, gradient, oval, shape } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */
/** @import { Weather } from "../scenery/weather.js" */

/** @type {(pen: Pen, size: Size, weather: Weather) => void} */
export function sea(pen, size, weather) {
  if (moreContrast.matches) plain(pen, size, "#050b1c", "#050b1c");
  else plain(pen, size, ...weather.water);
  if (showsDetail(pen)) ripples(pen, scatter(size, everyCell(size), 2, 0.66), "#a0ccff22");
  seams(pen, size, "#a0c8ff24", 0.016);
}

/** @type {(pen: Pen, size: Size, cells: number[], weather: Weather) => void} */
export function islands(pen, size, cells, weather) {
  const shore = mass(size, cells, { inset: 0.07, round: 0.3 });
  curve(pen, shore, "#aad7ff1a", 0.19);
  curve(pen, shore, moreContrast.matches ? "#ffffff" : "#c8e6ff59", 0.06);
  shape(pen, shore, "#222c46");
  const [light, shade] = moreContrast.matches ? ["#a9b6d6", "#a9b6d6"] : ["#5c6e8c", "#465677"];
  const top = mass(size, cells, { inset: 0.09, round: 0.28, foot: 0.15 });
  shape(pen, top, gradient(pen, [0, 0], [0, extent(size)[1]], light, shade));
  for (const cell of cells) {
    const [x, y] = centre(size, cell);
    const side = chance(cell) < 0.5 ? -1 : 1;
    tree(pen, [x - 0.12 * side, y - 0.11], 0.62 + 0.16 * chance(cell, 1), weather);
    if (chance(cell, 2) < 0.65) tree(pen, [x + 0.17 * side, y], 0.55, weather);
    else {
      oval(pen, x + 0.18 * side, y + 0.11, 0.12, 0.08, "#2f3a56");
      oval(pen, x + 0.17 * side, y + 0.08, 0.1, 0.06, "#8796b4");
    }
  }
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function islets(pen, size, cells) {
  for (const cell of cells) at(pen, centre(size, cell), () => sprite(pen, "islet", islet));
}
