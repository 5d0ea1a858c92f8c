// The one IndexedDB store that holds every entry. Any call may reject.
import { createStore, promisifyRequest } from "idb-keyval";

/** @typedef {unknown} Entry Text as a rule, but a damaged one may be any value at all. */
/** @typedef {Map<string, Entry>} Entries */

const DEEPEST = 8;
/** A large write is made in parts, so that it is many short tasks. */
const KEYS_A_TASK = 250;

const connect = () => createStore("masume", "entries");
let database = connect();

/**
 * iOS closes the connection of a page in the background, and may say nothing. So whatever fails
 * is tried once more on a new connection. A transaction that failed has changed nothing.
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
 * An entry as a value that JSON can hold.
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
  // Requests are answered in order.
  if (keys.length) await promisifyRequest(requests[keys.length - 1]);
  return requests.map(({ result }) => result);
}

/**
 * @param {string[]} keys
 * @returns {Promise<Entries>} those that are stored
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
 * The only way in which a record is written: an atomic compare-and-swap of all the keys.
 * @param {Entries} writes null deletes
 * @param {Entries} seen what the writer took these keys to hold
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<boolean>} false if one of them holds something else, and nothing was written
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
