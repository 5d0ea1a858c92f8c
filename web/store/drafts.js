// The workshop's drafts, each a level file. Any call may reject.
import { del, entries, get, promisifyRequest } from "idb-keyval";
import { store } from "./saves.js";

const DRAFT = "draft/";
const VERSION = 1;

/** @typedef {{id: string, edited: number, source: string}} StoredDraft */

export const newDraftId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/**
 * An entry that is damaged, or from a later release, is left as it is.
 * @param {string} id
 * @param {unknown} entry
 * @returns {StoredDraft | undefined}
 */
function parse(id, entry) {
  try {
    const { version, edited, source } = JSON.parse(String(entry));
    return version === VERSION && typeof source === "string" ? { id, edited, source } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} id */
export const readDraft = async (id) => parse(id, await get(DRAFT + id, store));

/** The newest first, and how many could not be read. */
export async function readDrafts() {
  const all = (await entries(store)).filter(([key]) => String(key).startsWith(DRAFT));
  const drafts = all.flatMap(([key, entry]) => parse(String(key).slice(DRAFT.length), entry) ?? []);
  drafts.sort((one, other) => other.edited - one.edited);
  return { drafts, unread: all.length - drafts.length };
}

/**
 * @param {string} id
 * @param {string} source
 * @param {string} [over] what this tab last wrote. Another tab's work is kept as a new draft.
 */
export async function writeDraft(id, source, over) {
  const found = await store("readwrite", async (table) => {
    const old = table.get(DRAFT + id);
    table.put(JSON.stringify({ version: VERSION, edited: Date.now(), source }), DRAFT + id);
    // Committed at once, so that a page which closes now has still written it.
    table.transaction.commit();
    await promisifyRequest(table.transaction);
    return parse(id, old.result)?.source;
  });
  if (found && found !== over && found !== source) await writeDraft(newDraftId(), found);
}

/** @param {string} id */
export const deleteDraft = (id) => del(DRAFT + id, store);
