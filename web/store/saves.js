// IndexedDB holds one entry a level, as the text that the engine wrote. Any call may reject.
import { createStore, entries, get, promisifyRequest, set } from "idb-keyval";
import { askToPersistNowAndThen } from "./persistence.js";
import { holdsWin } from "./stars.js";

const database = createStore("masume", "entries");
/** @type {typeof database} Blocked storage may throw at once, which this turns into a rejection. */
export const store = async (mode, use) => database(mode, use);
const SAVE = "save/";
const RESCUED = "masume.unwritten/";
const KEPT = "kept/";
const MADE = "made/";
const MADE_VERSION = 1;

/** @param {unknown} value */
const asText = (value) => (value === undefined ? null : String(value));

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

/**
 * @param {string} prefix
 * @returns {Promise<Map<string, string>>} the entries that begin so, by the rest of their keys
 */
async function readAll(prefix) {
  const found = (await entries(store)).filter(([key]) => String(key).startsWith(prefix));
  return new Map(found.map(([key, value]) => [String(key).slice(prefix.length), String(value)]));
}

export const readSaves = async () => new Map([...(await readAll(SAVE)), ...readUnwritten()]);

/** @param {string} prefix */
export const readAllKept = (prefix) => readAll(KEPT + prefix);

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

/**
 * Text that a game keeps for itself, under a key that begins with its id.
 * @param {string} key
 */
export async function readKept(key) {
  return asText(await get(KEPT + key, store));
}

/**
 * @param {string} key
 * @param {string} text
 */
export async function keep(key, text) {
  await set(KEPT + key, text, store);
}

/**
 * A generated level is kept as text, so that its save outlives any change to the generator.
 * @param {string} address
 * @param {string} source
 */
export async function keepMadeLevel(address, source) {
  await set(MADE + address, { version: MADE_VERSION, source }, store);
}

/**
 * @param {string} address
 * @returns {Promise<string | undefined>}
 */
export async function readMadeLevel(address) {
  return (await get(MADE + address, store))?.source;
}
