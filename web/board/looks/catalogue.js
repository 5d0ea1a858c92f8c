// This module lists every stock look by its plain name. `engine/masume/core/looks.py` has the same
// names in the same order, for notebooks. The six games import their figures from the files beside
// this one and not from this table, so the looks that they do not use stay out of the first
// download.
import { sprite } from "../layer.js";
import { area } from "../regions.js";
import { tree } from "../scenery/ground.js";
import { MOON } from "../scenery/weather.js";
import { shadow, within } from "../shapes.js";
import { exit, fence, hut } from "./buildings.js";
import { AMBER, TEAL } from "./colours.js";
import { bird, firefly, guard, hero, sleeper } from "./creatures.js";
import { improvisedFigure } from "./improvised.js";
import { banner, decoy, pad, scroll, spring } from "./items.js";
import { forest, grass, ice, river, rocks } from "./landscape.js";
import { stoneLantern } from "./lanterns.js";
import { lighthouse } from "./lighthouse.js";
import { currents, hedges, meadow, mud } from "./meadow.js";
import { filter, lamp, mirror, mirrorAngle, splitter } from "./optics.js";
import { ball, bomb, boulder, crate, lantern } from "./puzzle-figures.js";
import * as marks from "./puzzle-marks.js";
import { holes, lava, paintedFloor, sand, woodenBlocks } from "./puzzle-terrain.js";
import { islands, sea } from "./sea.js";
import { soldier } from "./soldiers.js";
import { blackDisc, felt, whiteDisc } from "./table.js";
import { gate, gravel, houses, paving, plate, rugs } from "./town.js";

/** @import { Pen, Size } from "../paint.js" */
/** @import { Weather } from "../scenery/weather.js" */

/**
 * A floor covers a whole board, under all its terrain.
 * @typedef {object} Floor
 * @property {(pen: Pen, size: Size, weather: Weather) => void} draw
 * @property {(pen: Pen, size: Size, cells: number[], weather: Weather) => void} walls draws the
 *   look `wall` in a way that suits this floor
 * @property {string} [dark] the colour that white takes where no light reaches. A floor without it
 *   is evenly lit
 */

/**
 * This is what a terrain may need to know about the rest of the board.
 * @typedef {{weather: Weather, floor: Floor, cellsOf: (name: string) => number[]}} Surroundings
 */

/**
 * A pose is the heading that a mark or figure faces, and whether it is on: lit, pressed or woken.
 * @typedef {{facing?: number, isOn: boolean}} Pose
 */

/**
 * An entry says how a look is drawn, and how it changes with what is round it.
 * @typedef {object} Entry
 * @property {(pen: Pen, size: Size, cells: number[], around: Surroundings) => void} [terrain] draws
 *   all the cells of a terrain at once
 * @property {(pen: Pen, pose: Pose) => void} [draw] draws one mark or figure round the origin
 * @property {"always" | "in a beam" | "on a target" | "under a figure"} [isOnWhen] when its
 *   pose is on
 * @property {[colour: string, radius: number, strength: number]} [glow] what it casts on the
 *   ground. If it has `isOnWhen`, it does so only while it is on
 * @property {"its move" | "its beam"} [faces] what sets the heading of its pose
 * @property {boolean} [isTarget] a crate or the like is switched on while it stands here
 * @property {boolean} [isSolid] a beam stops at the side of this terrain
 * @property {boolean} [isClear] a beam passes through this figure
 * @property {boolean} [hasIslet] on the sea, it stands on a rock
 * @property {boolean} [travels] if one vanishes and one appears elsewhere, that is drawn as a move
 * @property {string} [turnsFrom] where it replaces this other look, it swings round into place
 */

/**
 * A look is an entry with its name and layer. Of two on a cell, the higher `rank` is drawn on top.
 * @typedef {Entry & {name: string, layer: "terrain" | "mark" | "figure", rank: number}} Look
 */

/** @type {Record<string, Floor>} */
export const FLOORS = {
  paving: { draw: paving, walls: houses },
  night: { draw: paving, walls: houses, dark: "#787aa6" },
  sea: { draw: sea, walls: islands },
  meadow: { draw: meadow, walls: hedges },
  grass: { draw: grass, walls: rocks },
  felt: { draw: felt, walls: woodenBlocks },
};

/** @type {(draw: Floor["walls"]) => Entry} */
const inWeather = (draw) => ({
  terrain: (pen, size, cells, { weather }) => draw(pen, size, cells, weather),
});

