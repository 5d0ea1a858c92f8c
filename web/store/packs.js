// Packs that a player has opened. `storage/packs.py` checks and merges them.
import { KEYS, VERSIONS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { add, read } from "./records.js";

/** @typedef {{opened: number, files: Record<string, string>}} PackVersion */

/**
 * If storage will not take it yet, it can be played all the same.
 * @param {import("../generated/frame").Arrival} arrival
 */
export async function keepPack({ id, entry }) {
  await add(KEYS.PACK + id, entry).catch(() => {});
  return id;
}

/**
 * @param {string} id
 * @returns {Promise<PackVersion[]>} the one in play first. None if it is not there, or is damaged.
 */
export async function readPack(id) {
  const { version, versions } = fieldsOf(await read(KEYS.PACK + id).catch(() => {}));
  const isWhole = Array.isArray(versions) && versions.every((each) => each?.files);
  return version === VERSIONS.PACK && isWhole ? versions : [];
}

/**
 * Put another of its versions in play.
 * @param {string} id
 * @param {PackVersion} chosen
 */
export function switchVersion(id, { files }) {
  const now = Date.now();
  const fields = { version: VERSIONS.PACK, edited: now, versions: [{ opened: now, files }] };
  return keepPack({ id, entry: JSON.stringify(fields) });
}
