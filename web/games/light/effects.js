// What plays over Light's pieces: previews, rings and a win.
import { at, centre, circle, easeOut, eventOf, phase, stroke } from "../../board/paint.js";
import * as pieces from "./pieces.js";

/** @import { Pen } from "../../board/paint.js" */

/** @typedef {Pick<import("../../generated/light").Picture, "tiles" | "lit">} Picture */
/** @typedef {import("../../types").Frame<Picture, unknown>} Frame */

export const RING_MS = 650;
export const WIN_MS = 1900;

/**
 * @param {Pen} pen
 * @param {import("../../types").Scene<Picture>} scene
 * @param {Picture} next
 */
export function drawPreview(pen, scene, next) {
  [...next.tiles].forEach((tile, cell) => {
    if (tile === scene.picture.tiles[cell]) return;
    at(pen, centre(scene, cell), () => pieces.ghostMirror(pen, pieces.mirrorAngle(tile)));
  });
  for (const cell of next.lit.filter((beacon) => !scene.picture.lit.includes(beacon))) {
    circle(pen, 0.43, ...centre(scene, cell));
    stroke(pen, "#fff3d1", 0.03, [0.07, 0.1]);
  }
}

/**
 * @param {Pen} pen
 * @param {import("../../types").Scene<Picture>} scene
 * @param {NonNullable<Frame["change"]>} change
 */
export function drawCelebration(pen, scene, { before, events, age }) {
  for (const cell of scene.picture.lit) {
    const point = centre(scene, cell);
    if (!before.picture.lit.includes(cell)) {
      at(pen, point, () => pieces.ring(pen, easeOut(phase(age, RING_MS))));
    }
    if (eventOf(events, "event.won")) at(pen, point, () => pieces.sweep(pen, phase(age, WIN_MS)));
  }
}
