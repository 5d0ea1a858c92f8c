// This module says how each of Stealth's tiles is drawn.

import { scroll } from "../../board/looks/items.js";
import { houses } from "../../board/looks/town.js";
import { shadow } from "../../board/shapes.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/stealth";

/** @type {Record<string, import("../../board/tiles.js").Look<import("../../generated/stealth").Picture>>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  wall: { terrain: houses },
  record: {
    piece(pen, { cell }, picture) {
      if (cell !== picture.record) return;
      shadow(pen, 0.28, 0.29);
      scroll(pen);
    },
  },
  // `guarded.js` draws the player and the exit, wherever they are.
  start: {},
  exit: {},
});
