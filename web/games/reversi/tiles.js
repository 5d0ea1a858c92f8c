// This module says how each of Reversi's tiles is drawn, and draws the board under them.
import { blackDisc, felt, whiteDisc } from "../../board/looks/table.js";
import { disc } from "../../board/shapes.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/reversi";

/** @import { Pen, Size } from "../../board/paint.js" */

/** @type {Record<string, ((pen: Pen) => void) | null>} */
export const TILES = byCharacter(TILE_NAMES, {
  empty: null,
  black: blackDisc,
  white: whiteDisc,
});

/**
 * Draw the empty board: felt, with the four dots of a Reversi board.
 * @type {(pen: Pen, size: Size, weather: import("../../board/scenery/weather.js").Weather) => void}
 */
export function emptyBoard(pen, size, weather) {
  felt(pen, size, weather);
  for (const x of [2, 6]) for (const y of [2, 6]) disc(pen, x, y, 0.07, "#04180e");
}
