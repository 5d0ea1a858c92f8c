// This module is Reversi's view. Discs take their new colour at once, and the flip plays over them
// as a wave.

import {
  at,
  box,
  centre,
  centredText,
  circle,
  easeOut,
  eventOf,
  fill,
  glow,
  hump,
  INK,
  phase,
  scaled,
  stroke,
  TURN,
  tiles,
} from "../../board/paint.js";
import { ring, sparks } from "../../board/scenery/effects.js";
import { islet } from "../../board/scenery/ground.js";
import { AUTUMN, DAWN, MOON, SNOW } from "../../board/scenery/weather.js";
import { PRUNE } from "../../generated/reversi";
import { t } from "../../locales/words.js";
import { drawTree } from "./draw-tree.js";
import { face } from "./faces.js";
import { emptyBoard, TILES } from "./tiles.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { GameEvent, Marks, Picture } from "../../generated/reversi" */

/** @typedef {import("../../types").Frame<Picture, Marks, GameEvent>} Frame */
/** @typedef {import("../../types").StillFrame<Picture, Marks, GameEvent>} StillFrame */

const GREEN = "#8fdc8a";
const GOLD = "#ffe08a";
const DROP_MS = 160;
const FLIP_MS = 240;
const WAVE_MS = 55;
const MOVE_MS = FLIP_MS + 6 * WAVE_MS;
const PASS_MS = 1500;
const WIN_MS = 1500;

/**
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 */
function ringsApart(size, from, to) {
  const [[x0, y0], [x1, y1]] = [centre(size, from), centre(size, to)];
  return Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
}

/**
 * Return a function that says whether a cell's disc is being animated. After a win, all of them
 * are.
 * @param {StillFrame} frame
 * @returns {(cell: number) => boolean}
 */
const movingIn =
  ({ scene, change }) =>
  (cell) =>
    change !== undefined &&
    (change.before.picture.tiles[cell] !== scene.picture.tiles[cell] ||
      Boolean(eventOf(change.events, "event.won")));

/** @type {(pen: Pen, frame: Pick<Frame, "scene" | "change">, isWanted: (cell: number) => boolean) => void} */
function drawDiscs(pen, { scene, change }, isWanted) {
  const { tiles: discs, last } = scene.picture;
  const won = eventOf(change?.events, "event.won");
  [...discs].forEach((side, cell) => {
    if (!TILES[side] || !isWanted(cell)) return;
    at(pen, centre(scene, cell), () => {
      const was = change?.before.picture.tiles[cell] ?? side;
      const delay = Math.max(0, ringsApart(scene, last ?? cell, cell) - 1) * WAVE_MS;
      const age = change?.age ?? 0;
      if (!TILES[was]) pen.translate(0, -0.25 * (1 - easeOut(phase(age, DROP_MS))));
      else if (was !== side && age < delay + FLIP_MS) {
        // The old face shows as the rim of a disc that is turning over.
        const width = Math.abs(Math.cos((phase(age, FLIP_MS, delay) * TURN) / 2));
        pen.save();
        pen.translate(0.09 * (1 - width), 0);
        pen.scale(Math.max(0.12, width), 1);
        TILES[was]?.(pen);
        pen.restore();
        pen.scale(Math.max(0.12, width), 1);
      }
      if (won) pen.translate(0, -0.13 * hump(phase(age, 420, MOVE_MS + delay)));
      TILES[side]?.(pen);
    });
  });
}

