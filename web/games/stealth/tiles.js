// How each of Stealth's tiles is drawn.
import { wall } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/stealth";
import { record } from "./figures.js";

/** @type {Record<string, import("../../board/tiles.js").Painter<import("../../generated/stealth").Picture>>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: null,
  wall: (pen) => wall(pen),
  record: (pen, { cell }, picture) => cell === picture.record && record(pen),
  // `guarded.js` draws the player and the exit, wherever they are.
  start: null,
  exit: null,
});
