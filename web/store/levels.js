// What lists and screens know of levels without opening them.

import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { addressOfLevel, Progress } from "../model/progress.js";
import { readScene } from "./caches.js";
import { unwritten } from "./outbox.js";
import { readAll, readMany } from "./records.js";

/** @import { Level } from "../types" */

/** @param {[string, unknown][]} entries whose keys all begin as a save's does */
const byAddress = (entries) =>
  new Map(entries.map(([key, save]) => [key.slice(KEYS.SAVE.length), save]));

/** Return the wins that are waiting to be stored, which are all there is if storage is blocked. */
function progressOfVisit() {
  const saves = unwritten().filter(({ key }) => key.startsWith(KEYS.SAVE));
  return new Progress(byAddress(saves.map(({ key, entry }) => [key, entry])), {
    key: "save.unavailable",
  });
}

export const readProgress = () =>
  readAll(KEYS.SAVE).then((saves) => new Progress(saves), progressOfVisit);

/**
 * Read the saves of these levels alone, which is quick however much else is stored.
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
 * A level under way is remembered, so that its board shows before Python is up.
 * @param {string} game
 * @param {string} name
 * @param {() => Promise<string>} source asked for only if it is not
 */
export async function madeLevel(game, name, source) {
  return (await readScene(`${game}/${name}`))?.level ?? described(name, await source());
}
