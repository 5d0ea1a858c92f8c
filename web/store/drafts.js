// The workshop's drafts, each a level file. Any call may reject.
import { del, get, promisifyRequest } from "idb-keyval";
import { store } from "./database.js";
import { readAll } from "./records.js";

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

/** With how many could not be read. */
export async function readDrafts() {
  const all = [...(await readAll(DRAFT))];
  const drafts = all.flatMap(([id, entry]) => parse(id, entry) ?? []);
  return { drafts, unread: all.length - drafts.length };
}

/**
 * @param {string} id
 * @param {string} source
 * @param {string} [over] what this tab last wrote. Anything else there is kept under a new id.
 */
export async function writeDraft(id, source, over) {
  await store("readwrite", async (table) => {
    const old = await promisifyRequest(table.get(DRAFT + id));
    const found = parse(id, old)?.source;
    const known = found !== undefined && [over, source].includes(found);
    if (old !== undefined && !known) table.add(old, DRAFT + newDraftId());
    table.put(JSON.stringify({ version: VERSION, edited: Date.now(), source }), DRAFT + id);
    await promisifyRequest(table.transaction);
  });
}

/** @param {string} id */
export const deleteDraft = (id) => del(DRAFT + id, store);
