// Draws Light. The scene is always drawn as it now is, and motion only plays over it.
import {
  at,
  centre,
  circle,
  easeOut,
  eventOf,
  floor,
  phase,
  stroke,
  TURN,
  wall,
} from "../board/paint.js";
import { beams, ghostBeams, run, without } from "./light/beams.js";
import * as pieces from "./light/pieces.js";
import { drawXray } from "./light/xray.js";

/** @import { Pen } from "../board/paint.js" */
/** @import { Marks } from "./light/xray.js" */

/** @typedef {{tiles: string, beams: import("./light/beams.js").Segment[], lit: number[]}} Picture */
/** @typedef {import("../types").Frame<Picture, Marks>} Frame */

const SWING_MS = 200;
const RUN_MS = 420;
const RING_MS = 650;
const WIN_MS = 1900;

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
    run(pen, scene, without(scene, now, change.before.picture.beams), change.age / RUN_MS);
  }
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawPieces(pen, { scene, change, xray }) {
  const reached = xray?.steps.slice(0, xray.index + 1).map(({ marks }) => marks.to);
  [...scene.picture.tiles].forEach((tile, cell) => {
    if (tile === ".") return;
    at(pen, centre(scene, cell), () => {
      if (tile === "#") wall(pen);
      else if (tile === "+") pieces.splitter(pen);
      else if (tile === "*") pieces.beacon(pen, (reached ?? scene.picture.lit).includes(cell));
      else if ("^>v<".includes(tile)) pieces.source(pen, "^>v<".indexOf(tile));
      else {
        const turned = change && change.before.picture.tiles[cell] !== tile;
        const toGo = turned ? 1 - easeOut(phase(change.age, SWING_MS)) : 0;
        pieces.mirror(pen, pieces.mirrorAngle(tile) - (toGo * TURN) / 4);
      }
    });
  });
}

/**
 * @param {Pen} pen
 * @param {import("../types").Scene<Picture>} scene
 * @param {Picture} next
 */
function drawPreview(pen, scene, next) {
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
 * @param {import("../types").Scene<Picture>} scene
 * @param {NonNullable<Frame["change"]>} change
 */
function drawFlourish(pen, scene, { before, events, age }) {
  for (const cell of scene.picture.lit) {
    const point = centre(scene, cell);
    if (!before.picture.lit.includes(cell)) {
      at(pen, point, () => pieces.ring(pen, easeOut(phase(age, RING_MS))));
    }
    if (eventOf(events, "event.won")) at(pen, point, () => pieces.sweep(pen, phase(age, WIN_MS)));
  }
}

/** @type {import("../types").View<Picture, Marks>} */
export const view = {
  accent: pieces.AMBER,
  motion: (events) => (eventOf(events, "event.won") ? WIN_MS : RING_MS),
  draw(pen, frame) {
    const { scene, change, preview, xray } = frame;
    floor(pen, scene);
    drawLight(pen, frame);
    drawPieces(pen, frame);
    if (preview) drawPreview(pen, scene, preview.scene.picture);
    if (xray) {
      const marks = xray.steps.map((step) => step.marks);
      drawXray(pen, scene, marks, xray.index);
    } else if (change) drawFlourish(pen, scene, change);
  },
  sounds: {
    "light.event.turned": [0.45, 0.03, 620, 0, 0.004, 0.05, 1, 1.4, -8],
    "light.event.lit": [0.45, 0, 880, 0.01, 0.05, 0.4, 0, 1, 0, 0, 440, 0.05],
    "light.event.darkened": [0.25, 0, 247, 0.01, 0.02, 0.16, 0, 1, -1],
  },
};