/**
 * Return the terrain that lays a floor on some cells only.
 * @type {(name: string) => Entry}
 */
const patchOf = (name) =>
  inWeather((pen, size, cells, weather) =>
    within(pen, area(size, cells), () => FLOORS[name].draw(pen, size, weather)),
  );

/** @type {(heading: number) => Entry} */
const current = (heading) => ({
  terrain: (pen, size, cells) => currents(pen, size, cells, () => heading),
});

/** @type {Record<string, Entry>} */
const TERRAIN = {
  paving: patchOf("paving"),
  sea: patchOf("sea"),
  meadow: patchOf("meadow"),
  grass: patchOf("grass"),
  felt: patchOf("felt"),
  sand: { terrain: sand },
  gravel: { terrain: gravel },
  mud: { terrain: mud },
  water: { terrain: (pen, size, cells, { cellsOf }) => river(pen, size, cells, cellsOf("bridge")) },
  // The river draws its own bridges, so this is only for a board with no water.
  bridge: {
    terrain(pen, size, cells, { cellsOf }) {
      if (!cellsOf("water").length) river(pen, size, [], cells);
    },
  },
  current_north: current(0),
  current_east: current(1),
  current_south: current(2),
  current_west: current(3),
  ice: { terrain: ice },
  lava: { terrain: lava, glow: ["#ff8a3c", 1.5, 0.7] },
  hole: { terrain: holes },
  rug: { terrain: rugs },
  forest: inWeather(forest),
  island: { ...inWeather(islands), isSolid: true },
  hedge: { ...inWeather(hedges), isSolid: true },
  rock: { terrain: rocks, isSolid: true },
  wall: {
    // Houses are drawn for square cells only.
    terrain: (pen, size, cells, { floor, weather }) =>
      (size.hex && floor.walls === houses ? rocks : floor.walls)(pen, size, cells, weather),
    isSolid: true,
  },
};

/** @type {Record<string, Entry>} */
const MARKS = {
  plate: {
    draw: (pen, { isOn }) => plate(pen, isOn),
    isOnWhen: "under a figure",
    isTarget: true,
  },
  spikes: { draw: marks.spikes },
  stairs: { draw: marks.stairs },
  spring: { draw: spring },
  pad: { draw: (pen) => pad(pen, 1) },
  portal: { draw: marks.portal, glow: ["#8c9cff", 1.4, 0.6] },
  mark: { draw: marks.mark, isTarget: true },
  cross: { draw: marks.cross },
  dot: { draw: marks.dot },
  decoy: { draw: (pen) => decoy(pen) },
  exit: { draw: (pen) => exit(pen, true), glow: ["#c8fff4", 1.8, 0.6] },
  shut_exit: { draw: (pen) => exit(pen, false) },
  gate: { draw: (pen) => gate(pen, false) },
  open_gate: { draw: (pen) => gate(pen, true) },
  door: { draw: marks.door },
  flag: { draw: (pen) => banner(pen, "#ffd479") },
  scroll: { draw: scroll, glow: [AMBER, 1.5, 0.6] },
  key: { draw: marks.key, glow: [AMBER, 1.5, 0.6] },
  coin: { draw: marks.coin },
  gem: { draw: marks.gem },
  star: { draw: marks.star },
  heart: { draw: marks.heart },
};

/** @type {NonNullable<Entry["glow"]>} */
const FLAME = ["#ff8c1c", 1.5, 0.55];

/** @type {(draw: (pen: Pen, isOn: boolean) => void, isOnWhen: Entry["isOnWhen"]) => Entry} */
const shining = (draw, isOnWhen) => ({
  draw: (pen, { isOn }) => draw(pen, isOn),
  isOnWhen,
  glow: FLAME,
  isClear: isOnWhen !== "on a target",
  travels: isOnWhen === "on a target",
});

/** @type {(primary: number) => Entry} */
const pane = (primary) => ({ draw: (pen) => filter(pen, primary), isClear: true });

/** @type {(side: "player" | "enemy", kind: string) => Entry} */
const unit = (side, kind) => ({ draw: (pen) => soldier(pen, { side, kind }), travels: true });

