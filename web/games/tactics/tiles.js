// The ground of a battle: its tiles, and what stands on them.

import {
  at,
  box,
  centre,
  circle,
  edgeTiles,
  fill,
  glow,
  INK,
  path,
  stroke,
  TURN,
  tiles,
} from "../../board/paint.js";
import { byCharacter, paintTiles } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/tactics";
import { FRIEND, GOLD, WHITE } from "./picture.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./picture.js" */

const GRASS = ["#273c31", "#23362d"];
const PAD_COLOURS = ["#c9a4ff", GOLD, "#7ff0d8"];

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} size
 * @param {string} colour
 */
function pine(pen, x, size, colour) {
  at(pen, [x, 0.26], () => {
    pen.scale(size, size);
    box(pen, [-0.025, -0.05, 0.05, 0.12], 0);
    fill(pen, "#6b4f35");
    path(pen, [0, -0.56, 0.15, -0.27, 0.08, -0.27, 0.2, 0, -0.2, 0, -0.08, -0.27, -0.15, -0.27]);
    stroke(pen, "#16281f", 0.05);
    fill(pen, colour);
  });
}

/** @type {Record<string, (pen: Pen) => void>} */
const FEATURES = {
  forest(pen) {
    pine(pen, -0.15, 1, "#2f8555");
    pine(pen, 0.17, 0.85, "#4bae73");
  },
  rock(pen) {
    path(pen, [0, -0.36, 0.39, 0.3, -0.39, 0.3]);
    fill(pen, "#7d86a8");
    path(pen, [0, -0.36, 0.39, 0.3, 0.08, 0.3]);
    fill(pen, "#596184");
    path(pen, [0, -0.36, 0.135, -0.13, 0.04, -0.17, -0.03, -0.1, -0.125, -0.15]);
    fill(pen, WHITE);
  },
  water(pen) {
    pen.beginPath();
    for (const y of [-0.1, 0.12]) {
      pen.moveTo(-0.28, y);
      for (const x of [-0.28, 0])
        pen.bezierCurveTo(x + 0.12, y - 0.14, x + 0.16, y + 0.14, x + 0.28, y);
    }
    stroke(pen, "#5aa0e6", 0.035);
  },
  ice(pen) {
    for (const glint of [
      [-0.2, 0.14, 0.12, -0.18],
      [0.02, 0.18, 0.24, -0.04],
    ]) {
      path(pen, glint, false);
      stroke(pen, "#e8f7ffcc", 0.04);
    }
  },
  spring(pen) {
    glow(pen, "#5fe8d0", 0.5, 0.4);
    pen.beginPath();
    pen.ellipse(0, 0.16, 0.31, 0.14, 0, 0, TURN);
    fill(pen, "#1f8f93");
    stroke(pen, "#9fb2c4", 0.05);
    pen.beginPath();
    for (const side of [-1, 1]) {
      pen.moveTo(0, 0.16);
      pen.bezierCurveTo(0, -0.36, side * 0.2, -0.3, side * 0.22, -0.06);
    }
    stroke(pen, "#b9fff2", 0.05);
  },
};

/**
 * Twins have the same colour and the same number of dots.
 * @param {Pen} pen
 * @param {number} number
 */
function pad(pen, number) {
  const colour = PAD_COLOURS[(number - 1) % PAD_COLOURS.length];
  glow(pen, colour, 0.5, 0.35);
  circle(pen, 0.38);
  fill(pen, `${INK}99`);
  stroke(pen, colour, 0.05, [0.27, 0.128]);
  circle(pen, 0.25);
  stroke(pen, `${colour}99`, 0.025);
  const orbit = number > 1 ? 0.06 + number / 80 : 0;
  for (let dot = 0; dot < number; dot++) {
    const angle = (dot * TURN) / number;
    circle(pen, number > 4 ? 0.035 : 0.06, orbit * Math.cos(angle), orbit * Math.sin(angle));
    fill(pen, colour);
  }
}

/**
 * @typedef {object} Look
 * @property {string} [shade] of the cell, if it is not grass
 * @property {import("../../board/tiles.js").Painter<undefined>} [feature]
 * @property {(pen: Pen) => void} [underUnit] a reminder of a tile that a unit hides
 */

/** @type {Record<string, Look>} */
export const TILES = byCharacter(TILE_NAMES, {
  plain: {},
  forest: { shade: "#1d3529", feature: FEATURES.forest, underUnit: smallPine },
  rock: { feature: FEATURES.rock },
  water: { shade: "#153c66", feature: FEATURES.water },
  ice: { shade: "#7fa9c4", feature: FEATURES.ice },
  spring: { feature: FEATURES.spring },
  warp: { feature: (pen, { character }) => pad(pen, Number(character)) },
});

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function land(pen, scene) {
  [...scene.picture.tiles].forEach((tile, cell) => {
    tiles(pen, scene, [cell]);
    fill(
      pen,
      TILES[tile].shade ?? GRASS[((cell % scene.width) + Math.floor(cell / scene.width)) % 2],
    );
  });
  edgeTiles(pen, scene);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function features(pen, scene) {
  paintTiles(pen, scene, (tile) => TILES[tile].feature, undefined);
  if (scene.picture.flag === null) return;
  tiles(pen, scene, [scene.picture.flag]);
  stroke(pen, GOLD, 0.045);
}

/**
 * A small pine beside a unit, for the forest that it hides.
 * @param {Pen} pen
 */
function smallPine(pen) {
  at(pen, [-0.31, -0.01], () => pine(pen, 0, 0.62, "#6fd596"));
}

/**
 * The flag steps aside for a unit that stands on it, or is about to.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {boolean} aside
 */
export function flag(pen, scene, aside) {
  const { flag: cell, goal } = scene.picture;
  if (cell === null) return;
  at(pen, centre(scene, cell), () => {
    if (aside) pen.transform(0.6, 0, 0, 0.6, -0.3, -0.22);
    else glow(pen, GOLD, 0.55, 0.3);
    path(pen, [-0.16, -0.32, 0.3, -0.32, 0.17, -0.16, 0.3, 0, -0.16, 0]);
    stroke(pen, INK, 0.06);
    fill(pen, goal === "hold" ? FRIEND : GOLD);
    path(pen, [-0.16, -0.35, -0.16, 0.32], false);
    stroke(pen, WHITE, 0.055);
  });
}
