// Reads and writes cached values in IndexedDB. Unlike the player's records, they can be computed
// again, so they are never merged, exported or listed.

import { runtime } from "masume:runtime";
import { del, get, set } from "idb-keyval";
import { KEYS } from "../generated/frame";
import { store } from "./database.js";

/** @import { Level, Position } from "../types" */

const SCENE = "scene/";
export const NEXT_BOARD = "kept/endless/";
/** Under this prefix are each one-file game's picture, and the texts of it that may run. */
export const OF_GAME = "game-cache/";
/** This key holds the blank draft that was begun last. It becomes a record at its first edit. */
export const BLANK_DRAFT = "kept/blank-draft-1";

/** @param {string} key */
export const isCache = (key) =>
  [SCENE, NEXT_BOARD, OF_GAME, BLANK_DRAFT].some((prefix) => key.startsWith(prefix));

/** @param {string} key */
export const readCache = (key) => get(key, store).catch(() => undefined);

/** @type {(key: string, value: unknown) => Promise<void>} */
export const writeCache = (key, value) => set(key, value, store).catch(() => {});

/**
 * Cache a level and its position, so that a later visit can draw the board before Python starts.
 * @param {string} address
 * @param {Level} level
 * @param {Position} position
 * @param {unknown} save the stored save that `position` was computed from
 */
export function keepScene(address, level, position, save) {
  const pictured = { ...position, offers: [], save };
  return writeCache(SCENE + address, { engine: runtime.wheel.url, level, position: pictured });
}

/**
 * Return the level and position that `keepScene` cached for this level's address. Return undefined
 * if there are none, or if a different build of the engine computed them.
 * @param {string} address
 * @returns {Promise<{level: Level, position: Position} | undefined>}
 */
export async function readScene(address) {
  const entry = await readCache(SCENE + address);
  return entry?.engine === runtime.wheel.url ? entry : undefined;
}

/**
 * If `key` is the storage key of a level's save, delete that level's cached scene.
 * @param {string} key
 */
export const forgetScene = (key) =>
  key.startsWith(KEYS.SAVE) && del(key.replace(KEYS.SAVE, SCENE), store).catch(() => {});
