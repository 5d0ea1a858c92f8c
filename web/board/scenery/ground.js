// This module draws plain floors, and small details for them such as ripples, grass and trees.
import { centre, everyCell, extent } from "../layout.js";
import { moreContrast, scaled, stroke } from "../paint.js";
import { area, sides } from "../regions.js";
import { chance, curve, disc, gradient, oval, polygon, shape, slab } from "../shapes.js";

/** @import { Pen, Point, Size } from "../paint.js" */
/** @import { Weather } from "./weather.js" */

/**
 * Draw the lines between cells, so that cells can always be counted.
 * @type {(pen: Pen, size: Size, colour: string, width?: number) => void}
 */
export function seams(pen, size, colour, width = 0.02) {
  const { width: columns, height: rows, hex } = size;
  const upright = Array.from({ length: columns - 1 }, (_, x) => `M${x + 1} 0v${rows}`);
  const level = Array.from({ length: rows - 1 }, (_, y) => `M0 ${y + 1}h${columns}`);
  const lines = hex
    ? sides(size, everyCell(size), (across, cell) => across > cell)
    : new Path2D([...upright, ...level].join(""));
  curve(pen, lines, moreContrast.matches ? "#ffffff99" : colour, width);
}

/**
 * Cover the board with a gradient from the `far` colour at the top to the `near` one, and make
 * every other cell a shade darker.
 * @type {(pen: Pen, size: Size, far: string, near: string) => void}
 */
export function plain(pen, size, far, near) {
  const [width, height] = extent(size);
  slab(pen, [0, 0, width, height], gradient(pen, [0, 0], [width / 3, height], far, near));
  /** @param {number} cell */
  function isShaded(cell) {
    const [column, row] = [cell % size.width, Math.floor(cell / size.width)];
    return size.hex ? (column + 2 * (row % 2)) % 3 === 0 : (column + row) % 2 === 1;
  }
  shape(pen, area(size, everyCell(size).filter(isShaded)), "#00001412");
}

/**
 * Darken the part of a hex board's rectangle that no cell covers, so that it does not look like
 * ground.
 * @type {(pen: Pen, size: Size) => void}
 */
export function shadeMargin(pen, size) {
  const margin = area(size, everyCell(size));
  margin.rect(0, 0, ...extent(size));
  pen.fillStyle = "#0a1020d0";
  pen.fill(margin, "evenodd");
}

/**
 * Return `each` scattered points in every one of some cells. A cell always gets the same points.
 * @type {(size: Size, cells: number[], each: number, spread?: number) => Point[]}
 */
export function scatter(size, cells, each, spread = 0.7) {
  return cells.flatMap((cell) => {
    const [x, y] = centre(size, cell);
    return Array.from(
      { length: each },
      (_, nth) =>
        /** @type {Point} */ ([
          x + (chance(cell, nth) - 0.5) * spread,
          y + ((nth + chance(cell, nth + 50)) / each - 0.5) * spread,
        ]),
    );
  });
}

/** @type {(pen: Pen, points: Point[], colour: string, width?: number) => void} */
export function ripples(pen, points, colour, width = 0.02) {
  pen.beginPath();
  for (const [x, y] of points) {
    pen.moveTo(x - 0.14, y);
    pen.bezierCurveTo(x - 0.05, y - 0.07, x + 0.05, y + 0.07, x + 0.14, y);
  }
  stroke(pen, colour, width);
}

/** @type {(pen: Pen, points: Point[], colour: string) => void} */
export function tufts(pen, points, colour) {
  pen.beginPath();
  for (const [x, y] of points) {
    for (const lean of [-0.055, 0.005, 0.06]) {
      pen.moveTo(x + lean / 4, y + 0.05);
      pen.lineTo(x + lean, y - 0.06 + Math.abs(lean) / 2);
    }
  }
  stroke(pen, colour, 0.017);
}

const PINE_TIERS = "M-.25 .22L0-.08L.25 .22ZM-.2 .06L0-.24L.2 .06ZM-.14-.1L0-.4L.14-.1Z";
const PINE_SHADE = "M0-.4L.14-.1H.09L.2 .06H.12L.25 .22H0Z";

/** @type {(pen: Pen, point: Point, size: number, weather: Weather) => void} */
export function tree(pen, point, size, { leaves: [light, shade], air }) {
  scaled(pen, point, size, () => {
    oval(pen, 0.05, 0.32, 0.24, 0.08, "#00000040");
    slab(pen, [-0.03, 0.08, 0.06, 0.24], "#4a3423");
    if (air === "petals" || air === "leaves") {
      for (const [x, y] of [
        [-0.11, 0.02],
        [0.11, 0.01],
        [0, -0.16],
      ])
        disc(pen, x, y, 0.17, shade);
      for (const [x, y] of [
        [-0.13, -0.02],
        [-0.02, -0.19],
      ])
        disc(pen, x, y, 0.125, light);
      return;
    }
    shape(pen, PINE_TIERS, light);
    shape(pen, PINE_SHADE, shade);
  });
}

/**
 * Draw a small rock in open water, for a figure to stand on.
 * @param {Pen} pen
 */
export function islet(pen) {
  curve(
    pen,
    "M-.45 .27A.45 .18 0 1 0 .45 .27A.45 .18 0 1 0-.45 .27",
    "#aad7ff50",
    0.025,
    [0.3, 0.08, 0.1, 0.06],
  );
  polygon(
    pen,
    [
      -0.38, 0.3, -0.3, 0.14, -0.06, 0.08, 0.2, 0.1, 0.37, 0.22, 0.34, 0.35, 0.05, 0.41, -0.24,
      0.38,
    ],
    "#252f48",
  );
  polygon(
    pen,
    [-0.36, 0.26, -0.3, 0.14, -0.06, 0.08, 0.2, 0.1, 0.35, 0.21, 0.12, 0.31, -0.18, 0.32],
    "#55668a",
  );
}
