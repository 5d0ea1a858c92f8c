// This module draws the terrain of a town, as in Stealth and Nightfall: paving, houses, rugs,
// gravel, plates and gates.
import { centre, everyCell, extent, neighbours } from "../layout.js";
import { at, INK, moreContrast, showsDetail, stroke } from "../paint.js";
import { area, mass } from "../regions.js";
import { plain, scatter, seams } from "../scenery/ground.js";
import { chance, curve, disc, edged, gradient, oval, shape, slab, within } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */
/** @import { Weather } from "../scenery/weather.js" */

/**
 * This is the height of a house's south face. The face lies within the house's own cell, so it
 * hides no neighbour.
 */
const FACE = 0.3;
const GOLD = "#ffd66b";

/** @type {(pen: Pen, size: Size) => void} */
export function paving(pen, size) {
  if (moreContrast.matches) plain(pen, size, "#727c9c", "#727c9c");
  else plain(pen, size, "#a6acc4", "#939cb8");
  pen.beginPath();
  for (const cell of showsDetail(pen) ? everyCell(size) : []) {
    const [x, y] = centre(size, cell);
    const joint = 0.4 * chance(cell) - 0.2;
    pen.moveTo(x - 0.5, y);
    pen.lineTo(x + 0.5, y);
    for (const side of [-1, 1]) {
      pen.moveTo(x + side * joint, y);
      pen.lineTo(x + side * joint, y + side / 2);
    }
  }
  stroke(pen, "#00001414", 0.015);
  seams(pen, size, "#00001452", 0.03);
}

/** @param {number} cell */
const hasWindow = (cell) => chance(cell, 3) < 0.4;

/**
 * Return the wall cells whose south face shows, because there is no wall to the south of them.
 * @type {(size: Size, walls: number[]) => number[]}
 */
function fronts(size, walls) {
  const isWall = new Set(walls);
  return walls.filter((cell) => !isWall.has(neighbours(size, cell)[2]));
}

/**
 * Return a light for each lit window of the houses on these cells.
 * @param {Size} size
 * @param {number[]} walls
 * @returns {import("../scenery/darkness.js").Lamp[]}
 */
export function windowLamps(size, walls) {
  return fronts(size, walls)
    .filter(hasWindow)
    .map((cell) => {
      const [x, y] = centre(size, cell);
      return [[x, y + 0.36], "#ffc878", 0.6, 0.9];
    });
}

/** @type {(pen: Pen, cell: number) => void} */
function front(pen, cell) {
  slab(pen, [-0.5, 0.2, 1, 0.07], "#00001466");
  slab(pen, [-0.5, 0.42, 1, 0.08], "#0a0818a6");
  for (const x of [-0.5, 0.465]) slab(pen, [x, 0.2, 0.035, 0.3], "#0a08188c");
  if (hasWindow(cell)) {
    slab(pen, [-0.16, 0.275, 0.32, 0.125], "#ffc86a");
    for (const x of [-0.06, 0.045]) slab(pen, [x, 0.275, 0.018, 0.125], "#4a3020");
  } else if (chance(cell, 4) < 0.4) {
    for (const x of [-0.14, 0.005]) slab(pen, [x, 0.25, 0.135, 0.19], "#8c94c4");
  }
}

