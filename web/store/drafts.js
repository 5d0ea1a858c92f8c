// The workshop's drafts as they are stored. `storage/drafts.py` checks and merges them.
import { KEYS, VERSIONS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { OpenRecord, readAll, remove } from "./records.js";

const { DRAFT } = KEYS;
const VERSION = VERSIONS.DRAFT;
const TYPING = "masume.typing";

/** @import { Versions } from "../model/draft-history.js" */
/** @typedef {Versions & {id: string, edited: number}} StoredDraft */

const newDraftId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @param {string} id */
export const draftRecord = (id) => new OpenRecord(DRAFT + id);

/** @param {Versions} versions */
export const draftEntry = ({ source, undo, redo }) =>
  JSON.stringify({ version: VERSION, edited: Date.now(), source, undo, redo });

/**
 * @param {string} id
 * @param {import("./database.js").Entry} entry
 * @returns {StoredDraft | undefined} none if it is damaged, or from a later release
 */
export function draftIn(id, entry) {
  const { version, edited, source, undo = [], redo = [] } = fieldsOf(entry);
  const isWhole = [[source], undo, redo].every(
    (texts) => Array.isArray(texts) && texts.every((text) => typeof text === "string"),
  );
  if (version !== VERSION || !isWhole) return undefined;
  return { id, edited: new Date(Number(edited)).getTime() || 0, source, undo, redo };
}

/**
 * Store a new draft. If storage will not take it yet, it can be opened all the same.
 * @param {string} source as the engine wrote it
 * @returns {Promise<string>} its address
 */
export async function addDraft(source) {
  const id = newDraftId();
  await draftRecord(id)
    .write(draftEntry({ source, undo: [], redo: [] }))
    .catch(() => {});
  return `#/workshop/${id}`;
}

/** With how many could not be read. */
export async function readDrafts() {
  const all = [...(await readAll(DRAFT))];
  const drafts = all.flatMap(([id, entry]) => draftIn(id, entry) ?? []);
  return { drafts, unread: all.length - drafts.length };
}

/**
 * @param {string} id
 * @returns what undoes it
 */
export const deleteDraft = (id) => remove([DRAFT + id]);

/** @typedef {{id: string, setting: string, text: string}} Typing */

/**
 * Hold a keystroke for as long as the engine takes to make it an edit, in case of a reload.
 * @param {Typing} [typing]
 */
export function holdTyping(typing) {
  try {
    if (typing) sessionStorage.setItem(TYPING, JSON.stringify(typing));
    else sessionStorage.removeItem(TYPING);
  } catch {
    // It is then kept only once it is an edit.
  }
}

/** @returns {Partial<Typing>} */
export function heldTyping() {
  try {
    return fieldsOf(sessionStorage.getItem(TYPING));
  } catch {
    return {};
  }
}
