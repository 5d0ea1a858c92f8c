// This module is the view of Flow's puzzle. It always draws the current position, and animation
// only plays over that.

import { everyCell } from "../../board/layout.js";
import { fence } from "../../board/looks/buildings.js";
import { firefly } from "../../board/looks/creatures.js";
import { meadow } from "../../board/looks/meadow.js";
import {
  at,
  centre,
  centredText,
  easeOut,
  eventOf,
  glow,
  INK,
  phase,
  scaled,
  stroke,
  TURN,
  tiles,
  trail,
} from "../../board/paint.js";
import { area } from "../../board/regions.js";
import { ring } from "../../board/scenery/effects.js";
import { islet, scatter } from "../../board/scenery/ground.js";
import { BLOSSOM, DUSK, MIST, MOON, RAIN } from "../../board/scenery/weather.js";
import { shape } from "../../board/shapes.js";
import { groundOf, paintPieces } from "../../board/tiles.js";
import { catchments } from "./catchments.js";
import * as pieces from "./pieces.js";
import { cellsOf, drawStreams, drawTrails } from "./streams.js";
import { TILES, WAVE_MS } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { GameEvent, Marks, Picture } from "../../generated/flow" */

/** @typedef {import("../../types").Scene<Picture>} Scene */
/** @typedef {import("../../types").Frame<Picture, Marks, GameEvent>} Frame */
/** @typedef {import("../../types").StillFrame<Picture, Marks, GameEvent>} StillFrame */

const RISE_MS = 180;
const WIN_MS = 1900;

/**
 * Return a function that says whether a cell has a lantern that is filling or emptying.
 * @param {StillFrame} frame
 * @returns {(cell: number) => boolean}
 */
const fillingIn =
  ({ scene, change }) =>
  (cell) =>
    change !== undefined &&
    scene.picture.gates.some(
      (gate, number) =>
        gate.cell === cell && gate.count !== change.before.picture.gates[number].count,
    );

/**
 * Return the cells on which a move puts a fence up, and those on which it takes one down.
 * @type {(before: Picture, after: Picture) => {up: number[], down: number[]}}
 */
function fencesMoved({ fences: was }, { fences: now }) {
  return {
    up: now.filter((cell) => !was.includes(cell)),
    down: was.filter((cell) => !now.includes(cell)),
  };
}

/** @type {(pen: Pen, scene: Scene, cells: number[], height?: number) => void} */
function drawFences(pen, scene, cells, height = 1) {
  for (const cell of height > 0 ? cells : []) {
    at(pen, centre(scene, cell), () => {
      pen.transform(1, 0, 0, height, 0, 0.34 * (1 - height));
      fence(pen);
    });
  }
}

/**
 * Draw the band of colour that spreads out from the gates after a move, `share` of the way through.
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
    pen.globalAlpha = 0.3 * strength;
    shape(pen, area(scene, [cell]), pieces.GATE_COLOURS[owners[cell]] ?? "#ffffff");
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
 * Draw the fence that a previewed move would put up or take down, and how many fireflies each gate
 * would gain or lose.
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
  const [moved] = Object.values(fencesMoved(picture, next)).flat();
  at(pen, centre(scene, moved), () => {
    pen.globalAlpha = 0.55;
    fence(pen);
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
  const front = cells.filter((cell) => distance[cell] === wave);
  tiles(pen, scene, front);
  stroke(pen, "#ffffff", 0.04);
  const bare = cells.filter((cell) => !TILES[kinds[cell]].piece);
  for (const cell of cells.filter((each) => distance[each] > 0)) {
    const [x, y] = centre(scene, cell);
    const text = `${owners[cell] === "=" ? "=" : ""}${distance[cell]}`;
    if (!bare.includes(cell))
      at(pen, [x - 0.3, y - 0.32], () => pieces.badge(pen, text, "#ffffff"));
    else at(pen, [x, y - (arrows ? 0.14 : 0)], () => centredText(pen, text, 0.34, "#f2f6ff", INK));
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
 * Draw the ring of fireflies that flies out from every gate after a win.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} share
 */