/** @type {Record<string, Entry>} */
const FIGURES = {
  tree: { draw: (pen) => tree(pen, [0, 0.02], 1.15, MOON) },
  fence: { draw: fence },
  hut: { draw: (pen) => hut(pen, "#74c4ff"), glow: ["#ffd278", 1.4, 0.6] },
  lamp: {
    draw: (pen, { facing = 1 }) => lamp(pen, facing),
    faces: "its beam",
    glow: FLAME,
    hasIslet: true,
  },
  beacon: { ...shining(lighthouse, "in a beam"), hasIslet: true },
  lit_beacon: { ...shining(lighthouse, "always"), hasIslet: true },
  slash: { draw: (pen) => mirror(pen, mirrorAngle("/")), turnsFrom: "backslash" },
  backslash: { draw: (pen) => mirror(pen, mirrorAngle("\\")), turnsFrom: "slash" },
  splitter: { draw: splitter },
  red_filter: pane(1),
  green_filter: pane(2),
  blue_filter: pane(4),
  lantern: { draw: (pen) => lantern(pen, false) },
  lit_lantern: shining(lantern, "always"),
  stone_lantern: shining(stoneLantern, "in a beam"),
  lit_stone_lantern: shining(stoneLantern, "always"),
  black_disc: { draw: blackDisc },
  white_disc: { draw: whiteDisc },
  crate: shining(crate, "on a target"),
  boulder: shining(boulder, "on a target"),
  ball: shining(ball, "on a target"),
  bomb: { draw: bomb, travels: true },
  bird: { draw: (pen, { isOn }) => bird(pen, isOn), isOnWhen: "in a beam", isClear: true },
  firefly: { draw: (pen) => firefly(pen, 0, 0, 0.5), glow: ["#dcff78", 1.4, 0.6], travels: true },
  swordsman: unit("player", "sword"),
  archer: unit("player", "archer"),
  rider: unit("player", "rider"),
  flyer: unit("player", "flyer"),
  enemy_swordsman: unit("enemy", "sword"),
  enemy_archer: unit("enemy", "archer"),
  enemy_rider: unit("enemy", "rider"),
  enemy_flyer: unit("enemy", "flyer"),
  wrestler: unit("player", "wrestler"),
  fisher: unit("player", "fisher"),
  fox: unit("player", "fox"),
  boar: unit("enemy", "boar"),
  cannon: unit("enemy", "cannon"),
  sleeper: {
    draw(pen) {
      shadow(pen, 0.26);
      sleeper(pen);
    },
  },
  guard: {
    draw(pen, { facing = 2 }) {
      shadow(pen, 0.26);
      guard(pen, facing);
    },
    faces: "its move",
    glow: ["#ff9646", 2.1, 0.9],
    travels: true,
  },
  hero: {
    draw(pen, { facing }) {
      shadow(pen);
      hero(pen, facing);
    },
    faces: "its move",
    glow: [TEAL, 1.8, 0.55],
    travels: true,
  },
};

/** @type {[Look["layer"], Record<string, Entry>][]} */
const LAYERS = [
  ["terrain", TERRAIN],
  ["mark", MARKS],
  ["figure", FIGURES],
];

/** @type {Map<string, Look>} */
export const STOCK = new Map();
for (const [layer, entries] of LAYERS) {
  for (const [name, entry] of Object.entries(entries))
    STOCK.set(name, { ...entry, name, layer, rank: STOCK.size });
}

/**
 * Return the look for any name that is not empty: a stock look, a `#rrggbb` floor that lies under
 * all stock terrain, or a figure that is made up from the name.
 * @param {string} name
 * @returns {Look}
 */
export function lookOf(name) {
  const stock = STOCK.get(name);
  if (stock) return stock;
  if (/^#[0-9a-f]{6}$/i.test(name)) {
    /** @type {Entry["terrain"]} */
    const terrain = (pen, size, cells) => paintedFloor(pen, size, cells, name);
    return { name, layer: "terrain", rank: -1, terrain };
  }
  /** @param {Pen} pen */
  const draw = (pen) => improvisedFigure(pen, name);
  return { name, layer: "figure", rank: STOCK.size, draw, travels: true };
}

/**
 * Draw a mark or a figure round the origin.
 * @type {(pen: Pen, look: Look, pose: Pose) => void}
 */
export function drawLook(pen, { name, draw, glow }, pose) {
  const key = `look ${pose.facing} ${pose.isOn} ${name}`;
  sprite(pen, key, (own) => draw?.(own, pose), glow ? 1.1 : 0.6);
}
