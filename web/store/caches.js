// Caches. Unlike records, they are not merged, exported or listed.

import { runtime } from "masume:runtime";
import { del, get, set } from "idb-keyval";
import { KEYS } from "../generated/frame";
import { store } from "./database.js";

/** @import { Level, Position } from "../types" */

const SCENE = "scene/";
export const NEXT_BOARD = "kept/endless/";

/** @param {string} key */
export const isCache = (key) => key.startsWith(SCENE) || key.startsWith(NEXT_BOARD);

/** @param {string} key */
export const readCache = (key) => get(key, store).catch(() => undefined);

/** @type {(key: string, value: unknown) => Promise<void>} */
export const writeCache = (key, value) => set(key, value, store).catch(() => {});

/**
 * What the engine last made of a level under way, to be shown before Python is up.
 * @param {string} address
 * @param {Level} level
 * @param {Position} position
 * @param {unknown} save the entry that it is a picture of
 */
export function keepScene(address, level, position, save) {
  const pictured = { ...position, offers: [], save };
  return writeCache(SCENE + address, { engine: runtime.wheel.url, level, position: pictured });
}

/**
 * One from another build's engine is not used.
 * @param {string} address
 * @returns {Promise<{level: Level, position: Position} | undefined>}
 */
export async function readScene(address) {
  const entry = await readCache(SCENE + address);
  return entry?.engine === runtime.wheel.url ? entry : undefined;
}

/** @param {string} key of a record that has been deleted */
export const forgetScene = (key) =>
  key.startsWith(KEYS.SAVE) && del(key.replace(KEYS.SAVE, SCENE), store).catch(() => {});
