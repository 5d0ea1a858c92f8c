// The `Pack` type and its helpers, shared by a pack's list, levels and ending. A game's built-in
// campaign is a pack too.

import { Progress } from "../../model/progress.js";
import { readProgressOf } from "../../store/levels.js";
import { gameNamed } from "../../store/shipped.js";
import { watch } from "../../ui/watch.js";

/** @import { Game, Host, PackLevel, PackView } from "../../types" */

/**
 * @typedef {object} Place
 * @property {string} address the prefix of the addresses of the pack's levels
 * @property {string} list the address of the pack's level list
 * @property {() => string} title
 * @property {Game} [game] the game, if the pack is that game's built-in campaign
 * @property {string} [key] the pack's storage key, if it came from a link or a file
 * @property {() => Promise<unknown>} [share]
 * @property {(level: PackLevel) => Partial<import("../play/options.js").PlayOptions>} [ofFile] is
 *   given for a one-file game, and returns further options for a level's play screen. No level of
 *   such a game is locked, and none has a file of its own to store.
 * @typedef {Omit<PackView, "title"> & Place} Pack
 */

/** The ending's address within a pack. It contains a slash so that no level's name can equal it. */
export const ENDING = "the/end";

/** @param {PackLevel} level */
export const gameOf = (level) => /** @type {Game} */ (gameNamed(level.game));

/** @type {(pack: Pack, level: PackLevel) => string} */
export const levelLink = (pack, { slug }) => `${pack.address}/${encodeURIComponent(slug)}`;

/** @param {Pack} pack */
export const beforeEncore = ({ levels }) => levels.filter(({ isEncore }) => !isEncore);

/** @type {(host: Host, pack: Pack) => ReturnType<typeof watch<Progress>>} */
export const watchPack = (host, { levels }) =>
  watch(host, new Progress(), () => readProgressOf(levels));

/**
 * @template {{level: PackLevel}} Item
 * @param {Item[]} items
 */
export function byChapter(items) {
  /** @type {Item[][]} */
  const chapters = [];
  for (const item of items) {
    if (item.level.chapter) chapters.push([]);
    chapters.at(-1)?.push(item);
  }
  return chapters;
}
