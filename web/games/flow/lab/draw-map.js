// Draws a map, and its flow field up to the distance `wave`. One unit of the canvas is one cell.
import { at, centredText, fill, INK, stroke, TURN } from "../../../board/paint.js";
import { ripples } from "../../../board/scenery/ground.js";
import { chevron } from "../pieces.js";

/** @import { Pen, Point } from "../../../board/paint.js" */
/** @import { Camera } from "./camera.js" */
/** @import { ShownMap } from "./client.js" */
/** @typedef {Record<"shade" | "numbers" | "arrows" | "crowd" | "figures", boolean>} Layers */
/** @typedef {{map: ShownMap, wave: number, layers: Layers}} MapView */

/** The least side of a cell, in CSS pixels, at which each detail can be made out. */
export const LEGIBLE = { tiles: 6, arrows: 8, numbers: 13 };

/** @type {(rgb: number[], alpha?: number) => number} */
export const pixel = (rgb, alpha = 255) =>
  new Uint32Array(Uint8ClampedArray.of(...rgb, alpha).buffer)[0];
/** @type {(from: number[], to: number[], share: number) => number[]} */
export const mix = (from, to, share) =>
  from.map((value, part) => value + (to[part] - value) * share);

const [NEAR, MIDDLE, FAR] = [
  [44, 132, 150],
  [28, 78, 110],
  [26, 34, 82],
];
const SHADES = Array.from({ length: 256 }, (_, step) =>
  step < 110 ? mix(NEAR, MIDDLE, step / 110) : mix(MIDDLE, FAR, (step - 110) / 145),
);
const FLOOR = SHADES.map((shade) => pixel(shade));
const MUD = SHADES.map((shade) => pixel(mix(shade, [104, 72, 40], 0.8)));
const FRONT = pixel([214, 246, 190]);
const WAKE = pixel([96, 176, 160]);
const HEDGE = pixel([4, 15, 18]);
/** A hedge too small for its leaves is drawn in this one colour, which is lighter than any floor. */
const SMALL_HEDGE = [104, 196, 124];
/** The colour of a cell that the wave has not reached, by its cost. Costlier mud is redder. */
export const UNREACHED = Array.from({ length: 10 }, (_, cost) =>
  cost > 1
    ? pixel(mix([54, 48, 38], [104, 48, 34], (cost - 2) / 7))
    : cost
      ? pixel([18, 44, 50])
      : HEDGE,
);
const LEAVES = [
  [-0.19, -0.2],
  [0.2, -0.17],
  [0, 0.09],
];
const PLAIN_SHADE = 130;

const scratch = document.createElement("canvas");

/**
 * @param {Pen} pen
 * @param {ImageData} image
 * @param {[number, number, number, number]} bounds the rectangle to stretch the image over
 */
