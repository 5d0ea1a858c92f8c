// Draws Flow's puzzle. The scene is always drawn as it now is, and motion only plays over it.

import {
  at,
  centre,
  centredText,
  circle,
  easeOut,
  eventOf,
  fill,
  phase,
  stroke,
  TURN,
  tiles,
  trail,
} from "../../board/paint.js";
import { paintTiles } from "../../board/tiles.js";
import { drawCachedGround, drawGround } from "./ground.js";
import * as pieces from "./pieces.js";
import { cellsOf, drawStreams } from "./streams.js";
import { TILES, WAVE_MS } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Marks, Picture } from "../../generated/flow" */

/** @typedef {import("../../types").Scene<Picture>} Scene */
/** @typedef {import("../../types").Frame<Picture, Marks>} Frame */

const RISE_MS = 180;
const WIN_MS = 1900;

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawPieces(pen, frame) {
  const { scene, change } = frame;
  for (const cell of scene.picture.fences) {
    at(pen, centre(scene, cell), () => {
      const isNew = change && !change.before.picture.fences.includes(cell);
      if (isNew) pen.scale(1, 0.4 + 0.6 * easeOut(phase(change.age, RISE_MS)));
      pieces.fence(pen);
    });
  }
  paintTiles(pen, scene, (tile) => TILES[tile].piece, frame);
}

/**
 * A fresh wave from the gates.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} share
 */
function drawWave(pen, scene, share) {
  const { distance, owners } = scene.picture;
  const front = share * (Math.max(...distance) + 3) - 1;
  distance.forEach((steps, cell) => {
    const strength = 1 - Math.abs(steps - front) / 1.5;
    if (steps < 0 || strength <= 0) return;
    pen.globalAlpha = 0.5 * strength;
    tiles(pen, scene, [cell]);
    fill(pen, pieces.GATE_COLOURS[owners[cell]] ?? "#ffffff");
  });
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Picture} next
 */
function drawPreviewedStreams(pen, scene, next) {
  const present = new Set(scene.picture.streams.map((stream) => String(cellsOf(stream))));
  for (const cells of next.streams.map(cellsOf)) {
    if (present.has(String(cells))) continue;
    trail(pen, scene, cells);
    stroke(pen, "#ffffff", 0.055, [0.08, 0.15]);
  }
}

/**
 * The fence that would go up or come down, and what each gate would gain or lose.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Picture} next
 */
function drawPreview(pen, scene, next) {
  const { picture } = scene;
  /** @type {(cell: number, text: string) => void} */
  const flag = (cell, text) => {
    const [x, y] = centre(scene, cell);
    at(pen, [x + 0.22, y - 0.34], () => pieces.badge(pen, text, "#ffffff"));
  };
  const moved =
    [...next.fences, ...picture.fences].find(
      (cell) => next.fences.includes(cell) !== picture.fences.includes(cell),
    ) ?? 0;
  at(pen, centre(scene, moved), () => {
    pen.globalAlpha = 0.55;
    pieces.fence(pen);
  });
  tiles(pen, scene, [moved]);
  stroke(pen, "#ffffff", 0.03, [0.07, 0.1]);
  next.gates.forEach(({ cell, count }, number) => {
    const gain = count - picture.gates[number].count;
    if (gain) flag(cell, gain > 0 ? `+${gain}` : `−${-gain}`);
  });
  for (const cell of next.undecided) if (!picture.undecided.includes(cell)) flag(cell, "?");
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Marks} marks
 */
function drawXray(pen, scene, { wave, arrows }) {
  const { distance, tiles: kinds, owners } = scene.picture;
  const cells = [...distance.keys()].filter(
    (cell) => distance[cell] >= 0 && distance[cell] <= wave,
  );
  tiles(
    pen,
    scene,
    cells.filter((cell) => distance[cell] === wave),
  );
  stroke(pen, "#ffffff", 0.04);
  const bare = cells.filter((cell) => !TILES[kinds[cell]].piece);
  for (const cell of cells.filter((each) => distance[each] > 0)) {
    const [x, y] = centre(scene, cell);
    const text = `${owners[cell] === "=" ? "=" : ""}${distance[cell]}`;
    if (!bare.includes(cell))
      at(pen, [x - 0.3, y - 0.32], () => pieces.badge(pen, text, "#ffffff"));
    else at(pen, [x, y - (arrows ? 0.14 : 0)], () => centredText(pen, text, 0.34, "#f2f6ff"));
  }
  if (!arrows) return;
  pen.beginPath();
  for (const cell of bare) {
    const [x, y] = centre(scene, cell);
    pieces.chevron(pen, [x, y + 0.2], arrows[cell], 0.11);
  }
  stroke(pen, pieces.SPARK, 0.05);
}

/**
 * Every gate lets a ring of fireflies go.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} share
 */
function drawCelebration(pen, scene, share) {
  const radius = 0.45 + 2.2 * easeOut(share);
  for (const { cell } of scene.picture.gates) {
    at(pen, centre(scene, cell), () => {
      pen.globalAlpha = 1 - share;
      circle(pen, 0.75 * radius);
      stroke(pen, "#ffffff", 0.03);
      for (let fly = 0; fly < 14; fly++) {
        const angle = (TURN * fly) / 14 + share;
        pieces.firefly(pen, radius * Math.cos(angle), radius * Math.sin(angle), 0.26);
      }
    });
  }
}

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  accent: pieces.SKY,
  motion: (events) => (eventOf(events, "event.won") ? WIN_MS : WAVE_MS),
  alive: (scene) => !scene.picture.won,
  draw(pen, frame) {
    const { scene, change, preview, xray, clock } = frame;
    const marks = xray?.steps[xray.index].marks;
    if (marks || clock === undefined) drawGround(pen, scene, marks?.wave ?? Infinity);
    else drawCachedGround(pen, scene);
    if (change && !marks) drawWave(pen, scene, phase(change.age, WAVE_MS));
    if (!marks) drawStreams(pen, scene, clock ?? 0);
    if (preview) drawPreviewedStreams(pen, scene, preview.scene.picture);
    drawPieces(pen, frame);
    if (marks) drawXray(pen, scene, marks);
    if (preview) drawPreview(pen, scene, preview.scene.picture);
    if (change && eventOf(change.events, "event.won")) {
      drawCelebration(pen, scene, phase(change.age, WIN_MS));
    }
  },
  sounds: {
    "flow.event.up": [0.5, 0.03, 210, 0, 0.01, 0.08, 1, 1.6, -4],
    "flow.event.down": [0.35, 0.03, 160, 0, 0.01, 0.09, 1, 1.2, 5],
    "flow.event.turns": [0.3, 0, 784, 0.03, 0.05, 0.35, 0, 1, 0, 0, 262, 0.08],
    "flow.event.tied": [0.25, 0, 392, 0.02, 0.06, 0.2, 0, 1, 0, 0, 23, 0.06],
    "flow.event.cut_off": [0.25, 0, 247, 0.01, 0.02, 0.2, 0, 1, -1],
  },
};
