// What Learner knows lives in storage. Each use reads it afresh, so no tab holds a stale copy.
import { NEVER_CANCELLED } from "../../engine/client.js";
import { LEARNER_KEY } from "../../generated/reversi";
import { OpenRecord } from "../../store/records.js";

/** The record, and its text for the engine. */
export async function openLearner() {
  const record = new OpenRecord(LEARNER_KEY);
  const entry = await record.read().catch(() => undefined);
  return { record, saved: entry === undefined ? null : String(entry) };
}

/**
 * Learn from a finished game. Leaving the screen does not stop it.
 * @param {import("../../screens/play/session.js").Session} session
 * @returns {Promise<boolean>} whether storage took it
 */
export async function learnFrom(session) {
  const { record, saved } = await openLearner();
  const learner = await session.run("reversi.learn", { saved }, NEVER_CANCELLED);
  return record.write(learner.saved).then(
    () => true,
    () => false,
  );
}
