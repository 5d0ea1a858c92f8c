// How screens read and write records. docs/saves.md says how a new kind is declared.
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { onChange, tellEveryTab } from "./changes.js";
import { commit, getEntries, getEntriesUnder, portable, same } from "./database.js";
import { transact } from "./decide.js";
import { flush, send, unwritten, unwrittenAt } from "./outbox.js";

/** @import { Entries, Entry } from "./database.js" */
/** @import { Message } from "../types" */

/**
 * What this tab has yet to write counts as stored.
 * @param {string[]} keys
 * @returns {Promise<Entries>}
 */
export async function readMany(keys) {
  const pending = keys.flatMap((key) => unwrittenAt(key) ?? []);
  const entries = pending.length === keys.length ? new Map() : await getEntries(keys);
  for (const { key, entry } of pending) entries.set(key, entry);
  return entries;
}

/** @param {string} key */
export const read = async (key) => (await readMany([key])).get(key);

/**
 * @param {string} prefix
 * @returns {Promise<Entries>} the entries that begin so, by the rest of their keys
 */
export async function readAll(prefix) {
  const pending = unwritten().filter(({ key }) => key.startsWith(prefix));
  const entries = await getEntriesUnder(prefix);
  for (const { key, entry } of pending) entries.set(key, entry);
  return new Map([...entries].map(([key, entry]) => [key.slice(prefix.length), entry]));
}

/**
 * The engine reads no clock, so the time of a save is added here.
 * @param {string} entry
 */
export const dated = (entry) => JSON.stringify({ ...JSON.parse(entry), edited: Date.now() });

/**
 * Store an entry that was not made from the stored one. The two are merged.
 * @param {string} key
 * @param {Entry} entry
 */
export async function add(key, entry) {
  await send({ key, entry });
  tellEveryTab({ keys: [key] });
}

/**
 * @param {string[]} keys
 * @returns {Promise<() => Promise<void>>} what undoes it
 */
export async function remove(keys) {
  await Promise.all(keys.map(flush));
  const gone = await getEntries(keys);
  if (!(await commit(new Map(keys.map((key) => [key, null])), gone))) return remove(keys);
  tellEveryTab({ keys });
  return async () => {
    await Promise.all([...gone].map(([key, entry]) => add(key, portable(entry))));
  };
}

/**
 * @param {string} key
 * @param {import("./decide.js").Question<null>} ask
 */
async function change(key, ask) {
  await flush(key);
  tellEveryTab({ keys: (await transact(ask, [key])).keys });
}

/** @type {(key: string, name: string) => Promise<void>} */
export const rename = (key, name) =>
  change(key, (stored) =>
    engine.run("records.rename", { stored, key, name, now: Date.now() }, NEVER_CANCELLED),
  );

/** @param {string} key of something kept aside */
export const restore = (key) =>
  change(key, (stored) =>
    engine.run("records.restore", { stored, key, now: Date.now() }, NEVER_CANCELLED),
  );

/** One record that a screen has open. It remembers what the screen's own state was made from. */
export class OpenRecord {
  /** @type {Entry} as last read or written here */
  entry;
  key;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** Rejects if storage is blocked. A write is safe even then. */
  async read() {
    this.entry = await read(this.key);
    return this.entry;
  }

  /**
   * Rejects if storage will not take it. It is then tried again later, and is in any export.
   * @param {Entry} entry
   * @param {boolean} [replaces] keep what is stored aside, as when it is damaged
   */
  write(entry, replaces) {
    const over = this.entry;
    this.entry = entry;
    return send({ key: this.key, entry, over, replaces });
  }

  /**
   * Be told when another tab, an import or a merge may have changed it. Then call `refresh`.
   * @param {(note?: Message) => void} changed given what to tell the player, after a clash
   * @param {AbortSignal} signal
   */
  follow(changed, signal) {
    onChange(({ keys, notes }) => {
      const note = notes?.[this.key];
      // A hidden tab is told again when it is shown.
      if (note || (!document.hidden && (keys?.includes(this.key) ?? true))) changed(note);
    }, signal);
  }

  /**
   * If it gives true, `entry` is new, or undefined once deleted. The screen must then load it
   * before it writes again, so call this in the queue that its edits go through.
   */
  async refresh() {
    const before = this.entry;
    try {
      await flush(this.key);
      const stored = await read(this.key);
      if (this.entry !== before || same(stored, before)) return false;
      this.entry = stored;
      return true;
    } catch {
      return false;
    }
  }
}
