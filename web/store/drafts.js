// The workshop's drafts as lists read them. `features/draft_history.py` writes their entries.
import { engine } from "../engine/client.js";
import { KEYS, VERSIONS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { add, readAll } from "./records.js";

/** @typedef {{id: string, source: string, edited: number}} StoredDraft */

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/**
 * @param {string} id
 * @param {import("./database.js").Entry} entry
 * @returns {StoredDraft | undefined} none if it is damaged, or from a later release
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
 * Store a new draft of a level or a pack. If storage will not take it yet, it opens all the same.
 * @param {string} prefix of its kind's keys
 * @param {string} source as the engine wrote it
 * @returns {Promise<string>} its id
 */
export async function storeDraft(prefix, source) {
  const id = newId();
  const entry = await engine.call("workshop.first_entry", { source, now: Date.now() });
  await add(prefix + id, entry).catch(() => {});
  return id;
}

/** @param {string} source @returns the address of the new draft of a level */
export const addDraft = async (source) => `#/workshop/${await storeDraft(KEYS.DRAFT, source)}`;

/**
 * Return the drafts of one kind, and how many others could not be read.
 * @param {string} prefix
 */
export async function readDrafts(prefix) {
  const all = [...(await readAll(prefix))];
  const drafts = all.flatMap(([id, entry]) => draftIn(id, entry) ?? []);
  return { drafts, unread: all.length - drafts.length };
}

/**
 * Return a sentence that names the packs which use a record, or undefined if none does.
 * @param {string} key of any record, though only a level's draft can be in a pack
 * @returns {Promise<import("../types").Message | undefined>}
 */
export async function packsUsing(key) {
  if (!key.startsWith(KEYS.DRAFT)) return undefined;
  const packs = (await readDrafts(KEYS.PACK_DRAFT)).drafts.map(({ source }) => source);
  const draft = key.slice(KEYS.DRAFT.length);
  return (await engine.call("pack_draft.packs_using", { packs, draft })) ?? undefined;
}
