// Generates endless boards ahead of time. For each game and difficulty tier, one upcoming board is
// cached: at first only its seed, and then its level file once that has been generated.

import { engine } from "../../engine/client.js";
import { sleep } from "../../sleep.js";
import { NEXT_BOARD, readCache, writeCache } from "../../store/caches.js";
import { anySeed } from "../../store/levels.js";

/** @typedef {{game: string, tier: string, seed: number, source?: string}} BoardRequest */

const VERSION = 1;
const REST_PER_WAIT = 12;
const LONGEST_REST_MS = 100;

/**
 * An in-memory copy of each tier's upcoming board, by cache key, in case storage is failing.
 * @type {Map<string, BoardRequest>}
 */
const requested = new Map();

/** @type {(request: {game: string, tier: string}) => string} */
const keyOf = ({ game, tier }) => `${NEXT_BOARD}${game}/${tier}`;

/**
 * Generate the board for a game, tier and seed, and return the text of its level file.
 * @param {BoardRequest} request
 * @param {import("../../engine/client.js").RunOptions<number>} how its `onProgress` receives the
 *   number of boards tried so far
 * @returns {Promise<string>}
 */
export const generatedSource = ({ game, tier, seed }, how) =>
  engine.run("endless.finish", { game, tier, seed }, how);

/**
 * @param {string} game
 * @param {string} tier
 * @returns {BoardRequest}
 */
export const anyBoard = (game, tier) => ({ game, tier, seed: anySeed() });

/**
 * @param {string} game
 * @param {string} tier
 * @returns {Promise<BoardRequest | undefined>}
 */
export async function readNext(game, tier) {
  const key = keyOf({ game, tier });
  try {
    const { version, seed, source } = JSON.parse(await readCache(key));
    if (version === VERSION && /^\d{1,9}$/.test(seed)) {
      return requested.get(key)?.seed === seed
        ? requested.get(key)
        : { game, tier, seed, source: source && String(source) };
    }
  } catch {
    // Ignore a missing or damaged cache entry. It only held a board that the player has not seen.
  }
  return requested.get(key);
}

/** @param {BoardRequest} request */
export function keepNext(request) {
  const { seed, source } = request;
  requested.set(keyOf(request), request);
  writeCache(keyOf(request), JSON.stringify({ version: VERSION, seed, source }));
}

/**
 * Generate and cache the upcoming board in the background, one slice at a time. A slice that had to
 * wait means that other work is going on, such as a hint, so the pause after it is longer.
 * @param {BoardRequest} request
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
