// What the list, the levels and the ending know of a pack. A campaign is one too.
import { games } from "masume:build";
import { Progress } from "../../model/progress.js";
import { readProgressOf } from "../../store/levels.js";
import { watch } from "../../ui/watch.js";

/** @import { Game, Host, PackLevel, PackView } from "../../types" */

/**
 * @typedef {object} Place
 * @property {string} address that its levels' addresses begin with
 * @property {string} list the address of its list
 * @property {() => string} title
 * @property {Game} [game] whose campaign it is
 * @property {string} [key] of its record, if it came by a link or a file
 * @property {() => Promise<unknown>} [share]
 * @typedef {Omit<PackView, "title"> & Place} Pack
 */

/** Two parts, so that it is no level's address. */
export const ENDING = "the/end";

/** @param {PackLevel} level */
export const gameOf = (level) => /** @type {Game} */ (games.find(({ id }) => id === level.game));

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
