// The shipped levels, fetched a game at a time.
import { games } from "masume:build";
import { download, lazy } from "../engine/downloads.js";

/** @import { Level } from "../types" */

const SHIPPED = new Map(
  games.map(({ id, levelsUrl }) => [
    id,
    lazy(() => download(levelsUrl, (file) => file.json(), "page.cut_off")),
  ]),
);

/**
 * A game's shipped levels in full, or a promise of them the first time.
 * @param {string} game
 * @returns {Level[] | Promise<Level[]>}
 */
export const shippedLevels = (game) => SHIPPED.get(game)?.() ?? [];
