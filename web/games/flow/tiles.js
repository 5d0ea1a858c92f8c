// This module says how each of Flow's tiles is drawn.

import { currents, hedges, mud } from "../../board/looks/meadow.js";
import { easeOut, phase } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/flow";
import { home, lantern } from "./pieces.js";

/** @import { Scene } from "./view.js" */
/** @typedef {import("../../board/tiles.js").Look<{scene: Scene, change?: {before: Scene, age: number}}>} Look */

export const WAVE_MS = 800;

/** @type {Look} */
const gate = {
  piece(pen, { cell }, { scene, change }) {
    const number = scene.picture.gates.findIndex((each) => each.cell === cell);
    const now = scene.picture.gates[number];
    const was = change?.before.picture.gates[number].count ?? now.count;
    lantern(pen, now, was + (now.count - was) * easeOut(phase(change?.age ?? 0, WAVE_MS)));
  },
};

/** @type {Record<string, Look>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  mud: { terrain: mud },
  current: {
    terrain: (pen, scene, cells) =>
      currents(pen, scene, cells, (cell) => "^>v<".indexOf(scene.picture.tiles[cell])),
  },
  wall: { terrain: hedges },
  home: {
    piece: (pen, { character, cell }, { scene }) =>
      home(pen, character, scene.picture.owners[cell]),
  },
  gate_a: gate,
  gate_b: gate,
  gate_c: gate,
  gate_d: gate,
});
