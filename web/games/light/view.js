// Draws Light. The scene is always drawn as it now is, and motion only plays over it.
import { eventOf, floor } from "../../board/paint.js";
import { paintTiles } from "../../board/tiles.js";
import { beams, ghostBeams, spark, without } from "./beams.js";
import { drawCelebration, drawPreview, RING_MS, WIN_MS } from "./effects.js";
import { AMBER } from "./pieces.js";
import { TILES } from "./tiles.js";
import { drawXray } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Marks, Picture } from "../../generated/light" */

/** @typedef {import("../../types").Frame<Picture, Marks>} Frame */

const RUN_MS = 420;

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawLight(pen, { scene, change, preview, xray }) {
  const now = scene.picture.beams;
  if (xray) return beams(pen, scene, now, 0.14);
  const leaving = preview ? without(scene, now, preview.scene.picture.beams) : [];
  beams(pen, scene, leaving, 0.4);
  beams(pen, scene, without(scene, now, leaving));
  if (preview) ghostBeams(pen, scene, without(scene, preview.scene.picture.beams, now));
  if (change && change.age < RUN_MS) {
    spark(pen, scene, without(scene, now, change.before.picture.beams), change.age / RUN_MS);
  }
}

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  accent: AMBER,
  motion: (events) => (eventOf(events, "event.won") ? WIN_MS : RING_MS),
  draw(pen, frame) {
    const { scene, change, preview, xray } = frame;
    floor(pen, scene);
    drawLight(pen, frame);
    const reached = xray?.steps
      .slice(0, xray.index + 1)
      .flatMap(({ marks }) => marks.ray?.to ?? []);
    paintTiles(pen, scene, (tile) => TILES[tile], { lit: reached ?? scene.picture.lit, change });
    if (preview) drawPreview(pen, scene, preview.scene.picture);
    if (xray) {
      const marks = xray.steps.map((step) => step.marks);
      drawXray(pen, scene, marks, xray.index);
    } else if (change) drawCelebration(pen, scene, change);
  },
  sounds: {
    "light.event.turned": [0.45, 0.03, 620, 0, 0.004, 0.05, 1, 1.4, -8],
    "light.event.lit": [0.45, 0, 880, 0.01, 0.05, 0.4, 0, 1, 0, 0, 440, 0.05],
    "light.event.darkened": [0.25, 0, 247, 0.01, 0.02, 0.16, 0, 1, -1],
  },
};
