// This module says where the cells of a board lie, on squares and on hexes. One unit is one cell's
// width.

/** @typedef {{width: number, height: number, hex?: boolean}} Size */
/** @typedef {[number, number]} Point */

/** This is the distance from a hexagon's centre to a corner. Rows lie 1.5 times that far apart. */
const CORNER = 1 / Math.sqrt(3);

/**
 * @param {Size} size
 * @returns {Point} the width and height of the whole board
 */
export const extent = ({ width, height, hex }) =>
  hex ? [width + 0.5, (1.5 * height + 0.5) * CORNER] : [width, height];

/**
 * @param {Size} size
 * @param {number} cell
 * @returns {Point}
 */
export function centre({ width, hex }, cell) {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  return hex ? [column + 0.5 + (row % 2) / 2, (1.5 * row + 1) * CORNER] : [column + 0.5, row + 0.5];
}

/** @type {Point[]} */
const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];
/** @type {Point[]} */
const HEXAGON = [
  [0, -CORNER],
  [0.5, -CORNER / 2],
  [0.5, CORNER / 2],
  [0, CORNER],
  [-0.5, CORNER / 2],
  [-0.5, -CORNER / 2],
];

/**
 * @param {Size} size
 * @returns {Point[]} a cell's corners, clockwise round its centre
 */
export const corners = ({ hex }) => (hex ? HEXAGON : SQUARE);

/**
 * @param {Size} size
 * @param {number} cell
 * @returns {number[]} the cell across the side that begins at each corner, or -1 off the board
 */
export function neighbours({ width, height, hex }, cell) {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const odd = row % 2;
  const steps = hex
    ? [
        [odd, -1],
        [1, 0],
        [odd, 1],
        [odd - 1, 1],
        [-1, 0],
        [odd - 1, -1],
      ]
    : [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ];
  return steps.map(([across, down]) => {
    const [x, y] = [column + across, row + down];
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
  });
}

/** @param {Size} size */
export const everyCell = ({ width, height }) => [...Array(width * height).keys()];

/**
 * Add to the pen's path a rounded outline just inside a cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {number} cell
 */
export function outline(pen, size, cell) {
  const [x, y] = centre(size, cell);
  if (!size.hex) return pen.roundRect(x - 0.475, y - 0.475, 0.95, 0.95, 0.1);
  /** @type {(index: number) => Point} */
  const corner = (index) => [x + 0.95 * HEXAGON[index % 6][0], y + 0.95 * HEXAGON[index % 6][1]];
  pen.moveTo(x + 0.475, y);
  for (let next = 2; next < 8; next++) pen.arcTo(...corner(next), ...corner(next + 1), 0.1);
  pen.closePath();
}
