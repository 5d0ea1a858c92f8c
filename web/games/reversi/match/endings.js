// Stores how the games of a match end, and has Learner learn from those that it played.
import { engine } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";
import { RESULT_PREFIX } from "../../../generated/reversi";
import { Queue } from "../../../queue.js";
import { OpenRecord } from "../../../store/open-record.js";
import { changeSettings } from "../../../store/settings.js";
import { learnFrom } from "../rivals/learner.js";

/** @import { Position } from "../../../types" */

/** Two endings in quick succession must be stored in their order. */
const queue = new Queue();

/**
 * Return a callback for every position that the match at `place` shows. That includes the first,
 * since a page may have closed after its game ended and before the result was stored.
 * @type {(place: string) => (position: Position, session: Parameters<typeof learnFrom>[0]) => Promise<void>}
 */
export function endingRecorder(place) {
  let lastSeen = "";
  return async ({ ended, otherEndings: others, status, events }, session) => {
    const [before, hasMoved] = [lastSeen, events.length > 0];
    lastSeen = String([ended, others]);
    // A later position with no events comes from another tab, and that tab stores its result.
    if ((before && !hasMoved) || lastSeen === before || !(ended || others.length)) return;
    if (status !== "playing") changeSettings({ last: "reversi" });
    const record = new OpenRecord(RESULT_PREFIX + place, { queue });
    const { teachesLearner, written } = await record.edit(async () => {
      const stored = (await record.open()) ?? null;
      const asked = { place, stored, ended, others, status, has_moved: hasMoved };
      const { entry, how, teachesLearner } = await engine.call("reversi.note_result", asked);
      return { teachesLearner, written: entry === stored || record.write(entry, how) };
    });
    const taken = await Promise.all([written, !teachesLearner || learnFrom(session)]);
    if (taken.includes(false)) throw new Refusal({ key: "save.unavailable" });
  };
}
