// How each of Nightfall's tiles is drawn: on the ground, under the light, or as a piece over it.
import { box, fill, path, stroke } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/nightfall";
import { PAINTERS as LIGHT } from "../light/tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Painter } from "../light/tiles.js" */

/** @param {Pen} pen */
function rug(pen) {
  box(pen, [-0.42, -0.42, 0.84, 0.84], 0.05);
  fill(pen, "#3d2d6b");
  box(pen, [-0.34, -0.34, 0.68, 0.68], 0.02);
  stroke(pen, "#8266c9", 0.035, [0.02, 0.075]);
  path(pen, [0, -0.22, 0.22, 0, 0, 0.22, -0.22, 0]);
  stroke(pen, "#8266c9", 0.04);
}

/** @type {Record<string, {ground?: Painter, piece?: Painter}>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  rug: { ground: rug },
  wall: { piece: LIGHT.wall },
  mirror: { piece: LIGHT.mirror },
  splitter: { piece: LIGHT.splitter },
  beacon: { piece: LIGHT.beacon },
  // Stealth's view draws the player and the exit.
  start: {},
  exit: {},
});
