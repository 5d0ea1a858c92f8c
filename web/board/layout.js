// Where the cells of a board lie, on squares and on hexes. One unit is one cell's width.

/** @typedef {{width: number, height: number, hex?: boolean}} Size */
/** @typedef {[number, number]} Point */

/** From a hexagon's centre to a corner. Rows lie one and a half of these apart. */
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

/**
 * Add the outline of a cell's tile to the path.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {number} cell
 */
export function outline(pen, size, cell) {
  const [x, y] = centre(size, cell);
  if (!size.hex) return pen.roundRect(x - 0.475, y - 0.475, 0.95, 0.95, 0.1);
  /** @type {(sixths: number) => Point} */
  const corner = (sixths) => [
    x + 0.95 * CORNER * Math.sin((sixths * Math.PI) / 3),
    y + 0.95 * CORNER * Math.cos((sixths * Math.PI) / 3),
  ];
  pen.moveTo(x + 0.475, y);
  for (let next = 2; next < 8; next++) pen.arcTo(...corner(next), ...corner(next + 1), 0.1);
  pen.closePath();
}
