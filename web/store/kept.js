// What is kept beside the saves: a game's own records, and the levels that are not shipped.
import { get, set, update } from "idb-keyval";
import { asText, readAll, store } from "./database.js";

const KEPT = "kept/";
const MADE = "made/";
const MADE_VERSION = 1;

/** @param {string} prefix */
export const readAllKept = (prefix) => readAll(KEPT + prefix);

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
 * Read and write in one step, so that no later read can come between them.
 * @param {string} key
 * @param {(text: string | null) => string} revised
 */
export async function reviseKept(key, revised) {
  await update(KEPT + key, (old) => revised(asText(old)), store);
}

/**
 * A level is kept as text, so that its save outlives any change to what made it.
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
