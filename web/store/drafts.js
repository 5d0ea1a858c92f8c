// The workshop's drafts as they are stored. `storage/drafts.py` checks and merges them.
import { KEYS, VERSIONS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { OpenRecord, readAll } from "./records.js";

const { DRAFT } = KEYS;
const VERSION = VERSIONS.DRAFT;
const TYPING = "masume.typing";

/** @import { Versions } from "../model/draft-history.js" */
/** @typedef {Versions & {id: string, edited: number}} StoredDraft */

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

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
 * Store a new draft of a level or a pack. If storage will not take it yet, it opens all the same.
 * @param {string} prefix of its kind's keys
 * @param {string} source as the engine wrote it
 * @returns {Promise<string>} its id
 */
export async function storeDraft(prefix, source) {
  const id = newId();
  const entry = draftEntry({ source, undo: [], redo: [] });
  await new OpenRecord(prefix + id).write(entry).catch(() => {});
  return id;
}

/** @param {string} source @returns the address of the new draft of a level */
export const addDraft = async (source) => `#/workshop/${await storeDraft(DRAFT, source)}`;

/**
 * The drafts of one kind, and how many others could not be read.
 * @param {string} prefix
 */
export async function readDrafts(prefix) {
  const all = [...(await readAll(prefix))];
  const drafts = all.flatMap(([id, entry]) => draftIn(id, entry) ?? []);
  return { drafts, unread: all.length - drafts.length };
}

/**
 * Store files as drafts. One that is there already, unchanged, is not stored twice.
 * @param {string} prefix
 * @param {string[]} sources
 * @returns {Promise<string[]>} their ids, which all differ
 */
export async function storeOnce(prefix, sources) {
  const { drafts } = await readDrafts(prefix).catch(() => ({ drafts: [] }));
  const unused = new Set(drafts);
  return Promise.all(
    sources.map((source) => {
      const twin = [...unused].find((draft) => draft.source === source);
      return twin && unused.delete(twin) ? twin.id : storeDraft(prefix, source);
    }),
  );
}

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
