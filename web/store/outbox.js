// The outbox holds each write until IndexedDB has stored it. A write that fails stays here to be
// retried, and reads and exports treat it as if it were stored.
import { KEYS } from "../generated/frame";
import { onChange, tellEveryTab, tellOtherTabs } from "./changes.js";
import { commit, same } from "./database.js";
import { merging, transact } from "./decide.js";

/** @import { Entry } from "./database.js" */
/**
 * @typedef {object} Write
 * @property {string} key
 * @property {Entry} entry
 * @property {Entry} [over] the stored value that `entry` is based on. If the key holds anything
 *   else, the two are merged.
 * @property {boolean} [replaces] whether to move the stored value to a backup key, and not merge
 * @property {string} [rescuedAs] the localStorage key of this write's emergency copy, if it has one
 */

const VERSION = 1;
const RESCUED = "masume.pending/";
const RESCUED_SAVE = "masume.unwritten/";
/** The outcomes of a merge for which the player is shown a message. */
const TOLD = ["copied", "clashed", "newer"];

/**
 * The writes that are not stored yet, by storage key, oldest first.
 * @type {Map<string, Write[]>}
 */
const waiting = new Map();
/** @type {Map<string, Promise<void>>} */
const sending = new Map();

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

/**
 * Return a copy of every write that is not stored yet. Writes to the same key come oldest first.
 * @returns {Write[]}
 */
export const unwritten = () => [...waiting.values()].flat().map((write) => ({ ...write }));

/**
 * Return a `Question` that has the engine merge a pending write with the value stored at its key.
 * @param {Write} write
 */
export const mergingOf = ({ key, entry, replaces }) =>
  merging([[key, entry]], replaces ? "replace" : "lead");

/** @param {string} key */
export const unwrittenAt = (key) => waiting.get(key)?.at(-1);

/**
 * Return the list of pending writes for a key, creating it if need be. Callers must append to the
 * list and not replace it, since `drain` may be working through it.
 * @param {string} key
 */
function queueOf(key) {
  const writes = waiting.get(key) ?? [];
  waiting.set(key, writes);
  return writes;
}

/**
 * Queue a write, and return a promise that resolves once it is stored. If storing fails, the
 * promise rejects and the write stays queued for a later retry.
 * @param {Write} write
 */
export function send(write) {
  const writes = queueOf(write.key);
  const last = writes.at(-1);
  const isBeingStored = writes.length === 1 && sending.has(write.key);
  if (last && !isBeingStored && !write.replaces && same(last.entry, write.over)) {
    last.entry = write.entry;
  } else writes.push(write);
  return flush(write.key);
}

/** @param {string} key */
export function flush(key) {
  const run = sending.get(key) ?? drain(key);
  if (waiting.has(key)) sending.set(key, run);
  return run;
}

const flushAll = () => Promise.allSettled([...waiting.keys()].map(flush));

/** @param {string} key */
async function drain(key) {
  const writes = waiting.get(key) ?? [];
  try {
    while (writes.length) {
      await store(writes[0]);
      const { rescuedAs } = writes[0];
      writes.shift();
      if (rescuedAs) locally((local) => local.removeItem(rescuedAs));
    }
    waiting.delete(key);
  } catch (error) {
    rescue();
    throw error;
  } finally {
    sending.delete(key);
  }
}

/** @param {Write} write */
async function store(write) {
  const { key, entry, over, replaces } = write;
  if (!replaces && (await commit(new Map([[key, entry]]), new Map([[key, over]])))) {
    return tellOtherTabs({ keys: [key] });
  }
  const { value, keys } = await transact(mergingOf(write), [key]);
  const [, , fate] = value[0] ?? [];
  const notes = TOLD.includes(fate) ? { [key]: { key: `store.${fate}` } } : undefined;
  // Notify after a timeout, so that this write has left the outbox when listeners read the key.
  setTimeout(() => tellEveryTab({ keys: [key, ...keys], notes }));
}

/**
 * Copy pending writes to localStorage, for the next page to store. A closing page drops its
 * IndexedDB transactions, but localStorage is synchronous and so still works.
 */
function rescue() {
  [...waiting.values()].flat().forEach((write, order) => {
    const { key, entry, over, replaces } = write;
    write.rescuedAs ??= `${RESCUED}${Date.now()}/${String(order).padStart(6, "0")}/${key}`;
    const { rescuedAs } = write;
    const text = JSON.stringify({ version: VERSION, key, entry, over, replaces });
    locally((local) => local.setItem(rescuedAs, text));
  });
}

/**
 * Queue the pending writes that other pages copied to localStorage as they closed. If such a page
 * is still open and stores the write too, no harm is done: merging twice changes nothing.
 */
function adoptRescued() {
  const mine = new Set([...waiting.values()].flat().map(({ rescuedAs }) => rescuedAs));
  for (const [rescuedAs, text] of (locally(Object.entries) ?? []).sort()) {
    let write = rescuedAs.startsWith(RESCUED) && locally(() => JSON.parse(text));
    if (rescuedAs.startsWith(RESCUED_SAVE)) {
      write = { version: VERSION, key: rescuedAs.replace(RESCUED_SAVE, KEYS.SAVE), entry: text };
    }
    if (write?.version !== VERSION || typeof write.key !== "string" || mine.has(rescuedAs))
      continue;
    queueOf(write.key).push({ ...write, rescuedAs });
  }
}

/** Try to store every pending write, including any that other tabs have left in localStorage. */
export function catchUp() {
  adoptRescued();
  return flushAll();
}

addEventListener("pagehide", rescue);
// A phone may kill a hidden page without firing `pagehide`, so copy the writes on hiding too.
document.addEventListener("visibilitychange", () => document.hidden && rescue());
onChange(({ keys }) => keys ?? flushAll());
catchUp();