export function stamp(pen, image, bounds) {
  Object.assign(scratch, { width: image.width, height: image.height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  pen.drawImage(scratch, ...bounds);
}

/**
 * Return how many cells fit across one device pixel, rounded up, if a cell is `unit` CSS pixels wide.
 * @param {number} unit
 */
const cellsPerPixel = (unit) => Math.ceil(1 / (unit * devicePixelRatio));

/** @type {{costs: Uint8Array, view: string, image: ImageData} | undefined} a cache of the last picture of walls */
let smallHedges;

/**
 * Draw the walls of a map whose cells are small. Every cell is counted, since a wall that is
 * thinner than a pixel would fall between samples.
 * @type {(pen: Pen, camera: Camera, map: ShownMap) => void}
 */
function drawSmallHedges(pen, { window: { left, top, right, bottom }, unit }, { width, costs }) {
  const skip = cellsPerPixel(unit);
  const view = [left, top, right, bottom, skip].join();
  if (smallHedges?.costs !== costs || smallHedges.view !== view) {
    const image = new ImageData(Math.ceil((right - left) / skip), Math.ceil((bottom - top) / skip));
    const counts = new Uint16Array(image.width * image.height);
    for (let y = top; y < bottom; y++) {
      const row = Math.floor((y - top) / skip) * image.width;
      for (let x = left; x < right; x++) {
        if (!costs[y * width + x]) counts[row + Math.floor((x - left) / skip)] += 1;
      }
    }
    const pixels = new Uint32Array(image.data.buffer);
    // Opacity is the square root of the share of walls, so that even a thin wall shows clearly.
    const shades = Array.from({ length: skip * skip + 1 }, (_, count) =>
      pixel(SMALL_HEDGE, (255 * Math.sqrt(count)) / skip),
    );
    for (let index = 0; index < counts.length; index++) pixels[index] = shades[counts[index]];
    smallHedges = { costs, view, image };
  }
  pen.imageSmoothingEnabled = false;
  stamp(pen, smallHedges.image, [left, top, right - left, bottom - top]);
}

/**
 * Colour the cells in view, as an image with a pixel for each, or for a sample if they are tiny.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {(cell: number, skip: number) => number} colourOf `skip` is the cells across one pixel
 */
export function drawCells(pen, { window: { left, top, right, bottom }, unit, map }, colourOf) {
  const skip = cellsPerPixel(unit);
  const image = new ImageData(Math.ceil((right - left) / skip), Math.ceil((bottom - top) / skip));
  const pixels = new Uint32Array(image.data.buffer);
  let index = 0;
  for (let y = top; y < bottom; y += skip) {
    for (let x = left; x < right; x += skip) pixels[index++] = colourOf(y * map.width + x, skip);
  }
  pen.imageSmoothingEnabled = unit * devicePixelRatio < 2;
  stamp(pen, image, [left, top, right - left, bottom - top]);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @returns {(add: (point: Point, cell: number) => unknown) => void} a function that begins a canvas path, and calls `add` for each cell in view
 */
export const pathMaker =
  (pen, { window: { left, top, right, bottom }, map: { width } }) =>
  (add) => {
    pen.beginPath();
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) add([x + 0.5, y + 0.5], y * width + x);
    }
  };

/**
 * Draw the lines between cells, the walls (as hedges) and the mud.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {ShownMap} map
 * @param {(cell: number) => boolean} hasRoom says whether a cell has room to show its mud's cost
 */
export function drawTerrain(pen, camera, map, hasRoom) {
  const { width, costs } = map;
  const { unit } = camera;
  const { left, top, right, bottom } = camera.window;
  const pathOver = pathMaker(pen, camera);
  if (unit < LEGIBLE.tiles) return drawSmallHedges(pen, camera, map);
  pen.fillStyle = "#00000047";
  for (let x = left; x <= right; x++) pen.fillRect(x - 0.025, top, 0.05, bottom - top);
  for (let y = top; y <= bottom; y++) pen.fillRect(left, y - 0.025, right - left, 0.05);
  // The meadow's own hedges have too many leaves for a map that may show 10,000 cells.
  pathOver(([x, y], cell) => {
    if (costs[cell]) return;
    const [east, south] = [x + 1 < width && costs[cell + 1] === 0, costs[cell + width] === 0];
    pen.roundRect(x - 0.45, y - 0.45, east ? 1.9 : 0.9, 0.8, 0.3);
    if (south) pen.roundRect(x - 0.45, y - 0.45, 0.9, 1.8, 0.3);
  });
  fill(pen, "#246648");
  pathOver(([x, y], cell) => {
    for (const [dx, dy] of costs[cell] || unit < LEGIBLE.arrows ? [] : LEAVES) {
      pen.moveTo(x + dx, y + dy);
      pen.arc(x + dx, y + dy, 0.17, 0, TURN);
    }
  });
  fill(pen, "#46a06a");
  /** @type {Point[]} */
  const mud = [];
  pathOver(([x, y], cell) => costs[cell] > 1 && mud.push([x - 0.12, y - 0.3], [x + 0.12, y + 0.3]));
  ripples(pen, mud, "#e0bc88cc", 0.06);
  if (unit < LEGIBLE.numbers) return;
  pathOver((point, cell) => {
    if (costs[cell] < 2 || !hasRoom(cell)) return;
    at(pen, point, () => centredText(pen, `×${costs[cell]}`, 0.4, "#f0d2a4"));
  });
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {MapView} shown
 */
export function drawField(pen, camera, { map, wave, layers }) {
  const { costs, distance, arrows, last } = map;
  const { unit } = camera;
  const pathOver = pathMaker(pen, camera);
  const isReached = (/** @type {number} */ cell) => distance[cell] > 0 && distance[cell] <= wave;
  const front = wave < last ? wave : Infinity;
  drawCells(pen, camera, (cell, skip) => {
    const steps = distance[cell];
    if (steps > wave || steps < 0) return UNREACHED[costs[cell]];
    if (steps > front - 2 * skip) return steps > front - skip ? FRONT : WAKE;
    return (costs[cell] > 1 ? MUD : FLOOR)[layers.shade ? ((255 * steps) / last) | 0 : PLAIN_SHADE];
  });
  drawTerrain(pen, camera, map, (cell) => !(isReached(cell) && (layers.arrows || layers.numbers)));

  const numbered = layers.numbers && unit >= LEGIBLE.numbers;
  if (layers.arrows && unit >= LEGIBLE.arrows) {
    const [drop, size] = numbered ? [0.27, 0.1] : [0, 0.17];
    pathOver(([x, y], cell) => isReached(cell) && chevron(pen, [x, y + drop], arrows[cell], size));
    stroke(pen, "#b5d6ff99", Math.max(0.055, 0.9 / unit));
  }
  if (!numbered) return;
  const size = Math.min(0.52, 1.3 / String(last).length);
  pathOver(([x, y], cell) => {
    if (!isReached(cell)) return;
    const colour = distance[cell] === wave && wave < last ? INK : "#eef4ff";
    at(pen, [x, y - (layers.arrows ? 0.12 : 0)], () =>
      centredText(pen, distance[cell], size, colour),
    );
  });
}
