// A game's way of drawing each of its tiles.
import { at, centre } from "./paint.js";

/**
 * Key a table by each tile's character. The type check fails if the engine has a tile that it lacks.
 * @template {string} Name
 * @template Entry
 * @param {Readonly<Record<string, Name>>} names the game's generated `TILE_NAMES`
 * @param {Record<NoInfer<Name>, Entry>} entries
 * @returns {Record<string, Entry>}
 */
export const byCharacter = (names, entries) =>
  Object.fromEntries(Object.entries(names).map(([character, name]) => [character, entries[name]]));

/**
 * Draws one tile round the origin. It is null for one that leaves the floor bare.
 * @template Context
 * @typedef {((pen: CanvasRenderingContext2D, tile: {character: string, cell: number}, context: Context) => void) | null} Painter
 */

/**
 * @template Context
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../types").Scene<{tiles: string}>} scene
 * @param {(character: string) => Painter<Context> | undefined} painterOf
 * @param {Context} context
 */
export function paintTiles(pen, scene, painterOf, context) {
  [...scene.picture.tiles].forEach((character, cell) => {
    const paint = painterOf(character);
    if (paint) at(pen, centre(scene, cell), () => paint(pen, { character, cell }, context));
  });
}
