// What Learner knows lives in storage. Each use reads it afresh, so no tab or worker holds a stale copy.
import { engine } from "../../engine/client.js";
import { keep, readKept } from "../../store/kept.js";

/** @typedef {{saved: string, games: number, curve: [games: number, score: number][]}} Mind */

const KEY = "reversi/learner";

/** @type {string | undefined} what storage would not take */
let unsaved;

const read = async () => unsaved ?? (await readKept(KEY).catch(() => null));

/**
 * @param {Mind} mind
 * @returns {Promise<boolean>} whether storage took it
 */
export async function keepMind({ saved }) {
  unsaved = await keep(KEY, saved).then(
    () => undefined,
    () => saved,
  );
  return unsaved === undefined;
}

/**
 * Bring the saved Learner into play, or with `blank`, one that knows nothing.
 * @param {AbortSignal} signal
 * @returns {Promise<Mind>}
 */
export async function loadLearner(signal, blank = false) {
  return engine.work("reversi", "learner_load", { saved: blank ? null : await read() }, { signal });
}

/**
 * @param {number} games
 * @param {Parameters<typeof engine.run>[2]} how
 * @returns {Promise<Mind>}
 */
export async function train(games, how) {
  return engine.work("reversi", "learner_train", { saved: await read(), games }, how);
}

/**
 * Learn from a finished game. Leaving the screen does not stop it.
 * @param {import("../play/session.js").Session} session
 */
export async function learnFrom(session) {
  const { signal } = new AbortController();
  return keepMind(await session.work("learner_learn", { saved: await read() }, { signal }));
}
