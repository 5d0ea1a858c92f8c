// This module says how each of Tactics' tiles is drawn, and draws the flag.

import { everyCell } from "../../board/layout.js";
import { hut } from "../../board/looks/buildings.js";
import { banner, pad, spring } from "../../board/looks/items.js";
import { bridgeAngle, forest, ice, river, rocks } from "../../board/looks/landscape.js";
import { at, centre } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/tactics";
import { FRIEND, GOLD } from "./picture.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./picture.js" */

/**
 * Draw the water. Plain ground that lies between two cells of it is drawn as a bridge.
 * @type {(pen: Pen, scene: import("../../board/tiles.js").Tiled, cells: number[]) => void}
 */
function rivers(pen, scene, cells) {
  const water = new Set(cells);
  const bridges = everyCell(scene).filter(
    (cell) => scene.picture.tiles[cell] === "." && bridgeAngle(scene, water, cell) !== undefined,
  );
  river(pen, scene, cells, bridges);
}

/** @type {Record<string, import("../../board/tiles.js").Look<undefined>>} */
export const TILES = byCharacter(TILE_NAMES, {
  plain: {},
  water: { terrain: rivers },
  ice: { terrain: ice },
  forest: { terrain: forest },
  rock: { terrain: rocks },
  house: { piece: (pen) => hut(pen, "#46557f") },
  spring: { piece: spring },
  warp: { piece: (pen, { character }) => pad(pen, Number(character)) },
});

/**
 * Draw the level's flag, if it has one. With `aside` it is drawn small in a corner, to make room
 * for a unit on its cell.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {boolean} aside
 */
export function flag(pen, scene, aside) {
  const { flag: cell, goal } = scene.picture;
  if (cell === null) return;
  at(pen, centre(scene, cell), () => {
    if (aside) pen.transform(0.6, 0, 0, 0.6, -0.3, -0.22);
    banner(pen, goal === "hold" ? FRIEND : GOLD);
  });
}
