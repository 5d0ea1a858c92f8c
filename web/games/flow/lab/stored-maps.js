// The list of the maps that are stored.
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { MAP_KEY } from "../../../generated/flow";
import { fieldsOf } from "../../../model/entries.js";
import { newId } from "../../../store/drafts.js";
import { add, readAll } from "../../../store/records.js";
import { addressOfMap, keyOfId } from "./address.js";

/** @typedef {Record<string, unknown>} Stored each map's entry by its key, the latest first */

/** @type {Map<string, number> | undefined} each map's date, when this page last looked */
let seen;

/** @param {unknown} entry */
const dateOf = (entry) => fieldsOf(entry).edited || 0;

/** @returns {Promise<Stored>} */
export async function storedMaps() {
  const entries = await readAll(MAP_KEY).catch(() => []);
  const dated = [...entries].map(([rest, entry]) => ({ rest, entry, date: dateOf(entry) }));
  dated.sort((one, other) => other.date - one.date);
  return Object.fromEntries(dated.map(({ rest, entry }) => [MAP_KEY + rest, entry]));
}

/**
 * Store the map that a link holds, unless it is there already, and return its address.
 * @param {string} link
 */
export async function keepLinkedMap(link) {
  const id = newId();
  const values = { link, stored: await storedMaps(), edit_session: id, now: Date.now() };
  const { key, entry } = await engine.run("flow.linked_map", values, NEVER_CANCELLED);
  // If storage is failing, the write waits in the outbox, and the lab opens the map from there.
  if (!key) await add(keyOfId(id), entry).catch(() => {});
  return addressOfMap(key ?? keyOfId(id));
}

/**
 * Return the key of the latest map that an import or another tab has changed since the last call.
 * @param {Stored} stored
 */
export function changedElsewhere(stored) {
  const before = seen;
  seen = new Map(Object.entries(stored).map(([key, entry]) => [key, dateOf(entry)]));
  return before && [...seen].find(([key, date]) => before.get(key) !== date)?.[0];
}
