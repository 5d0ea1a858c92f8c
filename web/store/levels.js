// What lists and screens know of levels without opening them.

import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { addressOfLevel, Progress } from "../model/progress.js";
import { readScene } from "./caches.js";
import { readAll, readMany } from "./records.js";

/** @import { Level } from "../types" */

export const readProgress = async () => new Progress(await readAll(KEYS.SAVE));

/**
 * Of these levels alone, which is quick however much else is stored.
 * @param {{game: string, name: string}[]} levels
 */
export async function readProgressOf(levels) {
  const saves = await readMany(levels.map((level) => KEYS.SAVE + addressOfLevel(level)));
  return new Progress(
    new Map([...saves].map(([key, save]) => [key.slice(KEYS.SAVE.length), save])),
  );
}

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
