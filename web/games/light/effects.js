// This module draws the effects over Light's pieces: previews, and beacons that light or go out.

import { AMBER } from "../../board/looks/colours.js";
import { mirrorAngle } from "../../board/looks/optics.js";
import {
  at,
  box,
  centre,
  circle,
  easeOut,
  fill,
  glow,
  INK,
  phase,
  stroke,
} from "../../board/paint.js";
import { ring, sparks } from "../../board/scenery/effects.js";

/** @import { Pen } from "../../board/paint.js" */

/** @typedef {Pick<import("../../generated/light").Picture, "tiles" | "lit">} Picture */
/** @typedef {import("../../types").Frame<Picture, unknown>} Frame */

export const RING_MS = 650;

/**
 * Draw a dashed outline of a mirror at the angle that a previewed move would give it.
 * @param {Pen} pen
 * @param {number} angle
 */
function ghostMirror(pen, angle) {
  circle(pen, 0.44);
  stroke(pen, "#ffffff", 0.03);
  pen.rotate(angle);
  box(pen, [-0.38, -0.068, 0.76, 0.136], 0.068);
  fill(pen, `${INK}aa`);
  stroke(pen, "#ffffff", 0.025, [0.05, 0.055]);
}

/**
 * @param {Pen} pen
 * @param {import("../../types").Scene<Picture>} scene
 * @param {Picture} next
 */
export function drawPreview(pen, scene, next) {
  [...next.tiles].forEach((tile, cell) => {
    if (tile === scene.picture.tiles[cell]) return;
    at(pen, centre(scene, cell), () => ghostMirror(pen, mirrorAngle(tile)));
  });
  for (const cell of next.lit.filter((beacon) => !scene.picture.lit.includes(beacon))) {
    circle(pen, 0.46, ...centre(scene, cell));
    stroke(pen, "#fff3d1", 0.04, [0.09, 0.1]);
  }
}

/**
 * Draw a ring from each beacon that a move has lit, and a fading glow on each that it has put out.
 * @param {Pen} pen
 * @param {import("../../types").Scene<Picture>} scene
 * @param {NonNullable<Frame["change"]>} change
 */
export function drawKindling(pen, scene, { before, age }) {
  const [now, was, share] = [scene.picture.lit, before.picture.lit, phase(age, RING_MS)];
  for (const cell of now.filter((each) => !was.includes(each))) {
    ring(pen, centre(scene, cell), "#ffe6a8", share);
    sparks(pen, centre(scene, cell), "#fff1c9", share);
  }
  for (const cell of share < 1 ? was.filter((each) => !now.includes(each)) : []) {
    at(pen, centre(scene, cell), () => glow(pen, AMBER, 0.7 * (1 - easeOut(share)), 0.6));
  }
}
