// Draws Stealth: a player among guards, and the record.
import { floor } from "../../board/paint.js";
import { paintTiles } from "../../board/tiles.js";
import { TEAL } from "./figures.js";
import { drawGuarded, guardedView } from "./guarded.js";
import { TILES } from "./tiles.js";

/** @import { Marks, Picture } from "../../generated/stealth" */

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  ...guardedView,
  accent: TEAL,
  draw(pen, frame) {
    const { scene } = frame;
    floor(pen, scene);
    drawGuarded(pen, frame, () => paintTiles(pen, scene, (tile) => TILES[tile], scene.picture));
  },
};
