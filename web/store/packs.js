// Stores the level packs that a player has opened. `storage/packs.py` checks and merges them.
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { portable } from "./database.js";
import { add, read, readAll } from "./records.js";

/**
 * Store a pack that the player has opened, and return its id. If an earlier copy of the pack is
 * stored, this becomes another version of it. The pack is playable even if storage refuses it.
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
 * Make another of a stored pack's versions the one that is played.
 * @param {string} id
 * @param {unknown} entry the pack's stored value, from `readPack`
 * @param {number} index the position of the wanted version in that value's list
 */
export async function switchVersion(id, entry, index) {
  const switched = await engine.call("pack.switch", { entry, index, now: Date.now() });
  await add(KEYS.PACK + id, switched).catch(() => {});
}
