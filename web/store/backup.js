// All of storage as one file, and back. The engine checks and merges; this reads and writes.
import { games } from "masume:build";
import { entries, promisifyRequest } from "idb-keyval";
import { engine, Refusal } from "../engine/client.js";
import { store } from "./database.js";
import { forgetUnwritten, readUnwritten } from "./saves.js";

const VERSION = 1;
const CACHES = /^(scene|kept\/endless)\//;
const DEEPEST = 8;

class Overtaken extends Error {}

const unavailable = () => Promise.reject(new Refusal({ key: "backup.unavailable" }));

/**
 * A damaged entry may be any value at all, and the file must still be one that imports.
 * @param {unknown} value
 * @returns {unknown}
 */
function portable(value, depth = 0) {
  if (value === undefined || value === null) return null;
  if (typeof value === "bigint" || (typeof value === "object" && depth === DEEPEST))
    return String(value);
  if (Array.isArray(value)) return value.map((each) => portable(each, depth + 1));
  if (typeof value !== "object" || value instanceof Date) return value;
  const pairs = Object.entries(value);
  return Object.fromEntries(pairs.map(([key, each]) => [key, portable(each, depth + 1)]));
}

/** @param {unknown} value */
const asWritten = (value) => JSON.stringify(portable(value));

async function snapshot() {
  const unwritten = readUnwritten();
  // With storage blocked, what has been played on this page can still be rescued.
  const stored = new Map(await entries(store).catch(() => (unwritten.size ? [] : unavailable())));
  const kept = [...stored].filter(([key]) => !CACHES.test(String(key)));
  const file = {
    masume: "backup",
    version: VERSION,
    entries: Object.fromEntries(kept.map(([key, value]) => [key, portable(value)])),
    unwritten: Object.fromEntries(unwritten),
  };
  return { stored, unwritten, file: new Blob([JSON.stringify(file, null, 1), "\n"]) };
}

/** It needs no engine, so progress can be rescued even when that will not load. */
export const exportAll = async () => (await snapshot()).file;

/** @param {Blob} file */
export const checkSize = ({ size }) => engine.call("backup.admit", { size });

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/**
 * @param {Blob} chosen
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, number>>} how many entries met each fate
 */
export async function importAll(chosen, signal) {
  await checkSize(chosen);
  const file = await bytesOf(chosen).catch(() =>
    Promise.reject(new Refusal({ key: "backup.unreadable" })),
  );
  const levels = Object.fromEntries(
    games.flatMap((game) => game.levels.map(({ name, source }) => [`${game.id}/${name}`, source])),
  );
  for (;;) {
    const before = await snapshot();
    const asked = { file, stored: await bytesOf(before.file), levels };
    const { writes, done } = await engine.run("backup.merge", asked, { signal });
    if (await write(Object.entries(JSON.parse(writes)), before.stored).catch(unavailable)) {
      forgetUnwritten(before.unwritten);
      return done;
    }
  }
}

/**
 * All or nothing, and only over the entries that the merge saw.
 * @param {[string, unknown][]} writes
 * @param {Map<IDBValidKey, unknown>} seen
 * @returns {Promise<boolean>} false if another tab has changed one of them meanwhile
 */
async function write(writes, seen) {
  return store("readwrite", async (table) => {
    const finished = promisifyRequest(table.transaction);
    try {
      for (const [key, value] of writes) {
        // One at a time, so that a large import is many short tasks.
        const found = await promisifyRequest(table.get(key));
        if (asWritten(found) !== asWritten(seen.get(key))) throw new Overtaken();
        table.put(value, key);
        if (key.startsWith("save/")) table.delete(key.replace("save/", "scene/"));
      }
    } catch (error) {
      finished.catch(() => {});
      table.transaction.abort();
      if (error instanceof Overtaken) return false;
      throw error;
    }
    await finished;
    return true;
  });
}
