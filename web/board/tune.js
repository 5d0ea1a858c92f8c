// This module turns places on the board into notes, so that a walk plays a tune.

/**
 * Return a cell's note as a step of the scale. Notes rise to the north and the east, and on a large
 * board they turn round and fall again.
 * @type {(size: import("./layout.js").Size, cell: number) => number}
 */
export function noteOfCell({ width, height }, cell) {
  const climb = (cell % width) + height - Math.floor(cell / width);
  return Math.abs(((climb + 8) % 16) - 8) - 3;
}
