// Writes on their way to IndexedDB. One that fails stays here, where reads and exports find it.
import { KEYS } from "../generated/frame";
import { onChange, tellEveryTab, tellOtherTabs } from "./changes.js";
import { commit, same } from "./database.js";
import { merging, transact } from "./decide.js";

/** @import { Entry } from "./database.js" */
/**
 * @typedef {object} Write
 * @property {string} key
 * @property {Entry} entry
 * @property {Entry} [over] the entry that it was made from. Anything else there is merged with it.
 * @property {boolean} [replaces] what is there is kept aside instead
 * @property {string} [rescuedAs] its key in localStorage
 */

const VERSION = 1;
const RESCUED = "masume.pending/";
const RESCUED_SAVE = "masume.unwritten/";
/** The outcomes of a merge that the player is told of. */
const TOLD = ["copied", "clashed", "newer"];

/** @type {Map<string, Write[]>} by key, oldest first */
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

/** @returns {Write[]} a copy of every write that is waiting, and of one key the oldest first */
export const unwritten = () => [...waiting.values()].flat().map((write) => ({ ...write }));

/**
 * Return the question to the engine that merges a write with what its key holds.
 * @param {Write} write
 */
export const mergingOf = ({ key, entry, replaces }) =>
  merging([[key, entry]], replaces ? "replace" : "lead");

/** @param {string} key */
export const unwrittenAt = (key) => waiting.get(key)?.at(-1);

/**
 * Add to this in place, since `drain` may be working through it.
 * @param {string} key
 */
function queueOf(key) {
  const writes = waiting.get(key) ?? [];
  waiting.set(key, writes);
  return writes;
}

/**
 * Settles once it is stored. If that fails it is tried again later.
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
  // Deferred, so that listeners find this write gone from the outbox.
  setTimeout(() => tellEveryTab({ keys: [key, ...keys], notes }));
}

/** Copy pending writes to localStorage, which is synchronous: a closing page drops transactions. */
function rescue() {
  [...waiting.values()].flat().forEach((write, order) => {
    const { key, entry, over, replaces } = write;
    write.rescuedAs ??= `${RESCUED}${Date.now()}/${String(order).padStart(6, "0")}/${key}`;
    const { rescuedAs } = write;
    const text = JSON.stringify({ version: VERSION, key, entry, over, replaces });
    locally((local) => local.setItem(rescuedAs, text));
  });
}

/** Take over what closed pages left. Should its page still be open, merging twice does no harm. */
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

/** Store all that can be, with what other tabs have left since this one opened. */
export function catchUp() {
  adoptRescued();
  return flushAll();
}

addEventListener("pagehide", rescue);
// A phone may end a hidden page with no further event.
document.addEventListener("visibilitychange", () => document.hidden && rescue());
onChange(({ keys }) => keys ?? flushAll());
catchUp();
