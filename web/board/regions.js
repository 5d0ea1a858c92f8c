// This module turns sets of cells into single shapes, on squares and hexes alike.
import { centre, corners, extent, neighbours } from "./layout.js";
import { moreContrast, TURN } from "./paint.js";
import { curve, shape, within } from "./shapes.js";

/** @import { Pen, Point, Size } from "./paint.js" */

/** @type {(outline: Path2D, points: Point[]) => void} */
function addPolygon(outline, points) {
  outline.moveTo(...points[0]);
  for (const point of points.slice(1)) outline.lineTo(...point);
  outline.closePath();
}

/** @type {(size: Size, cell: number) => Point[]} */
function cornersOf(size, cell) {
  const [x, y] = centre(size, cell);
  return corners(size).map(([across, down]) => [x + across, y + down]);
}

/**
 * Return a path that covers exactly these cells.
 * @type {(size: Size, cells: number[]) => Path2D}
 */
export function area(size, cells) {
  const outline = new Path2D();
  for (const cell of new Set(cells)) addPolygon(outline, cornersOf(size, cell));
  return outline;
}

/**
 * Return a path along those sides of these cells for which `isWanted` is true. It is given the cell
 * across the side, which is -1 off the board, and the cell itself.
 * @type {(size: Size, cells: number[], isWanted: (across: number, cell: number) => boolean) => Path2D}
 */
export function sides(size, cells, isWanted) {
  const outline = new Path2D();
  for (const cell of cells) {
    const points = cornersOf(size, cell);
    neighbours(size, cell).forEach((across, side) => {
      if (!isWanted(across, cell)) return;
      outline.moveTo(...points[side]);
      outline.lineTo(...points[(side + 1) % points.length]);
    });
  }
  return outline;
}

/**
 * Tint some cells, and draw a line just inside their common border.
 * @type {(pen: Pen, size: Size, cells: number[], tint: string, border: string, width?: number, dashes?: number[]) => void}
 */
export function region(pen, size, cells, tint, border, width = 0.03, dashes = []) {
  if (!cells.length) return;
  const [inside, outline] = [new Set(cells), area(size, cells)];
  shape(pen, outline, tint);
  const edge = sides(size, cells, (across) => !inside.has(across));
  within(pen, outline, () => {
    pen.lineCap = dashes.length ? "butt" : "round";
    curve(pen, edge, border, 2 * width, dashes);
  });
}

/**
 * Mark cells as dangerous with red stripes, so that colour is not the only sign.
 * @type {(pen: Pen, size: Size, cells: number[]) => void}
 */
export function hatch(pen, size, cells) {
  if (!cells.length) return;
  const [width, height] = extent(size);
  const stripes = new Path2D();
  for (let x = 0; x < width + height; x += 0.25) {
    stripes.moveTo(x, 0);
    stripes.lineTo(x - height, height);
  }
  const isStark = moreContrast.matches;
  region(pen, size, cells, isStark ? "#4a0010b3" : "#c8182c42", "#ff7060", 0.025);
  within(pen, area(size, cells), () =>
    curve(pen, stripes, isStark ? "#ffb0a6" : "#ff6a58d9", 0.045),
  );
}

/**
 * Return a path that joins neighbouring cells into one rounded mass. Its parts overlap, so to give
 * it an edge, stroke it and then fill it.
 * @param {Size} size
 * @param {number[]} cells
 * @param {object} how
 * @param {number} [how.inset] how far the mass keeps in from the cells' sides
 * @param {number} [how.round] the radius of corners, on squares
 * @param {number} [how.foot] room left at the south for a face, on squares
 * @param {boolean} [how.runsOff] whether the mass goes on past the board's edge
 */
export function mass(size, cells, { inset = 0, round = 0.12, foot = 0, runsOff = false }) {
  const [inside, outline] = [new Set(cells), new Path2D()];
  /** @param {number} cell */
  const joins = (cell) => inside.has(cell) || (runsOff && cell < 0);
  for (const cell of cells) {
    if (size.hex) {
      addHex(outline, size, cell, 0.52 - inset, joins);
      continue;
    }
    const [north, east, south, west] = neighbours(size, cell);
    const [x, y] = centre(size, cell).map((middle) => middle - 0.5 + inset);
    const [across, down] = [1 - 2 * inset, 1 - 2 * inset - foot];
    const [left, up] = [west, north].map((next) => Number(runsOff && next < 0));
    const [right, below] = [east, south].map((next) => Number(joins(next)));
    /**
     * Add this cell's rectangle, stretched by so many cells to the west, north, east and south.
     * @type {(...cells: number[]) => void}
     */
    const reach = (w, n, e, s) =>
      outline.roundRect(x - w, y - n, across + w + e, down + n + s, round);
    // Where four cells meet, or two at the board's edge, no hole may be left between them.
    if (right && below && (east < 0 || south < 0 || inside.has(south + 1))) reach(0, 0, 1, 1);
    else {
      if (right || !(below || joins(west) || joins(north))) reach(0, 0, right, 0);
      if (below) reach(0, 0, 0, 1);
    }
    if (up) reach(left, 1, right, 0);
    if (left) reach(1, 0, 0, below);
  }
  return outline;
}

/**
 * Add one hexagonal cell to a mass, as a disc, a band to each joined neighbour, and a triangle
 * where three cells meet. All these run clockwise, or they would cut holes in each other.
 * @type {(outline: Path2D, size: Size, cell: number, radius: number, joins: (cell: number) => boolean) => void}
 */
function addHex(outline, size, cell, radius, joins) {
  const [x, y] = centre(size, cell);
  const joined = neighbours(size, cell).map(joins);
  /** @type {(side: number, forward: number, aside?: number) => Point} */
  function towards(side, forward, aside = 0) {
    const [dx, dy] = [Math.cos(((side - 1) * TURN) / 6), Math.sin(((side - 1) * TURN) / 6)];
    return [x + dx * forward - dy * aside, y + dy * forward + dx * aside];
  }
  outline.moveTo(x + radius, y);
  outline.arc(x, y, radius, 0, TURN);
  joined.forEach((isJoined, side) => {
    if (!isJoined) return;
    const band = [
      [0, -radius],
      [1, -radius],
      [1, radius],
      [0, radius],
    ];
    addPolygon(
      outline,
      band.map(([forward, aside]) => towards(side, forward, aside)),
    );
    if (joined[(side + 1) % 6])
      addPolygon(outline, [[x, y], towards(side, 1), towards(side + 1, 1)]);
  });
}
