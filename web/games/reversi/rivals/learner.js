// What Learner has learnt is read from storage at each use, so that no tab holds a stale copy.
import { NEVER_CANCELLED } from "../../../engine/client.js";
import { LEARNER_KEY } from "../../../generated/reversi";
import { OpenRecord } from "../../../store/open-record.js";

/**
 * Return an entry as the engine takes it: null for a Learner that knows nothing.
 * @param {unknown} entry
 */
export const learnerText = (entry) => (entry === undefined ? null : String(entry));

export const readLearner = () => new OpenRecord(LEARNER_KEY, { read: learnerText }).open();

/**
 * Have Learner learn from the session's finished game. Leaving the screen does not stop this.
 * @param {import("../../../screens/play/session.js").Session} session
 * @returns {Promise<boolean>} whether the result was stored
 */
export function learnFrom(session) {
  const record = new OpenRecord(LEARNER_KEY, { read: learnerText });
  // The record is opened before the edit begins, or two such edits could each wait for the other.
  return record.open().then((saved) =>
    record.edit(async () => {
      const learner = await session.run("reversi.learn", { saved }, NEVER_CANCELLED);
      return record.write(learner.saved);
    }),
  );
}
