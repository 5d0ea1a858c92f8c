// Packs that a player has opened. `storage/packs.py` checks and merges them.
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { portable } from "./database.js";
import { add, read, readAll } from "./records.js";

/**
 * Store a pack, as a version of the stored pack that it belongs to if there is one, and return its
 * id. If storage will not take it yet, it can be played all the same.
 * @param {import("../generated/frame").Arrival} arrival
 */
export async function keepPack(arrival) {
  const packs = await readAll(KEYS.PACK).catch(() => []);
  const stored = Object.fromEntries([...packs].map(([id, entry]) => [id, portable(entry)]));
  const id = await engine.run("pack.place", { arrival, stored }, NEVER_CANCELLED);
  await add(KEYS.PACK + id, arrival.entry).catch(() => {});
  return id;
}

/** @param {string} id */
export const readPack = async (id) => portable(await read(KEYS.PACK + id).catch(() => {}));

/**
 * Put another version of a pack in play.
 * @param {string} id
 * @param {unknown} entry the pack as it was read
 * @param {number} index of the version in that entry
 */
export async function switchVersion(id, entry, index) {
  const switched = await engine.call("pack.switch", { entry, index, now: Date.now() });
  await add(KEYS.PACK + id, switched).catch(() => {});
}