/** @type {(pen: Pen, frame: Frame) => void} */
function drawLastMove(pen, { scene, change }) {
  const { last } = scene.picture;
  if (last === null) return;
  const place = centre(scene, last);
  circle(pen, 0.085, ...place);
  fill(pen, "#ff6b57");
  if (!change) return;
  if (eventOf(change.events, "reversi.event.placed"))
    ring(pen, place, GOLD, phase(change.age, MOVE_MS), 0.45);
  if (eventOf(change.events, "event.won"))
    sparks(pen, place, GOLD, phase(change.age, WIN_MS), 3.5, 24);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawChoices(pen, { scene, preview, input }) {
  const { tiles: discs, toMove, legal } = scene.picture;
  // While the computer is to move, `targets` is empty, so no legal moves are marked.
  for (const cell of input?.targets ?? legal) {
    circle(pen, 0.13, ...centre(scene, cell));
    fill(pen, toMove === "X" ? "#0b0f19b3" : "#ffffffb3");
    stroke(pen, `${GREEN}cc`, 0.035);
  }
  [...(preview?.scene.picture.tiles ?? discs)].forEach((side, cell) => {
    if (side === discs[cell]) return;
    at(pen, centre(scene, cell), () => {
      circle(pen, 0.43);
      stroke(pen, GOLD, 0.04, [0.09, 0.11]);
      if (!TILES[discs[cell]]) pen.globalAlpha = 0.7;
      else pen.scale(0.55, 0.55);
      TILES[side]?.(pen);
    });
  });
}

/**
 * Draw the scores that the X-ray has found so far, and number the replies that it expects to the
 * move that it is now weighing.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Marks[]} shown
 */
function drawXray(pen, size, shown) {
  const now = shown[shown.length - 1];
  if (now.tree) return drawTree(pen, now.tree);
  const scores = new Map(shown.flatMap(({ cell, score }) => (score ? [[cell, score]] : [])));
  for (const [cell = 0, score] of scores) {
    const text = score.replace("-", "−");
    at(pen, centre(size, cell), () =>
      centredText(pen, text, text.length > 3 ? 0.27 : 0.33, "#e4f7e2"),
    );
  }
  now.line?.slice(1).forEach((cell, index) => {
    const [x, y] = centre(size, cell);
    const [inset, scale] = scores.has(cell) ? [0.33, 0.85] : [0, 1];
    scaled(pen, [x + inset, y - inset], scale, () => {
      circle(pen, 0.18);
      fill(pen, GOLD);
      centredText(pen, index + 2, 0.24, INK);
    });
  });
  if (now.cell === undefined) return;
  if (now.best) circle(pen, 0.44, ...centre(size, now.cell));
  else tiles(pen, size, [now.cell]);
  stroke(pen, now.best ? GOLD : "#ffffff", now.best ? 0.06 : 0.035);
}

/**
 * @param {Pen} pen
 * @param {number} age
 */
function passBanner(pen, age) {
  pen.globalAlpha = phase(age, 150, 200) * (1 - phase(age, 300, PASS_MS - 300));
  box(pen, [-1.4, -0.5, 2.8, 1], 0.5);
  fill(pen, `${INK}ee`);
  stroke(pen, GREEN, 0.04);
  centredText(pen, t("reversi.pass"), 0.52, GREEN);
}

/** @type {import("../../types").View<Picture, Marks, GameEvent>} */
export const view = {
  accent: GREEN,
  motion(events) {
    if (eventOf(events, "reversi.event.passed")) return PASS_MS;
    return eventOf(events, "event.won") ? WIN_MS : MOVE_MS;
  },
  weathers: [MOON, AUTUMN, SNOW, DAWN],
  ground: { key: () => "", draw: (pen, { scene, weather }) => emptyBoard(pen, scene, weather) },
  still(pen, frame) {
    const { scene, won } = frame;
    const moving = movingIn(frame);
    if (won) at(pen, [4, 4], () => glow(pen, GOLD, 6, 0.6));
    drawDiscs(pen, { scene }, (cell) => !moving(cell));
  },
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    drawDiscs(pen, frame, movingIn(frame));
    drawLastMove(pen, frame);
    if (xray) {
      const shown = xray.steps.slice(0, xray.index + 1).map(({ marks }) => marks);
      drawXray(pen, scene, shown);
    } else drawChoices(pen, frame);
    if (change && eventOf(change.events, "reversi.event.passed")) {
      at(pen, [4, 4], () => passBanner(pen, change.age));
    }
  },
  buttons: [
    {
      tap: PRUNE,
      icon: "M12 4v5M12 9l-6 9M12 9l3 4.5M16 16l4 4M20 16l-4 4",
      key: "p",
      isSwitch: true,
      isForXray: (steps) => Boolean(steps[0].marks.tree),
    },
  ],
  hidesCells: ({ tree }) => Boolean(tree),
  portrait: face,
  landmark(pen) {
    scaled(pen, [0, -0.05], 1.3, () => islet(pen));
    scaled(pen, [0.17, -0.03], 0.62, () => TILES.O?.(pen));
    scaled(pen, [-0.15, 0.03], 0.62, () => TILES.X?.(pen));
  },
  sound: {
    root: 262,
    scale: [0, 2, 4, 7, 9],
    voice: "wood",
    ambience: "room",
    noises: { "reversi.event.placed": "knock", "reversi.event.passed": "breath" },
    // Each disc that turns plays a note. The notes rise for Black's move, and fall for White's.
    notes(events, { picture: { tiles: discs, last } }) {
      const turned = eventOf(events, "reversi.event.placed")?.count ?? 0;
      const isBlack = last !== null && discs[last] === "X";
      return Array.from({ length: Math.min(turned, 8) }, (_, nth) => (isBlack ? nth : 8 - nth));
    },
  },
};
