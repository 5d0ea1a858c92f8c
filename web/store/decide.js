// Has the engine decide what to write, and writes it. `features/records.py` is the other side.
import { games } from "masume:build";
import { engine, Refusal } from "../engine/client.js";
import { commit, getEntries, portable } from "./database.js";

/** @import { Entries } from "./database.js" */
/** @typedef {(keys: string[]) => Promise<Entries> | Entries} LookUp */
/** @typedef {"follow" | "lead" | "replace"} Role `storage/merge.py` explains these. */
/** @typedef {[key: string, kind: string, fate: string]} Fate */

/** Storage work goes on when its screen is left. */
const NEVER = new AbortController().signal;

const SHIPPED = new Map(
  games.flatMap(({ id, levels }) =>
    levels.map(({ name, source }) => [`shipped/${id}/${name}`, source]),
  ),
);

/**
 * Ask an op about some entries, and again for as long as it turns out to need others.
 * @param {string} op
 * @param {object} values
 * @param {string[]} keys those that it is known to need
 * @param {LookUp} lookUp
 * @returns {Promise<{value: any, writes: Entries, seen: Entries}>}
 */
export async function decide(op, values, keys, lookUp, signal = NEVER) {
  const seen = await lookUp(keys);
  for (;;) {
    const stored = JSON.stringify(portable(Object.fromEntries(seen), -1));
    const asked = { stored, values: JSON.stringify(values) };
    const answer = JSON.parse(await engine.run(`records.${op}`, asked, { signal }));
    const before = seen.size;
    for (const [key, entry] of await lookUp(answer.unread)) seen.set(key, entry);
    for (const key of answer.unread) if (SHIPPED.has(key)) seen.set(key, SHIPPED.get(key));
    if (seen.size > before) continue;
    if (answer.refused) throw new Refusal(answer.refused);
    return { value: answer.value, writes: new Map(Object.entries(answer.writes)), seen };
  }
}

/**
 * Decide and write, and begin again if another tab wrote in between.
 * @param {string} op
 * @param {object} values
 * @param {string[]} keys
 */
export async function transact(op, values, keys) {
  for (;;) {
    const { value, writes, seen } = await decide(
      op,
      { ...values, now: Date.now() },
      keys,
      getEntries,
    );
    if (await commit(writes, seen)) return { value, keys: [...writes.keys()] };
  }
}
