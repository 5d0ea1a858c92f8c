// Asks the Python engine which entries to write for a merge, a rename or a restore, and writes
// them. The engine's side of this is `bridge/records.py`.
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { Refusal } from "../engine/errors.js";
import { KEYS } from "../generated/frame";
import { commit, getEntries, portable } from "./database.js";
import { campaignOf } from "./shipped.js";

/** @import { Decision } from "../generated/frame" */
/** @import { Tasks } from "../generated/ops" */
/** @import { Entries } from "./database.js" */
/** @typedef {(keys: string[]) => Promise<Entries> | Entries} LookUp */
/**
 * A function that sends the entries read so far to one of the engine's `records` ops, and returns
 * the engine's decision on what to write.
 * @template T
 * @typedef {(stored: Record<string, unknown>) => Promise<Decision<T>>} Question
 */
/** @typedef {NonNullable<Tasks["records.merge"]["result"]["value"]>[number]} Outcome */

/**
 * For each of these keys that names a built-in level, return the text of that level's file.
 * @param {string[]} keys
 * @returns {Promise<Entries>}
 */
async function shippedAmong(keys) {
  const found = new Map();
  for (const key of keys.filter((each) => each.startsWith(KEYS.SHIPPED))) {
    const [game, name] = key.slice(KEYS.SHIPPED.length).split("/");
    const level = (await campaignOf(game)).levels.find((each) => each.name === name);
    if (level) found.set(key, level.source);
  }
  return found;
}

/**
 * Ask the engine what to write, without writing it. Whenever the engine reports that it needed keys
 * that it was not sent, read those too and ask again.
 * @template T
 * @param {Question<T>} ask
 * @param {string[]} keys the keys to read before the first question
 * @param {LookUp} lookUp
 * @returns {Promise<{value: T, writes: Entries, seen: Entries}>}
 */
export async function decide(ask, keys, lookUp) {
  const seen = await lookUp(keys);
  for (;;) {
    const stored = Object.fromEntries([...seen].map(([key, entry]) => [key, portable(entry)]));
    const { value, writes, unread, refused } = await ask(stored);
    const before = seen.size;
    for (const more of [await lookUp(unread), await shippedAmong(unread)]) {
      for (const [key, entry] of more) seen.set(key, entry);
    }
    if (seen.size > before) continue;
    if (refused) throw new Refusal(refused);
    return { value: /** @type {T} */ (value), writes: new Map(Object.entries(writes)), seen };
  }
}

/**
 * Ask the engine what to write, and write it. Start over if another tab wrote the same keys in
 * between. Return the engine's answer and the keys that were written.
 * @template T
 * @param {Question<T>} ask
 * @param {string[]} keys
 */
export async function transact(ask, keys) {
  for (;;) {
    const { value, writes, seen } = await decide(ask, keys, getEntries);
    if (await commit(writes, seen)) return { value, keys: [...writes.keys()] };
  }
}

/**
 * Return a `Question` that has the engine merge the `arriving` entries with the stored ones. `role`
 * says which side prevails in a conflict, as `storage/merge.py` explains.
 * @param {Tasks["records.merge"]["args"]["arriving"]} arriving
 * @param {Tasks["records.merge"]["args"]["role"]} role
 * @returns {Question<Outcome[]>}
 */
export const merging = (arriving, role) => (stored) =>
  engine.run("records.merge", { stored, arriving, role, now: Date.now() }, NEVER_CANCELLED);
