// Reads the lab's stored maps for the engine, and stores a map that arrives in a link.
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { MAP_KEY } from "../../../generated/flow";
import { portable } from "../../../store/database.js";
import { newId } from "../../../store/drafts.js";
import { add, readAll } from "../../../store/records.js";

/** @typedef {Record<string, unknown>} Stored each map's entry by its key */

/** @type {Record<string, number> | undefined} each map's date at this page's last survey */
let earlier;

/** @returns {Promise<Stored>} */
export async function storedMaps() {
  const entries = await readAll(MAP_KEY).catch(() => []);
  return Object.fromEntries([...entries].map(([rest, entry]) => [MAP_KEY + rest, portable(entry)]));
}

/** Return the maps' dates, and the key of one that was changed elsewhere since the last call. */
export async function surveyMaps() {
  const survey = await engine.call("flow.survey", { stored: await storedMaps(), earlier });
  earlier = survey.dates;
  return survey;
}

/**
 * Store the map that a link holds, unless it is there already, and return its address.
 * @param {string} link
 */
export async function keepLinkedMap(link) {
  const id = newId();
  const values = { link, stored: await storedMaps(), edit_session: id, now: Date.now() };
  const { key, entry, address } = await engine.run("flow.linked_map", values, NEVER_CANCELLED);
  // If storage is failing, the write waits in the outbox, and the lab opens the map from there.
  if (!key) await add(`${MAP_KEY}/${id}`, entry).catch(() => {});
  return address;
}
