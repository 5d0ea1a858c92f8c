// Adds and lists the workshop's drafts of levels and packs. The engine makes the text that is
// stored for each, in `features/draft_history.py`.
import { engine } from "../engine/client.js";
import { KEYS, VERSIONS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { BLANK_DRAFT, readCache, writeCache } from "./caches.js";
import { add, readAll } from "./records.js";

/** @typedef {{id: string, source: string, edited: number}} StoredDraft */

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/**
 * Parse a stored draft. Return undefined if it is damaged or has an unknown format version.
 * @param {string} id
 * @param {import("./database.js").Entry} entry
 * @returns {StoredDraft | undefined}
 */
function draftIn(id, entry) {
  const { version, edited, source, undo = [], redo = [] } = fieldsOf(entry);
  const isWhole = [[source], undo, redo].every(
    (texts) => Array.isArray(texts) && texts.every((text) => typeof text === "string"),
  );
  if (version !== VERSIONS.DRAFT || !isWhole) return undefined;
  return { id, edited: new Date(Number(edited)).getTime() || 0, source };
}

/**
 * Store a new draft of a level or a pack, and return its id. If storage refuses the write, the
 * draft waits in memory and can still be opened.
 * @param {string} prefix the start of its storage key: `KEYS.DRAFT` or `KEYS.PACK_DRAFT`
 * @param {string} source the text of the level file or of `pack.toml`
 * @returns {Promise<string>}
 */
export async function storeDraft(prefix, source) {
  const id = newId();
  const entry = await engine.call("workshop.first_entry", { source, now: Date.now() });
  await add(prefix + id, entry).catch(() => {});
  return id;
}

/**
 * Store a level file's text as a new draft, and return the URL fragment of its editor.
 * @param {string} source
 */
export const addDraft = async (source) => `#/workshop/${await storeDraft(KEYS.DRAFT, source)}`;

/** @type {{key: string, entry: string} | undefined} */
let blankBegunHere;

/**
 * Begin a draft that is not listed until it has been edited, and return its editor's URL fragment.
 * @param {string} source
 */
export async function beginBlank(source) {
  const id = newId();
  const entry = await engine.call("workshop.first_entry", { source, now: Date.now() });
  blankBegunHere = { key: KEYS.DRAFT + id, entry };
  await writeCache(BLANK_DRAFT, blankBegunHere);
  return `#/workshop/${id}`;
}

/**
 * Return the first entry of the draft that `beginBlank` began at this key, if it did.
 * @param {string} key
 */
export const blankAt = async (key) =>
  [blankBegunHere, await readCache(BLANK_DRAFT)].find((blank) => blank?.key === key)?.entry;

/**
 * Return the drafts whose storage keys start with `prefix`, and a count of the unreadable ones.
 * @param {string} prefix
 */
export async function readDrafts(prefix) {
  const all = [...(await readAll(prefix))];
  const drafts = all.flatMap(([id, entry]) => draftIn(id, entry) ?? []);
  return { drafts, unread: all.length - drafts.length };
}

/**
 * Return a message that names the pack drafts which include the level draft stored at `key`. Return
 * undefined if no pack includes it, or if `key` is not a level draft's key.
 * @param {string} key
 * @returns {Promise<import("../types").Message | undefined>}
 */
export async function packsUsing(key) {
  if (!key.startsWith(KEYS.DRAFT)) return undefined;
  const packs = (await readDrafts(KEYS.PACK_DRAFT)).drafts.map(({ source }) => source);
  const draft = key.slice(KEYS.DRAFT.length);
  return (await engine.call("pack_draft.packs_using", { packs, draft })) ?? undefined;
}