/** @type {(pen: Pen, size: Size, cells: number[], weather: Weather) => void} */
export function houses(pen, size, cells, { air }) {
  const [width, height] = extent(size);
  const whole = area(size, cells);
  if (moreContrast.matches) {
    curve(pen, whole, "#ffffff", 0.06);
    return shape(pen, whole, "#000000");
  }
  at(pen, [0.1, 0.13], () => shape(pen, whole, "#0000144d"));
  shape(pen, whole, "#54485c");
  for (const cell of fronts(size, cells)) {
    at(pen, centre(size, cell), () => front(pen, cell));
  }
  const roof = mass(size, cells, { round: showsDetail(pen) ? 0.05 : 0, foot: FACE });
  curve(pen, roof, air === "snow" ? "#e6f0ff" : "#aab8ec", air === "snow" ? 0.07 : 0.04);
  shape(pen, roof, "#242a4a");
  if (!showsDetail(pen)) return;
  within(pen, roof, () => {
    pen.fillStyle = "#8ca5e62b";
    for (let x = 0.07; x < width; x += 0.2) pen.fillRect(x, 0, 0.06, height);
    pen.fillStyle = "#00000a59";
    for (let y = 0.22; y < height; y += 0.25) pen.fillRect(0, y, width, 0.02);
    // A ridge on each row of cells, with the slope below it in shade, lets the rows be counted.
    for (let y = 0.33; y < height; y++) {
      slab(
        pen,
        [0, y, width, 0.67],
        gradient(pen, [0, y], [0, y + 0.67], "#00000a80", "#00000a00"),
      );
      slab(pen, [0, y - 0.035, width, 0.05], air === "snow" ? "#aebce0" : "#56629a");
    }
  });
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function rugs(pen, size, cells) {
  const cloth = mass(size, cells, { inset: 0.1, round: 0.03 });
  curve(pen, cloth, "#fff0c8", 0.09, [0.001, 0.11]);
  curve(pen, cloth, "#fff0c8", 0.04);
  shape(pen, cloth, "#8a3cc0");
  for (const cell of cells) {
    at(pen, centre(size, cell), () => {
      curve(pen, "M0-.26L.26 0L0 .26L-.26 0Z", "#fff0c8", 0.045);
      disc(pen, 0, 0, 0.06, "#fff0c8");
    });
  }
}

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
export function gravel(pen, size, cells) {
  const bed = mass(size, cells, { inset: 0.05, round: 0.16 });
  shape(pen, bed, "#f0dfb4");
  within(pen, bed, () => seams(pen, size, "#00000040"));
  for (const [nth, [x, y]] of scatter(size, cells, showsDetail(pen) ? 26 : 8).entries()) {
    oval(pen, x, y, 0.048, 0.032, nth % 2 ? "#ffffff" : "#5c5048");
  }
}

/**
 * Draw a pressure plate, which sinks and brightens when it is pressed.
 * @type {(pen: Pen, isPressed: boolean) => void}
 */
export function plate(pen, isPressed) {
  slab(pen, [-0.41, -0.36, 0.82, 0.79], "#4a3518", 0.1);
  pen.translate(0, isPressed ? 0.04 : -0.04);
  slab(pen, [-0.39, -0.37, 0.78, 0.73], isPressed ? GOLD : "#c79b4f", 0.09);
  shape(pen, "M0-.21L.2 0L0 .21L-.2 0Z", "#6b4a25");
}

/**
 * Draw a barred gate. An open one has its bars raised.
 * @type {(pen: Pen, isOpen: boolean) => void}
 */
export function gate(pen, isOpen) {
  if (!isOpen) slab(pen, [-0.42, -0.32, 0.84, 0.72], `${INK}a6`);
  const bars = isOpen
    ? "M-.28-.34v.12M-.14-.34v.12M0-.34v.12M.14-.34v.12M.28-.34v.12"
    : "M-.28-.34v.7M-.14-.34v.7M0-.34v.7M.14-.34v.7M.28-.34v.7";
  curve(pen, bars, INK, 0.085);
  curve(pen, bars, "#e0b563", 0.052);
  edged(pen, "M-.42-.38h.84v.08h-.84Z", "#a87f40");
  if (!isOpen) edged(pen, "M-.42 .19h.84v.08h-.84Z", "#a87f40");
  edged(pen, "M-.46-.43h.09v.85h-.09ZM.37-.43h.09v.85h-.09Z", "#5e4420");
  if (!isOpen) edged(pen, "M0-.19L.13-.05L0 .09L-.13-.05Z", GOLD);
}
