// This module draws the marks, figures and texts of an arrangement where they stand.
import { drawLook } from "../looks/catalogue.js";
import { fittedText } from "../looks/improvised.js";
import { at, centre, INK, scaled } from "../paint.js";
import { slab } from "../shapes.js";
import { arrangementOf } from "./arrangement.js";

/** @import { Pen, Point, Size } from "../paint.js" */
/** @import { Piece } from "./arrangement.js" */
/** @import { Scene } from "./view.js" */

/** @type {(size: Size, piece: Piece) => Point} */
export function placeOf(size, { cell, offset }) {
  const [x, y] = centre(size, cell);
  return [x + offset[0], y + offset[1]];
}

/**
 * Draw a piece at a point, which need not be its own place.
 * @type {(pen: Pen, piece: Piece, point: Point, opacity?: number) => void}
 */
export function drawPiece(pen, piece, point, opacity = 1) {
  scaled(pen, point, piece.scale, () => {
    pen.globalAlpha *= opacity;
    drawLook(pen, piece.look, piece);
  });
}

/**
 * Write the scene's texts. One goes in the corner of a cell that has a piece, so that both show.
 * @type {(pen: Pen, scene: Scene) => void}
 */
export function drawTexts(pen, scene) {
  const { texts, looks } = arrangementOf(scene);
  for (const [cell, text] of texts) {
    if (!text) continue;
    at(pen, centre(scene, cell), () => {
      if (!looks[cell].some(({ draw }) => draw))
        return fittedText(pen, text, 0.46, 0.8, "#ffffff", INK);
      const half = Math.min(0.46, 0.09 + 0.08 * [...text].length);
      pen.translate(0.48 - half, -0.31);
      slab(pen, [-half, -0.17, 2 * half, 0.34], INK, 0.17);
      fittedText(pen, text, 0.26, 2 * half - 0.1, "#ffffff");
    });
  }
}
