// All of storage as one file, and back.

import { Refusal } from "../engine/errors.js";
import { KEYS } from "../generated/frame";
import { sleep } from "../sleep.js";
import { isCache } from "./caches.js";
import { tellEveryTab } from "./changes.js";
import { commit, getEntriesUnder, portable, same } from "./database.js";
import { decide, merging } from "./decide.js";
import { catchUp, unwritten } from "./outbox.js";

/** @import { Entries, Entry } from "./database.js" */
/** @import { Outcome } from "./decide.js" */

const VERSION = 1;
const { SAVE } = KEYS;
/** No browser holds a longer text. Export refuses at the same size. */
const MEGABYTES = 500;
const LAST_WRITES_MS = 500;
const BATCH_ENTRIES = 500;
const BATCH_CHARACTERS = 1_000_000;
/** The share of an import's time that goes to merging. The rest goes to writing. */
const MERGING = 0.5;

/** @type {(cause: string) => Refusal} */
const refusal = (cause) => new Refusal({ key: `backup.${cause}`, limit: MEGABYTES });
const unavailable = () => Promise.reject(refusal("unavailable"));

/** @param {Blob} file */
function refuseHuge(file) {
  if (file.size > MEGABYTES * 2 ** 20) throw refusal("too_long");
}

/**
 * It needs no engine, so progress can be rescued even when that will not load.
 * @returns {Promise<{file: Blob, whole: boolean}>} not whole if storage could not be read
 */
export async function exportAll() {
  await Promise.race([catchUp(), sleep(LAST_WRITES_MS)]);
  const pending = unwritten();
  const stored = await getEntriesUnder("").catch(() =>
    pending.length ? undefined : unavailable(),
  );
  const entries = new Map([...(stored ?? [])].filter(([key]) => !isCache(key)));
  /** @type {Record<string, Entry>} */
  const saves = {};
  for (const { key, entry, over } of pending) {
    const found = entries.get(key);
    if (same(found, entry)) continue;
    if (key.startsWith(SAVE)) saves[key.slice(SAVE.length)] = entry;
    else if (found === undefined || same(found, over)) entries.set(key, entry);
    else entries.set(`${KEYS.ASIDE}${key}/${Date.now()}`, entry);
  }
  const whole = { masume: "backup", version: VERSION, entries: {}, unwritten: saves };
  whole.entries = Object.fromEntries([...entries].map(([key, entry]) => [key, portable(entry)]));
  const file = new Blob([JSON.stringify(whole, null, 1), "\n"]);
  refuseHuge(file);
  return { file, whole: stored !== undefined };
}

/**
 * @template T
 * @param {string} cause
 * @param {() => T} step
 */
function orRefuse(cause, step) {
  try {
    return step();
  } catch {
    throw refusal(cause);
  }
}

/** @param {unknown} value */
const isTable = (value) => value instanceof Object && !Array.isArray(value);

/**
 * @param {Blob} file
 * @returns {Promise<[string, Entry][]>}
 */
async function readExport(file) {
  refuseHuge(file);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("unreadable")));
  const text = orRefuse("not_utf8", () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  const whole = orRefuse("unreadable", () => JSON.parse(text));
  const { masume, version, entries, unwritten: saves } = whole ?? {};
  if (masume === "backup" && version > VERSION) throw refusal("newer");
  if (masume !== "backup" || version !== VERSION || ![entries, saves].every(isTable)) {
    throw refusal("unreadable");
  }
  // A save that was unwritten is newer than its entry, so it comes first and stays in play.
  const newest = Object.entries(saves).map(([address, save]) => [SAVE + address, save]);
  return [...newest, ...Object.entries(entries)]
    .filter(([key]) => !isCache(key))
    .map(([key, entry]) => [key, portable(entry)]);
}

/**
 * @param {[string, Entry][]} arriving
 * @returns {Generator<[string, Entry][]>}
 */
function* batches(arriving) {
  let [from, characters] = [0, 0];
  for (const [at, [, entry]] of arriving.entries()) {
    characters += typeof entry === "string" ? entry.length : 0;
    const isFull = at - from + 1 >= BATCH_ENTRIES || characters >= BATCH_CHARACTERS;
    if (!isFull && at < arriving.length - 1) continue;
    yield arriving.slice(from, at + 1);
    [from, characters] = [at + 1, 0];
  }
}

/**
 * All or nothing. It begins again if another tab changes something that it would write.
 * @param {Blob} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Outcome[]>}
 */
export async function importAll(file, onProgress) {
  const everything = await readExport(file);
  for (;;) {
    await catchUp();
    const before = await getEntriesUnder("").catch(unavailable);
    const arriving = everything.filter(([key, entry]) => !same(before.get(key), entry));
    /** @type {Entries} */
    const writes = new Map();
    /** @param {string[]} keys */
    const lookUp = (keys) =>
      new Map(
        keys
          .filter((key) => writes.has(key) || before.has(key))
          .map((key) => [key, writes.get(key) ?? before.get(key)]),
      );
    /** @type {Outcome[]} */
    const fates = [];
    let done = 0;
    for (const batch of batches(arriving)) {
      const keys = batch.map(([key]) => key);
      const merged = await decide(merging(batch, "follow"), keys, lookUp);
      for (const [key, entry] of merged.writes) writes.set(key, entry);
      fates.push(...merged.value);
      done += batch.length;
      onProgress((MERGING * done) / arriving.length);
    }
    const writing = (/** @type {number} */ share) => onProgress(MERGING + (1 - MERGING) * share);
    if (await commit(writes, before, writing).catch(unavailable)) {
      tellEveryTab({});
      return fates;
    }
  }
}
