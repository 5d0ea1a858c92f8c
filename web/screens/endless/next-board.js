// Where endless boards come from. Each tier has one next board: first its seed, and soon its file.

import { engine } from "../../engine/client.js";
import { sleep } from "../../sleep.js";
import { NEXT_BOARD, readCache, writeCache } from "../../store/caches.js";
import { anySeed } from "../../store/levels.js";

/** @typedef {{game: string, tier: string, seed: number, source?: string}} Order */

const VERSION = 1;
const REST_PER_WAIT = 12;
const LONGEST_REST_MS = 100;

/**
 * The orders of this visit, for when storage is failing.
 * @type {Map<string, Order>}
 */
const placed = new Map();

/** @type {(order: {game: string, tier: string}) => string} */
const keyOf = ({ game, tier }) => `${NEXT_BOARD}${game}/${tier}`;

/**
 * The text of the level that `masume generate` prints for this seed.
 * @param {Order} order
 * @param {import("../../engine/client.js").How<number>} how its `onProgress` is told the number of boards tried
 * @returns {Promise<string>}
 */
export const generatedSource = ({ game, tier, seed }, how) =>
  engine.run("endless.finish", { game, tier, seed }, how);

/**
 * @param {string} game
 * @param {string} tier
 * @returns {Order}
 */
export const anyBoard = (game, tier) => ({ game, tier, seed: anySeed() });

/**
 * @param {string} game
 * @param {string} tier
 * @returns {Promise<Order | undefined>}
 */
export async function readNext(game, tier) {
  const key = keyOf({ game, tier });
  try {
    const { version, seed, source } = JSON.parse(await readCache(key));
    if (version === VERSION && /^\d{1,9}$/.test(seed)) {
      return placed.get(key)?.seed === seed
        ? placed.get(key)
        : { game, tier, seed, source: source && String(source) };
    }
  } catch {
    // Nothing is lost with a board that nobody has seen.
  }
  return placed.get(key);
}

/** @param {Order} order */
export function keepNext(order) {
  const { seed, source } = order;
  placed.set(keyOf(order), order);
  writeCache(keyOf(order), JSON.stringify({ version: VERSION, seed, source }));
}

/**
 * Make a board in the engine's spare time. A slice that had to wait shows that the engine or the
 * page has other work, such as a hint, so the longer the wait, the longer the rest after it.
 * @param {Order} order
 * @param {AbortSignal} signal
 */
export async function prepareNext({ game, tier, seed }, signal) {
  while (!signal.aborted) {
    const asked = performance.now();
    const { source, milliseconds } = await engine.call("endless.advance", { game, tier, seed });
    if (source) return signal.aborted || keepNext({ game, tier, seed, source });
    const waited = performance.now() - asked - milliseconds;
    await sleep(Math.min(REST_PER_WAIT * waited, LONGEST_REST_MS));
  }
}
