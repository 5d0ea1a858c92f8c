// The one IndexedDB store that holds every entry. Any call may reject.
import { createStore, promisifyRequest } from "idb-keyval";

const database = createStore("masume", "entries");

/** @type {typeof database} Blocked storage may throw at once, which this turns into a rejection. */
export const store = async (mode, use) => database(mode, use);

/** @param {unknown} value */
export const asText = (value) => (value === undefined ? null : String(value));

/**
 * @param {string} prefix
 * @returns {Promise<Map<string, string>>} the entries that begin so, by the rest of their keys
 */
export function readAll(prefix) {
  return store("readonly", async (table) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const asked = [table.getAllKeys(range), table.getAll(range)];
    const [keys, values] = await Promise.all(asked.map((request) => promisifyRequest(request)));
    return new Map(keys.map((key, at) => [String(key).slice(prefix.length), String(values[at])]));
  });
}
