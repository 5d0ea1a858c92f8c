// This module says how each of Stealth's tiles is drawn.

import { scroll } from "../../board/looks/items.js";
import { gravel, houses } from "../../board/looks/town.js";
import { shadow } from "../../board/shapes.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/stealth";

/** @type {Record<string, import("../../board/tiles.js").Look<import("../../generated/stealth").Picture>>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  wall: { terrain: houses },
  gravel: { terrain: gravel },
  record: {
    piece(pen, { cell }, picture) {
      if (cell !== picture.record) return;
      shadow(pen, 0.28, 0.29);
      scroll(pen);
    },
  },
  // `guarded.js` draws these, for Nightfall too.
  plate: {},
  gate: {},
  start: {},
  exit: {},
});
