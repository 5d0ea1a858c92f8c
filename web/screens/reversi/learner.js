// What Learner knows lives in storage. Each use reads it afresh, so no tab or worker holds a stale copy.
import { engine } from "../../engine/client.js";
import { OpenRecord } from "../../store/records.js";

/** @typedef {{saved: string, games: number, curve: [games: number, score: number][]}} Mind */

export const LEARNER = "kept/reversi/learner";

/** The record, and its text for the engine. */
export async function openLearner() {
  const record = new OpenRecord(LEARNER);
  const entry = await record.read().catch(() => undefined);
  return { record, saved: entry === undefined ? null : String(entry) };
}

/**
 * Bring the saved Learner into play.
 * @param {AbortSignal} signal
 * @returns {Promise<Mind>}
 */
export async function loadLearner(signal) {
  const { saved } = await openLearner();
  return engine.work("reversi", "learner_load", { saved }, { signal });
}

/**
 * Learn from a finished game. Leaving the screen does not stop it.
 * @param {import("../play/session.js").Session} session
 * @returns {Promise<boolean>} whether storage took it
 */
export async function learnFrom(session) {
  const { signal } = new AbortController();
  const { record, saved } = await openLearner();
  const mind = await session.work("learner_learn", { saved }, { signal });
  return record.write(mind.saved).then(
    () => true,
    () => false,
  );
}