function drawCelebration(pen, scene, share) {
  const radius = 0.45 + 2.2 * easeOut(share);
  for (const { cell } of scene.picture.gates) {
    ring(pen, centre(scene, cell), "#ffffff", share, 1.6);
    at(pen, centre(scene, cell), () => {
      pen.globalAlpha = 1 - share;
      for (let fly = 0; fly < 14; fly++) {
        const angle = (TURN * fly) / 14 + share;
        firefly(pen, radius * Math.cos(angle), radius * Math.sin(angle), 0.26);
      }
    });
  }
}

/** @type {import("../../types").View<Picture, Marks, GameEvent>} */
export const view = {
  accent: pieces.SKY,
  weathers: [MOON, DUSK, RAIN, { ...BLOSSOM, leaves: MOON.leaves }, MIST],
  motion: (events) => (eventOf(events, "event.won") ? WIN_MS : WAVE_MS),
  alive: (scene) => !scene.picture.won,
  // The cached ground is keyed on every tile, since turning a current in the editor changes it too.
  ground: { ...groundOf(TILES, meadow), key: ({ picture }) => picture.tiles },
  still(pen, frame) {
    const { scene, preview, xray } = frame;
    const { gates, fences, won } = scene.picture;
    const marks = xray?.steps[xray.index].marks;
    const filling = fillingIn(frame);
    const { up } = fencesMoved((frame.change?.before ?? scene).picture, scene.picture);
    catchments(pen, scene, marks?.wave ?? Infinity);
    for (const { cell, letter, count, quota } of gates) {
      const colour = pieces.GATE_COLOURS[letter] ?? pieces.SKY;
      at(pen, centre(scene, cell), () =>
        glow(pen, colour, won ? 1.8 : 1, count === quota ? 0.7 : 0.3),
      );
    }
    if (!marks) drawTrails(pen, scene);
    for (const [x, y] of won && !marks ? scatter(scene, everyCell(scene), 1, 0.9) : [])
      firefly(pen, x, y, 0.17);
    if (preview) drawPreviewedStreams(pen, scene, preview.scene.picture);
    const standing = fences.filter((cell) => !up.includes(cell));
    drawFences(pen, scene, standing);
    paintPieces(pen, scene, TILES, { scene }, (cell) => !filling(cell));
    if (marks) drawXray(pen, scene, marks);
  },
  draw(pen, frame) {
    const { scene, change, preview, xray, clock } = frame;
    if (change) {
      const { up, down } = fencesMoved(change.before.picture, scene.picture);
      const risen = easeOut(phase(change.age, RISE_MS));
      if (!xray) drawWave(pen, scene, phase(change.age, WAVE_MS));
      drawFences(pen, scene, up, 0.4 + 0.6 * risen);
      drawFences(pen, scene, down, 1 - risen);
      paintPieces(pen, scene, TILES, frame, fillingIn(frame));
    }
    if (!xray) drawStreams(pen, scene, clock ?? 0);
    if (preview) drawPreview(pen, scene, preview.scene.picture);
    if (change && eventOf(change.events, "event.won")) {
      drawCelebration(pen, scene, phase(change.age, WIN_MS));
    }
  },
  landmark(pen) {
    scaled(pen, [0, -0.05], 1.3, () => islet(pen));
    scaled(pen, [0, -0.05], 0.75, () => pieces.home(pen, "9", "A"));
    for (let fly = 0; fly < 16; fly++) {
      const [angle, out] = [fly * 0.8, 0.36 + fly * 0.022];
      firefly(pen, out * Math.cos(angle), 0.5 * out * Math.sin(angle) - fly * 0.035, 0.09);
    }
  },
  sound: {
    root: 440,
    scale: [0, 2, 5, 7, 9],
    voice: "flute",
    ambience: "meadow",
    noises: {
      "flow.event.up": "knock",
      "flow.event.down": "click",
      "flow.event.cut_off": "breath",
    },
    // Each gate plays a note, which is lower the further the gate is from its quota. So a win is a
    // rising chord.
    notes: (events, { picture: { gates } }) =>
      eventOf(events, "flow.event.up") || eventOf(events, "flow.event.down")
        ? gates.map(({ count, quota }, nth) => 2 * nth - Math.min(5, Math.abs(count - quota)))
        : [],
  },
};
