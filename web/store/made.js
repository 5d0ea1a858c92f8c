// A made level is one that is not shipped: generated, daily or from a link. Its file is stored, so
// that its save outlives any change to a generator.
import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { add, read } from "./records.js";

/**
 * @param {string} address
 * @returns {Promise<{source?: string, edited?: number}>} `edited` is when it was first opened
 */
export const readMade = async (address) =>
  fieldsOf(await read(KEYS.MADE + address).catch(() => {}));

/**
 * It never rejects. If storage is failing, the play screen says so with the first move.
 * @param {string} address
 * @param {string} source
 * @param {string} [link] for a replay, which opens there
 */
export async function keepMade(address, source, link) {
  if ((await readMade(address)).source === source) return;
  await engine
    .call("records.made_entry", { source, link: link ?? "", now: Date.now() })
    .then((entry) => add(KEYS.MADE + address, entry))
    .catch(() => {});
}
