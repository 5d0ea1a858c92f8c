// How each of Light's tiles is drawn.
import { easeOut, phase, TURN, wall } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/light";
import * as pieces from "./pieces.js";

/** @typedef {{lit: number[], change?: {before: {picture: {tiles: string}}, age: number}}} Lighting */
/** @typedef {import("../../board/tiles.js").Painter<Lighting>} Painter */

const SWING_MS = 200;

/** @satisfies {Record<string, Painter>} */
export const PAINTERS = {
  empty: null,
  wall: (pen) => wall(pen),
  splitter: (pen) => pieces.splitter(pen),
  beacon: (pen, { cell }, { lit }) => pieces.beacon(pen, lit.includes(cell)),
  source: (pen, { character }) => pieces.source(pen, "^>v<".indexOf(character)),
  mirror(pen, { character, cell }, { change }) {
    const turned = change && change.before.picture.tiles[cell] !== character;
    const toGo = turned ? 1 - easeOut(phase(change.age, SWING_MS)) : 0;
    pieces.mirror(pen, pieces.mirrorAngle(character) - (toGo * TURN) / 4);
  },
};

/** @type {Record<string, Painter>} */
export const TILES = byCharacter(TILE_NAMES, PAINTERS);
