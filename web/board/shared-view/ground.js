// This module draws the floor and the terrain of an arrangement, and the light that falls on them.
import { centre, extent } from "../layout.js";
import { FLOORS } from "../looks/catalogue.js";
import { islets } from "../looks/sea.js";
import { houses, windowLamps } from "../looks/town.js";
import { lightBy } from "../scenery/darkness.js";
import { shadeMargin } from "../scenery/ground.js";
import { drawWeather } from "../scenery/weather.js";
import { blended, gradient, slab } from "../shapes.js";
import { arrangementOf } from "./arrangement.js";
import { hueOf } from "./beams.js";

/** @import { Pen } from "../paint.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Drawing } from "../../generated/frame" */
/** @import { Scene } from "./view.js" */

/** @type {(arrangement: Arrangement, name: string) => number[]} */
const terrainCells = ({ terrain }, name) =>
  terrain.find(({ look }) => look.name === name)?.cells ?? [];

/** @type {(arrangement: Arrangement) => number[]} */
const isletCells = ({ floor, pieces }) =>
  [...pieces.values()].flatMap(({ look, cell }) =>
    floor === FLOORS.sea && look.hasIslet ? cell : [],
  );

/** @type {NonNullable<import("../../types").View<Drawing>["ground"]>} */
export const ground = {
  key(scene) {
    const arrangement = arrangementOf(scene);
    const terrain = arrangement.terrain.map(({ look, cells }) => [look.name, cells]);
    const floor = Object.values(FLOORS).indexOf(arrangement.floor);
    return JSON.stringify([scene.width, scene.height, floor, terrain, isletCells(arrangement)]);
  },
  draw(pen, { scene, weather }) {
    const arrangement = arrangementOf(scene);
    const { floor, terrain } = arrangement;
    /** @param {string} name */
    const cellsOf = (name) => terrainCells(arrangement, name);
    floor.draw(pen, scene, weather);
    for (const { look, cells } of terrain)
      look.terrain?.(pen, scene, cells, { weather, floor, cellsOf });
    islets(pen, scene, isletCells(arrangement));
    drawWeather(pen, scene, weather);
    if (scene.hex) shadeMargin(pen, scene);
  },
};

/**
 * Return the lights of a scene's pieces, terrain, windows and beams.
 * @type {(pen: Pen, scene: Scene) => import("../scenery/darkness.js").Lamp[]}
 */
function lampsIn(pen, scene) {
  const arrangement = arrangementOf(scene);
  const { floor, terrain, pieces, rays } = arrangement;
  const hasHouses = floor.walls === houses && !scene.hex;
  const lamps = hasHouses ? windowLamps(scene, terrainCells(arrangement, "wall")) : [];
  /** @type {(cell: number, glow?: [string, number, number]) => void} */
  function add(cell, glow) {
    if (glow) lamps.push([centre(scene, cell), ...glow]);
  }
  for (const { look, cells } of terrain) for (const cell of cells) add(cell, look.glow);
  for (const { look, cell, isOn } of pieces.values()) {
    if (isOn || !look.isOnWhen) add(cell, look.glow);
  }
  const beamColours = new Map(
    rays.flatMap(({ cells, colour }) => cells.map((cell) => [cell, colour])),
  );
  for (const [cell, colour] of beamColours) add(cell, [hueOf(pen, colour) ?? "#ffa550", 1.4, 0.4]);
  return lamps;
}

/**
 * Darken a dark floor except round its lights. After a win, turn the whole board golden.
 * @type {(pen: Pen, scene: Scene, isWon: boolean) => void}
 */
export function drawLight(pen, scene, isWon) {
  const { dark } = arrangementOf(scene).floor;
  if (dark) lightBy(pen, scene, dark, lampsIn(pen, scene));
  if (!isWon) return;
  const [width, height] = extent(scene);
  const gold = gradient(pen, [0, 0], [0, height], "#ffb45842", "#ff7a5c1a");
  blended(pen, "screen", () => slab(pen, [0, 0, width, height], gold));
}
