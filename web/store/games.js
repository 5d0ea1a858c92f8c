// Stores one-file games, and remembers which of their texts may run. A game is stored in the format
// of a draft, as `storage/game_files.py` declares.
import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { OF_GAME, readCache, writeCache } from "./caches.js";
import { portable } from "./database.js";
import { readDrafts, storeDraft } from "./drafts.js";
import { add, read } from "./records.js";

/** Run is remembered for this many texts of each game. */
const MOST_APPROVED = 5;

/**
 * The texts that were approved in this tab, by game, for when storage is blocked.
 * @type {Map<string, string[]>}
 */
const approvedHere = new Map();

/**
 * Return whether a game is the player's own, and not from a link, a file or the site.
 * @param {string} id
 */
export const isOwnGame = (id) => !id.includes("-");

/** @param {string} id */
async function approvedTexts(id) {
  const stored = await readCache(`${OF_GAME}${id}/approved`);
  return [...(approvedHere.get(id) ?? []), ...(Array.isArray(stored) ? stored : [])];
}

/**
 * Return whether the player has let exactly this text of a game run.
 * @type {(id: string, source: string) => Promise<boolean>}
 */
export const mayRun = async (id, source) => (await approvedTexts(id)).includes(source);

/**
 * Remember that this text of a game may run. That stays on this device, so no import can claim it.
 * @type {(id: string, source: string) => Promise<void>}
 */
export async function approve(id, source) {
  approvedHere.set(id, [source]);
  const texts = [...new Set(await approvedTexts(id))].slice(0, MOST_APPROVED);
  await writeCache(`${OF_GAME}${id}/approved`, texts);
}

/**
 * Store a new game of the player's own, and return its id.
 * @param {string} source
 * @param {boolean} isApproved whether the text may run without Run being pressed
 */
export async function addOwnGame(source, isApproved) {
  const id = await storeDraft(KEYS.GAME, source);
  if (isApproved) await approve(id, source);
  return id;
}

/**
 * Return the id of the player's own game that has exactly this text, storing one if none has.
 * @type {typeof addOwnGame}
 */
export async function ownCopy(source, isApproved) {
  const same = (await ownGames().catch(() => [])).find((game) => game.source === source);
  if (!same) return addOwnGame(source, isApproved);
  if (isApproved) await approve(same.id, source);
  return same.id;
}

/** Return the player's own games, with the one that was edited last first. */
export async function ownGames() {
  const { drafts } = await readDrafts(KEYS.GAME);
  return drafts.filter(({ id }) => isOwnGame(id)).sort((one, other) => other.edited - one.edited);
}

/**
 * Store a text as the version in play of someone else's game. Its other versions stay. The game
 * can be played even if storage refuses it.
 * @type {(id: string, source: string) => Promise<void>}
 */
export async function keepGame(id, source) {
  const entry = await engine.call("workshop.first_entry", { source, now: Date.now() });
  await add(KEYS.GAME + id, entry).catch(() => {});
}

/** @param {string} id */
export const readGame = async (id) => portable(await read(KEYS.GAME + id).catch(() => {}));

/**
 * Cache the picture that Yours shows for a game, since only the game's code can draw one.
 * @type {(id: string, scene: import("../types").Scene) => Promise<void>}
 */
export const keepCover = (id, scene) =>
  writeCache(`${OF_GAME}${id}/cover`, { ...scene, labels: [] });

/** @type {(id: string) => Promise<import("../types").Scene | undefined>} */
export const readCover = (id) => readCache(`${OF_GAME}${id}/cover`);
