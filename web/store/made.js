// Stores the files of "made" levels: those that are generated, daily or from a link, and so are not
// built in. Keeping the file means that its save still works after a generator has changed.
import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { add, read } from "./records.js";

/**
 * Return the stored file (`source`) of a generated or shared level, and the time at which it was
 * first opened (`edited`). Return an empty object if none is stored.
 * @param {string} address
 * @returns {Promise<{source?: string, edited?: number}>}
 */
export const readMade = async (address) =>
  fieldsOf(await read(KEYS.MADE + address).catch(() => {}));

/**
 * Store the file of a generated or shared level, unless it is stored already. A failed write is
 * ignored, because the play screen reports failing storage at the first move.
 * @param {string} address
 * @param {string} source
 * @param {string} [link] if the level came from a replay, the link that opens that replay again
 */
export async function keepMade(address, source, link) {
  if ((await readMade(address)).source === source) return;
  await engine
    .call("records.made_entry", { source, link: link ?? "", now: Date.now() })
    .then((entry) => add(KEYS.MADE + address, entry))
    .catch(() => {});
}
