// What the engine last made of each level under way, to be shown before Python is up.
// It is only a cache: one that is missing, or from another build's engine, is simply not used.
import { runtime } from "masume:build";
import { get, set } from "idb-keyval";
import { store } from "./database.js";

/** @import { Level, Position } from "../types" */

const SCENE = "scene/";

/**
 * @param {string} address
 * @param {Level} level
 * @param {Position} position
 */
export async function keepScene(address, level, position) {
  const entry = { engine: runtime.wheel.url, level, position: { ...position, offers: [] } };
  await set(SCENE + address, entry, store).catch(() => {});
}

/**
 * @param {string} address
 * @returns {Promise<{level: Level, position: Position} | undefined>}
 */
export async function readScene(address) {
  try {
    const entry = await get(SCENE + address, store);
    return entry?.engine === runtime.wheel.url ? entry : undefined;
  } catch {
    return undefined;
  }
}
