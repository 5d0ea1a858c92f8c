// Which maps are stored, and which of them an address or a visit means.

import { engine } from "../../../engine/client.js";
import { FIRST_MAP_ID, MAP_KEY } from "../../../generated/flow";
import { fieldsOf } from "../../../model/entries.js";
import { newId } from "../../../store/drafts.js";
import { OpenRecord, readAll } from "../../../store/records.js";

/** @typedef {{key: string, entry: unknown, fields: Record<string, any>}} Listed */

/** @type {Map<string, unknown> | undefined} each map's date, when this page last looked */
let seen;

/** @param {string} id */
export const keyOfId = (id) =>
  id.split("~")[0] === FIRST_MAP_ID ? id.replace(FIRST_MAP_ID, MAP_KEY) : `${MAP_KEY}/${id}`;

/** @param {string} key */
const idOfKey = (key) => key.replace(`${MAP_KEY}/`, "").replace(MAP_KEY, FIRST_MAP_ID);

/** @param {{key: string, entry?: unknown}} [listed] with none, a map that is not stored yet */
export const recordOf = ({ key, entry } = { key: keyOfId(newId()) }) =>
  Object.assign(new OpenRecord(key), { entry });

/** @returns {Promise<Listed[]>} the latest first */
export async function listMaps() {
  const entries = await readAll(MAP_KEY).catch(() => []);
  return [...entries]
    .map(([rest, entry]) => ({ key: MAP_KEY + rest, entry, fields: fieldsOf(entry) }))
    .sort((one, other) => (other.fields.edited || 0) - (one.fields.edited || 0));
}

/**
 * The latest map with such fields that the engine can read.
 * @param {(fields: Listed["fields"]) => boolean} suits
 * @param {import("../../../generated/flow").MapData} [data] that it must hold
 */
export async function findMap(suits, data) {
  for (const map of await listMaps()) {
    if (suits(map.fields) && (await engine.call("flow.holds", { entry: map.entry, data })))
      return map;
  }
  return undefined;
}

/**
 * Store the map that a link holds, unless it is there already, unchanged.
 * @param {string} link
 * @returns {Promise<string>} its id
 */
export async function keepLinkedMap(link) {
  const id = newId();
  const entry = await engine.call("flow.linked_map", { link, edit_session: id, now: Date.now() });
  for (const { key, entry: other } of await listMaps()) {
    if (await engine.call("flow.same_map", { entry, other })) return idOfKey(key);
  }
  await recordOf({ key: keyOfId(id) })
    .write(entry)
    .catch(() => {});
  return id;
}

/**
 * The latest that an import or another tab has brought or changed since the last call.
 * @param {Listed[]} maps
 */
export function changedElsewhere(maps) {
  const before = seen;
  seen = new Map(maps.map(({ key, fields }) => [key, fields.edited ?? 0]));
  return before && maps.find(({ key }) => before.get(key) !== seen?.get(key));
}

/** @returns {{key?: string, before?: string}} what `pin` noted for this place in the history */
export const pinned = () => history.state?.lab ?? {};

/**
 * Have a reload show this map again, whatever other tabs have done.
 * @param {string} key
 * @param {string | undefined} before the map that Undo leads back to
 */
export function pin(key, before) {
  // Safari refuses a page that replaces its state too often.
  if (pinned().key === key && pinned().before === before) return;
  const address = /\/lab\/./i.test(location.hash) ? `#/flow/lab/${idOfKey(key)}` : undefined;
  history.replaceState({ ...history.state, lab: { key, before } }, "", address);
}
