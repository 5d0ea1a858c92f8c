// This module helps a game's own view to draw its tiles from a table.
import { everyCell } from "./layout.js";
import { at, centre } from "./paint.js";
import { shadeMargin } from "./scenery/ground.js";
import { drawWeather } from "./scenery/weather.js";

/** @import { Pen, Size } from "./paint.js" */
/** @import { Weather } from "./scenery/weather.js" */
/** @typedef {import("../types").Scene<{tiles: string}>} Tiled */

/**
 * Turn a table that is keyed by tile name into one that is keyed by tile character. The type check
 * fails if the engine has a tile that the table lacks.
 * @template {string} Name
 * @template Entry
 * @param {Readonly<Record<string, Name>>} names the game's generated `TILE_NAMES`
 * @param {Record<NoInfer<Name>, Entry>} entries
 * @returns {Record<string, Entry>}
 */
export const byCharacter = (names, entries) =>
  Object.fromEntries(Object.entries(names).map(([character, name]) => [character, entries[name]]));

/**
 * A painter draws one tile round the origin.
 * @template Context
 * @typedef {(pen: Pen, tile: {character: string, cell: number}, context: Context) => void} Painter
 */

/**
 * A look says how one kind of tile is drawn: as terrain, as a piece on the ground, or as both.
 * @template Context
 * @typedef {object} Look
 * @property {(pen: Pen, scene: Tiled, cells: number[], weather: Weather) => void} [terrain] draws all
 *   its cells at once, as part of the ground
 * @property {Painter<Context>} [piece] draws what stands on one cell
 */

/**
 * Draw the piece of each wanted cell's tile, and pass `context` on to its painter.
 * @template Context
 * @param {Pen} pen
 * @param {Tiled} scene
 * @param {Record<string, Look<Context>>} looks
 * @param {Context} context
 * @param {(cell: number) => boolean} isWanted
 */
export function paintPieces(pen, scene, looks, context, isWanted = () => true) {
  [...scene.picture.tiles].forEach((character, cell) => {
    const { piece } = looks[character];
    if (!piece || !isWanted(cell)) return;
    at(pen, centre(scene, cell), () => piece(pen, { character, cell }, context));
  });
}

/**
 * Return a view's `ground` layer, which draws the floor, then each kind of terrain, then the
 * weather.
 * @param {Record<string, Pick<Look<never>, "terrain">>} looks
 * @param {(pen: Pen, size: Size, weather: Weather) => void} floor
 * @returns {NonNullable<import("../types").View<{tiles: string}, unknown>["ground"]>}
 */
export function groundOf(looks, floor) {
  const kinds = [...new Set(Object.values(looks).flatMap(({ terrain }) => terrain ?? []))];
  /** @param {Tiled} scene */
  const kindsIn = ({ picture }) =>
    [...picture.tiles].map((tile) =>
      looks[tile].terrain ? kinds.indexOf(looks[tile].terrain) : -1,
    );
  return {
    key: (scene) => String(kindsIn(scene)),
    draw(pen, { scene, weather }) {
      const found = kindsIn(scene);
      floor(pen, scene, weather);
      kinds.forEach((terrain, kind) => {
        const cells = everyCell(scene).filter((cell) => found[cell] === kind);
        if (cells.length) terrain(pen, scene, cells, weather);
      });
      drawWeather(pen, scene, weather);
      if (scene.hex) shadeMargin(pen, scene);
    },
  };
}
