// Stores one-file games, and remembers which of their texts may run. A game is stored in the format
// of a draft, as `storage/game_files.py` declares.
import { engine } from "../engine/client.js";
import { KEYS } from "../generated/frame";
import { OF_GAME, readCache, writeCache } from "./caches.js";
import { portable } from "./database.js";
import { readDrafts, storeDraft } from "./drafts.js";
import { add, read, readAll } from "./records.js";

/** Run is remembered for this many texts of each game. */
const MOST_APPROVED = 5;
/** It is also remembered for this many steps of Undo, which is more than a game's history holds. */
const MOST_STEPS = 400;

/**
 * What `remember` was given in this tab, by key, for when storage is blocked or behind.
 * @type {Map<string, string[]>}
 */
const rememberedHere = new Map();

/**
 * Return whether a game is the player's own, and not from a link, a file or the site.
 * @param {string} id
 */
export const isOwnGame = (id) => !id.includes("-");

/** @param {string} key */
async function recall(key) {
  const stored = await readCache(OF_GAME + key);
  return [...(rememberedHere.get(key) ?? []), ...(Array.isArray(stored) ? stored : [])];
}

/**
 * Put a text at the front of a list that stays on this device, so that no import can add to it.
 * @type {(key: string, text: string, most: number) => Promise<void>}
 */
async function remember(key, text, most) {
  rememberedHere.set(key, [text, ...(rememberedHere.get(key) ?? [])].slice(0, most));
  await writeCache(OF_GAME + key, [...new Set(await recall(key))].slice(0, most));
}

/** @param {string} source */
const fingerprint = (source) => engine.call("game.fingerprint", { source });

/**
 * Return whether the player has let exactly this text of a game run.
 * @type {(id: string, source: string) => Promise<boolean>}
 */
export async function mayRun(id, source) {
  if ((await recall(`${id}/approved`)).includes(source)) return true;
  const mark = await fingerprint(source);
  return (await recall(`${id}/steps`)).includes(mark);
}

/**
 * Remember that this text of a game may run, until a few newer ones have been approved.
 * @type {(id: string, source: string) => Promise<void>}
 */
export const approve = (id, source) => remember(`${id}/approved`, source, MOST_APPROVED);

/**
 * Remember that this text of a game may run for as long as Undo or Redo can bring it back.
 * @type {(id: string, source: string) => Promise<void>}
 */
export const approveStep = async (id, source) =>
  remember(`${id}/steps`, await fingerprint(source), MOST_STEPS);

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

/**
 * Return a stored game's code, heading and other versions, or reject if it is not stored.
 * @param {string} id
 */
export async function readGame(id) {
  const entry = portable(await read(KEYS.GAME + id).catch(() => {}));
  const game = await engine.call("game.read_stored", { entry });
  return { ...game, id, others: isOwnGame(id) ? [] : game.others };
}

/**
 * Describe a game that has come in a link or a file, with the stored game that it is a version of.
 * @param {string} source
 */
export async function identifyGame(source) {
  const stored = [...(await readAll(KEYS.GAME).catch(() => []))];
  const entries = stored.flatMap(([id, entry]) => (isOwnGame(id) ? [] : [[id, portable(entry)]]));
  return engine.call("game.arriving", { source, games: Object.fromEntries(entries) });
}

/**
 * Cache the picture that Yours shows for a game, since only the game's code can draw one.
 * @type {(id: string, scene: import("../types").Scene) => Promise<void>}
 */
export const keepCover = (id, scene) =>
  writeCache(`${OF_GAME}${id}/cover`, { ...scene, labels: [] });

/** @type {(id: string) => Promise<import("../types").Scene | undefined>} */
export const readCover = (id) => readCache(`${OF_GAME}${id}/cover`);
