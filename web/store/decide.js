// Has the engine decide what to write, and writes it. `bridge/records.py` is the other side.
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
 * Asks one of the `records` ops, given the entries that have been read.
 * @template T
 * @typedef {(stored: Record<string, unknown>) => Promise<Decision<T>>} Question
 */
/** @typedef {NonNullable<Tasks["records.merge"]["result"]["value"]>[number]} Outcome */

/**
 * @param {string[]} keys
 * @returns {Promise<Entries>} the files of the shipped levels that are asked for among these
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
 * Ask about some entries, and again for as long as the answer turns out to need others.
 * @template T
 * @param {Question<T>} ask
 * @param {string[]} keys those that it is known to need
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
 * Optimistic concurrency: decide and write, and retry if another tab wrote in between.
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
 * @param {Tasks["records.merge"]["args"]["arriving"]} arriving
 * @param {Tasks["records.merge"]["args"]["role"]} role `storage/merge.py` explains these
 * @returns {Question<Outcome[]>}
 */
export const merging = (arriving, role) => (stored) =>
  engine.run("records.merge", { stored, arriving, role, now: Date.now() }, NEVER_CANCELLED);
