// This module says how each of Nightfall's tiles is drawn.
import { stoneLantern } from "../../board/looks/lanterns.js";
import { gravel, houses, rugs } from "../../board/looks/town.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/nightfall";
import { LOOKS as LIGHT } from "../light/tiles.js";

/** @type {Record<string, import("../light/tiles.js").Look>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  rug: { terrain: rugs },
  gravel: { terrain: gravel },
  wall: { terrain: houses },
  mirror: LIGHT.mirror,
  splitter: LIGHT.splitter,
  beacon: { piece: (pen, { cell }, { lit }) => stoneLantern(pen, lit.includes(cell)) },
  // Stealth's view draws these.
  plate: {},
  gate: {},
  start: {},
  exit: {},
});
