// Reads and writes the single IndexedDB object store that holds all records. Any call may reject.
import { createStore, promisifyRequest } from "idb-keyval";

/** @typedef {unknown} Entry A stored value: normally JSON text, but anything if it is damaged. */
/** @typedef {Map<string, Entry>} Entries */

const DEEPEST = 8;
/** A large write is split into batches of this many keys, so that the page stays responsive. */
const KEYS_A_TASK = 250;

const connect = () => createStore("masume", "entries");
let database = connect();

/**
 * Run `use` in a transaction, and if that fails, retry once on a new connection, since iOS silently
 * closes a background page's. Retrying is safe, as a failed transaction changes nothing.
 * @type {typeof database}
 */
export async function store(mode, use) {
  const tried = database;
  try {
    return await tried(mode, use);
  } catch {
    if (database === tried) database = connect();
    return database(mode, use);
  }
}

/**
 * Return a copy of a stored value that `JSON.stringify` can handle, however damaged the value is.
 * @param {Entry} value
 * @returns {unknown}
 */
export function portable(value, depth = 0) {
  if (value === undefined || value === null) return null;
  if (typeof value === "bigint" || (typeof value === "object" && depth === DEEPEST))
    return String(value);
  if (Array.isArray(value)) return value.map((each) => portable(each, depth + 1));
  if (typeof value !== "object" || value instanceof Date) return value;
  const pairs = Object.entries(value);
  return Object.fromEntries(pairs.map(([key, each]) => [key, portable(each, depth + 1)]));
}

/** @type {(one: Entry, other: Entry) => boolean} */
export function same(one, other) {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return JSON.stringify(portable(one)) === JSON.stringify(portable(other));
}

/**
 * @param {IDBObjectStore} table
 * @param {string[]} keys
 */
async function getMany(table, keys) {
  const requests = keys.map((key) => table.get(key));
  // IndexedDB answers requests in order, so waiting for the last one waits for them all.
  if (keys.length) await promisifyRequest(requests[keys.length - 1]);
  return requests.map(({ result }) => result);
}

/**
 * Read these keys from IndexedDB, and return a map of those that have a stored value.
 * @param {string[]} keys
 * @returns {Promise<Entries>}
 */
export async function getEntries(keys) {
  const found = await store("readonly", (table) => getMany(table, keys));
  return new Map(keys.flatMap((key, at) => (found[at] === undefined ? [] : [[key, found[at]]])));
}

/**
 * @param {string} prefix
 * @returns {Promise<Entries>}
 */
export function getEntriesUnder(prefix) {
  return store("readonly", async (table) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const asked = [table.getAllKeys(range), table.getAll(range)];
    const [keys, values] = await Promise.all(asked.map((request) => promisifyRequest(request)));
    return new Map(keys.map((key, at) => [String(key), values[at]]));
  });
}

/**
 * Write several keys in one atomic compare-and-swap. Every write of a record goes through here.
 * @param {Entries} writes the new value of each key, or null to delete the key
 * @param {Entries} seen the value that the caller expects each key to hold now
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<boolean>} false, with nothing written, if a key held an unexpected value
 */
export function commit(writes, seen, onProgress) {
  const keys = [...writes.keys()];
  return store("readwrite", async (table) => {
    const finished = promisifyRequest(table.transaction);
    finished.catch(() => {});
    try {
      for (let from = 0; from < keys.length; from += KEYS_A_TASK) {
        const part = keys.slice(from, from + KEYS_A_TASK);
        const found = await getMany(table, part);
        const isExpected = (/** @type {string} */ key, /** @type {number} */ at) =>
          same(found[at], seen.get(key)) || same(found[at], writes.get(key));
        if (!part.every(isExpected)) {
          table.transaction.abort();
          return false;
        }
        for (const key of part) {
          if (writes.get(key) === null) table.delete(key);
          else table.put(writes.get(key), key);
        }
        onProgress?.(from / keys.length);
      }
    } catch (error) {
      table.transaction.abort();
      throw error;
    }
    await finished;
    return true;
  });
}
