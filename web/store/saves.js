// One save a level, as the text that the engine wrote. Any call may reject.
import { get, promisifyRequest } from "idb-keyval";
import { asText, readAll, store } from "./database.js";
import { askToPersistNowAndThen } from "./persistence.js";
import { holdsWin } from "./stars.js";

const SAVE = "save/";
const RESCUED = "masume.unwritten/";

/**
 * Saves on their way to IndexedDB. A page that closes now would abandon them, so they then go to
 * localStorage, which writes at once, until their level is next opened.
 * @type {Map<string, string>}
 */
const unwritten = new Map();

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function locally(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

addEventListener("pagehide", () => {
  for (const [address, save] of unwritten)
    locally((local) => local.setItem(RESCUED + address, save));
});

/**
 * @param {string} address
 * @param {string | undefined} save none, once the last has been written
 */
export function noteUnwritten(address, save) {
  if (save) unwritten.set(address, save);
  else if (unwritten.delete(address)) locally((local) => local.removeItem(RESCUED + address));
}

/** @returns {Map<string, string>} the saves that IndexedDB does not have yet, by address */
export function readUnwritten() {
  const local = locally((storage) => Object.entries(storage)) ?? [];
  const rescued = local.filter(([key]) => key.startsWith(RESCUED));
  const found = new Map(rescued.map(([key, save]) => [key.slice(RESCUED.length), save]));
  return new Map([...found, ...unwritten]);
}

/** @param {Map<string, string>} written saves from `readUnwritten` that IndexedDB now has */
export function forgetUnwritten(written) {
  for (const [address, save] of readUnwritten()) {
    if (written.get(address) !== save) continue;
    unwritten.delete(address);
    locally((local) => local.removeItem(RESCUED + address));
  }
}

/** @param {string} address */
export async function readSave(address) {
  return asText(await get(SAVE + address, store));
}

export const readSaves = async () => new Map([...(await readAll(SAVE)), ...readUnwritten()]);

/**
 * Write a save only over the one that this tab knows, so that no tab can undo another's work.
 * @param {string} address
 * @param {{save: string, over: string | null, keepOld: boolean}} write
 *   `keepOld` moves the old entry, a damaged one, aside instead of replacing it
 * @returns {Promise<string | null>} null once written, or else the save that was found there
 */
export async function swapSave(address, { save, over, keepOld }) {
  return store("readwrite", async (table) => {
    const old = await promisifyRequest(table.get(SAVE + address));
    if (old !== undefined) {
      if (asText(old) !== over) return asText(old);
      if (keepOld) table.add(old, `damaged/${address}/${Date.now()}`);
    }
    table.put(save, SAVE + address);
    await promisifyRequest(table.transaction);
    // A win is the first thing worth a question from the browser.
    if (holdsWin(save)) askToPersistNowAndThen();
    return null;
  });
}
