// Reads the player's progress, and the descriptions of levels, without opening any level for play.

import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { addressOfLevel, Progress } from "../model/progress.js";
import { readScene } from "./caches.js";
import { unwritten } from "./outbox.js";
import { readAll, readMany } from "./records.js";

/** @import { Level } from "../types" */

/**
 * Turn [storage key, save] pairs into a map from each level's address (`game/name`) to its save.
 * @param {[string, unknown][]} entries
 */
const byAddress = (entries) =>
  new Map(entries.map(([key, save]) => [key.slice(KEYS.SAVE.length), save]));

/**
 * Return the player's progress when storage cannot be read. It counts only the saves that are still
 * waiting to be written, and carries a warning for the player.
 */
function progressOfVisit() {
  const saves = unwritten().filter(({ key }) => key.startsWith(KEYS.SAVE));
  return new Progress(byAddress(saves.map(({ key, entry }) => [key, entry])), {
    key: "save.unavailable",
  });
}

export const readProgress = () =>
  readAll(KEYS.SAVE).then((saves) => new Progress(saves), progressOfVisit);

/**
 * Return the player's progress on just these levels, which is faster than reading every save.
 * @param {{game: string, name: string}[]} levels
 */
export const readProgressOf = (levels) =>
  readMany(levels.map((level) => KEYS.SAVE + addressOfLevel(level))).then(
    (saves) => new Progress(byAddress([...saves])),
    progressOfVisit,
  );

export const anySeed = () => Math.floor(Math.random() * 1e6);

/**
 * @param {string} name
 * @param {string} source
 * @returns {Promise<Level>}
 */
export const described = async (name, source) => ({
  name,
  source,
  ...(await engine.call("level.describe", { level: source })),
});

/**
 * Return the description of a level that is not built in, such as a generated one. Use the cached
 * copy if the level has been played, so that its board can show before Python has started.
 * @param {string} game
 * @param {string} name
 * @param {() => Promise<string>} source gives the level file's text; called only on a cache miss
 */
export async function madeLevel(game, name, source) {
  return (await readScene(`${game}/${name}`))?.level ?? described(name, await source());
}
