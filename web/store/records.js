// Lets screens read, add, rename and delete stored records. To edit a record, use `open-record.js`.
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { tellEveryTab } from "./changes.js";
import { commit, getEntries, getEntriesUnder, portable } from "./database.js";
import { transact } from "./decide.js";
import { flush, send, unwritten, unwrittenAt } from "./outbox.js";

/** @import { Entries, Entry } from "./database.js" */

/**
 * Return the stored value of each of these keys that has one. A write that this tab has queued but
 * not yet stored takes the place of the stored value.
 * @param {string[]} keys
 * @returns {Promise<Entries>}
 */
export async function readMany(keys) {
  const pending = keys.flatMap((key) => unwrittenAt(key) ?? []);
  const entries = pending.length === keys.length ? new Map() : await getEntries(keys);
  for (const { key, entry } of pending) entries.set(key, entry);
  return entries;
}

/** @param {string} key */
export const read = async (key) => (await readMany([key])).get(key);

/**
 * Return every entry whose key starts with `prefix`, in a map by the rest of the key.
 * @param {string} prefix
 * @returns {Promise<Entries>}
 */
export async function readAll(prefix) {
  const pending = unwritten().filter(({ key }) => key.startsWith(prefix));
  const entries = await getEntriesUnder(prefix);
  for (const { key, entry } of pending) entries.set(key, entry);
  return new Map([...entries].map(([key, entry]) => [key.slice(prefix.length), entry]));
}

/**
 * Store an entry. If its key already holds a different one, merge the two instead of overwriting.
 * @param {string} key
 * @param {Entry} entry
 */
export async function add(key, entry) {
  await send({ key, entry });
  tellEveryTab({ keys: [key] });
}

/**
 * Delete these keys from storage, and return a function that undoes the deletion.
 * @param {string[]} keys
 * @returns {Promise<() => Promise<void>>}
 */
export async function remove(keys) {
  await Promise.all(keys.map(flush));
  const gone = await getEntries(keys);
  if (!(await commit(new Map(keys.map((key) => [key, null])), gone))) return remove(keys);
  tellEveryTab({ keys });
  return async () => {
    await Promise.all([...gone].map(([key, entry]) => add(key, portable(entry))));
  };
}

/**
 * @param {string} key
 * @param {import("./decide.js").Question<null>} ask
 */
async function change(key, ask) {
  await flush(key);
  tellEveryTab({ keys: (await transact(ask, [key])).keys });
}

/** @type {(key: string, name: string) => Promise<void>} */
export const rename = (key, name) =>
  change(key, (stored) =>
    engine.run("records.rename", { stored, key, name, now: Date.now() }, NEVER_CANCELLED),
  );

/**
 * Put the backup copy stored at `key` back in use. Such copies are made when a record is replaced,
 * is damaged or cannot be merged.
 * @param {string} key
 */
export const restore = (key) =>
  change(key, (stored) =>
    engine.run("records.restore", { stored, key, now: Date.now() }, NEVER_CANCELLED),
  );
