// Draws Reversi. Discs take their new colour at once, and the flip plays over them as a wave.

import {
  at,
  box,
  centre,
  centredText,
  circle,
  easeOut,
  eventOf,
  fill,
  floor,
  INK,
  phase,
  stroke,
  TURN,
  tiles,
} from "../../board/paint.js";
import { t } from "../../locales/words.js";
import { face } from "./faces.js";
import { TILES } from "./tiles.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { Marks, Picture } from "../../generated/reversi" */

/** @typedef {import("../../types").Frame<Picture, Marks>} Frame */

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
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawDiscs(pen, { scene, change }) {
  const { tiles: discs, last } = scene.picture;
  const won = eventOf(change?.events, "event.won");
  [...discs].forEach((side, cell) => {
    if (!TILES[side]) return;
    at(pen, centre(scene, cell), () => {
      const was = change?.before.picture.tiles[cell] ?? side;
      const delay = Math.max(0, ringsApart(scene, last ?? cell, cell) - 1) * WAVE_MS;
      const age = change?.age ?? 0;
      if (!TILES[was]) {
        const size = 1.25 - 0.25 * easeOut(phase(age, DROP_MS));
        pen.scale(size, size);
      } else if (was !== side) {
        // The old face shows as the rim of a disc that is turning over.
        const width = Math.abs(Math.cos((phase(age, FLIP_MS, delay) * TURN) / 2));
        pen.save();
        pen.translate(0.09 * (1 - width), 0);
        pen.scale(Math.max(0.12, width), 1);
        TILES[was]?.(pen);
        pen.restore();
        pen.scale(Math.max(0.12, width), 1);
      }
      if (won) pen.translate(0, -0.13 * Math.sin(phase(age, 420, MOVE_MS + delay) * Math.PI));
      TILES[side]?.(pen);
    });
  });
  if (last !== null) {
    circle(pen, 0.085, ...centre(scene, last));
    fill(pen, "#ff6b57");
  }
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawChoices(pen, { scene, preview, input }) {
  const { tiles: discs, toMove, legal } = scene.picture;
  // While the computer is to move there is nothing to press.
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
 * The scores so far, and the line expected from the move in question.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Marks[]} shown
 */
function drawXray(pen, size, shown) {
  const now = shown[shown.length - 1];
  const scores = new Map(shown.flatMap(({ cell, score }) => (score ? [[cell, score]] : [])));
  for (const [cell = 0, score] of scores) {
    const text = score.replace("-", "−");
    at(pen, centre(size, cell), () =>
      centredText(pen, text, text.length > 3 ? 0.27 : 0.33, "#e4f7e2"),
    );
  }
  now.line?.slice(1).forEach((cell, index) => {
    const [x, y] = centre(size, cell);
    const inset = scores.has(cell) ? 0.3 : 0;
    at(pen, [x + inset, y - inset], () => {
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

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  accent: GREEN,
  motion(events) {
    if (eventOf(events, "reversi.event.passed")) return PASS_MS;
    return eventOf(events, "event.won") ? WIN_MS : MOVE_MS;
  },
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    box(pen, [0, 0, 8, 8], 0.12);
    fill(pen, "#123f2b");
    floor(pen, scene, ["#256a49", "#226444"]);
    drawDiscs(pen, frame);
    if (xray) {
      const shown = xray.steps.slice(0, xray.index + 1).map(({ marks }) => marks);
      drawXray(pen, scene, shown);
    } else drawChoices(pen, frame);
    if (change && eventOf(change.events, "reversi.event.passed")) {
      at(pen, [4, 4], () => passBanner(pen, change.age));
    }
  },
  portrait: face,
  sounds: {
    "reversi.event.placed": [0.5, 0.06, 260, 0, 0.006, 0.06, 1, 2, -10, 0, 0, 0, 0, 0.4],
    "reversi.event.passed": [0.35, 0, 494, 0.02, 0.12, 0.2, 0, 1, 0, 0, -124, 0.12],
  },
};
