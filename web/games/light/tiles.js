// This module says how each of Light's tiles is drawn.
import { sprite } from "../../board/layer.js";
import { bird } from "../../board/looks/creatures.js";
import { lighthouse } from "../../board/looks/lighthouse.js";
import { filter, lamp, mirror, mirrorAngle, splitter } from "../../board/looks/optics.js";
import { islands, islets } from "../../board/looks/sea.js";
import { easeOut, phase, TURN } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/light";

/**
 * This lists the lit beacons and the woken birds. `age` is given for a piece that has just changed,
 * and is the milliseconds since then.
 * @typedef {{lit: number[], woken?: number[], age?: number}} Lighting
 */
/** @typedef {import("../../board/tiles.js").Look<Lighting>} Look */

const SWING_MS = 200;

/** @satisfies {Record<string, Look>} */
export const LOOKS = {
  empty: {},
  wall: { terrain: islands },
  splitter: { piece: (pen) => sprite(pen, "splitter", splitter, 0.6) },
  beacon: {
    terrain: islets,
    piece(pen, { cell }, { lit }) {
      const isLit = lit.includes(cell);
      sprite(pen, `lighthouse ${isLit}`, (own) => lighthouse(own, isLit), isLit ? 1.1 : 0.5);
    },
  },
  sleeper: {
    piece(pen, { cell }, { woken = [] }) {
      const isWoken = woken.includes(cell);
      sprite(pen, `sleeper ${isWoken}`, (own) => bird(own, isWoken), 0.6);
    },
  },
  filter: {
    piece: (pen, { character }) =>
      sprite(pen, character, (own) => filter(own, 1 << "rgb".indexOf(character))),
  },
  source: {
    terrain: islets,
    piece: (pen, { character }) => lamp(pen, "^>v<".indexOf(character)),
  },
  mirror: {
    piece(pen, { character }, { age = SWING_MS }) {
      const toGo = 1 - easeOut(phase(age, SWING_MS));
      const angle = mirrorAngle(character);
      if (toGo) mirror(pen, angle - (toGo * TURN) / 4);
      else sprite(pen, character, (own) => mirror(own, angle), 0.45);
    },
  },
};

/** @type {Record<string, Look>} */
export const TILES = byCharacter(TILE_NAMES, LOOKS);

/**
 * Return a function that says whether a cell's piece is turning, and so must be left out of the
 * still layer.
 * @param {import("../../types").StillFrame<{tiles: string}>} frame
 * @returns {(cell: number) => boolean}
 */
export const turningIn =
  ({ scene, change }) =>
  (cell) =>
    change !== undefined && change.before.picture.tiles[cell] !== scene.picture.tiles[cell];
