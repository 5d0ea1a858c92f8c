// Exports every stored record to one JSON file, and imports such a file into storage.

import { engine } from "../engine/client.js";
import { Refusal } from "../engine/errors.js";
import { KEYS } from "../generated/frame";
import { sleep } from "../sleep.js";
import { isCache } from "./caches.js";
import { tellEveryTab } from "./changes.js";
import { commit, getEntriesUnder, portable, same } from "./database.js";
import { decide, merging } from "./decide.js";
import { editsEnded } from "./open-record.js";
import { catchUp, mergingOf, unwritten } from "./outbox.js";

/** @import { Entries, Entry } from "./database.js" */
/** @import { Outcome } from "./decide.js" */
/** @import { Write } from "./outbox.js" */

const VERSION = 1;
const { SAVE } = KEYS;
/** The largest file that is exported or imported. No browser can hold a longer string. */
const MEGABYTES = 500;
/** How long an export waits for unfinished edits to end, and then for their writes to be stored. */
const LAST_EDITS_MS = 10_000;
const LAST_WRITES_MS = 500;
const BATCH_ENTRIES = 500;
const BATCH_CHARACTERS = 1_000_000;
/** The share of an import's progress bar that stands for merging. The rest stands for writing. */
const MERGING = 0.5;

/** @type {(cause: string) => Refusal} */
const refusal = (cause) => new Refusal({ key: `backup.${cause}`, limit: MEGABYTES });
const unavailable = () => Promise.reject(refusal("unavailable"));

/**
 * Return the entries whose keys are in `keys`. A key that has no entry is left out.
 * @type {(keys: string[], entries: Entries) => Entries}
 */
const among = (keys, entries) =>
  new Map(keys.filter((key) => entries.has(key)).map((key) => [key, entries.get(key)]));

/** @param {Blob} file */
function refuseHuge(file) {
  if (file.size > MEGABYTES * 2 ** 20) throw refusal("too_long");
}

/**
 * Apply a pending write to `entries`, an in-memory copy of storage. If its key holds a conflicting
 * entry, merge the two, as storing the write for real would.
 * @param {Entries} entries
 * @param {Write} write
 */
async function applyTo(entries, write) {
  const { key, entry, over, replaces } = write;
  const found = entries.get(key);
  if (found === undefined || same(found, entry) || (!replaces && same(found, over))) {
    entries.set(key, entry);
  } else if (engine.state === "ready") {
    const { writes } = await decide(mergingOf(write), [key], (keys) => among(keys, entries));
    for (const [place, merged] of writes) entries.set(place, merged);
  } else {
    // Only the engine can merge the two entries, so keep the old one under a backup key instead.
    let time = Date.now();
    while (entries.has(`${KEYS.ASIDE}${key}/${time}`)) time += 1;
    entries.set(`${KEYS.ASIDE}${key}/${time}`, found).set(key, entry);
  }
}

/**
 * Return a backup file of every record, including writes that have not reached storage yet. This
 * works even if the Python engine will not load, so that progress can always be rescued.
 * @returns {Promise<{file: Blob, whole: boolean}>} `whole` is false if storage could not be read,
 *   so that the file holds only the pending writes
 */
export async function exportAll() {
  if (engine.state === "ready") await Promise.race([editsEnded(), sleep(LAST_EDITS_MS)]);
  await Promise.race([catchUp(), sleep(LAST_WRITES_MS)]);
  const pending = unwritten();
  const stored = await getEntriesUnder("").catch(() =>
    pending.length ? undefined : unavailable(),
  );
  const entries = new Map([...(stored ?? [])].filter(([key]) => !isCache(key)));
  const latest = new Map(pending.map((write) => [write.key, write]));
  /** @type {Record<string, Entry>} */
  const saves = {};
  for (const write of pending) {
    const { key, entry, replaces } = write;
    // A level's latest pending save goes in the file's `unwritten` table, for the import to merge.
    if (key.startsWith(SAVE) && write === latest.get(key) && !replaces) {
      if (!same(entries.get(key), entry)) saves[key.slice(SAVE.length)] = entry;
    } else await applyTo(entries, write);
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
  // A save in `unwritten` is newer than the one in `entries`, so it goes first to win the merge.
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
 * Merge a backup file into storage in one transaction, and return what became of each new entry.
 * The import starts over if another tab changes one of the same keys meanwhile.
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
    const lookUp = (keys) => new Map([...among(keys, before), ...among(keys, writes)]);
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
