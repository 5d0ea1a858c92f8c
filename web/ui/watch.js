import { KEYS } from "../generated/frame";
import { fieldsOf } from "../model/entries.js";
import { Progress } from "../model/progress.js";
import { sleep } from "../sleep.js";
import { onChange } from "../store/changes.js";
import { readProgress } from "../store/levels.js";
import { read } from "../store/records.js";

/** @import { Host, Message } from "../types" */

/** Throttle: after a read, wait this many times as long as it took before reading again. */
const REST = 3;

/**
 * Return an object whose `value` is kept up to date from storage. `readValue` runs now and whenever
 * records change, and the screen is redrawn after each read.
 * @template T
 * @param {Host} host
 * @param {T} empty the value to use until the first read has finished
 * @param {() => Promise<T>} readValue
 */
export function watch({ update, signal }, empty, readValue) {
  /** @type {{value: T, isRead: boolean, warning?: Message, refresh(): Promise<void>}} */
  const known = { value: empty, isRead: false, refresh };
  let [stale, busy] = [false, false];
  // Reads are numbered, so that a slow one cannot replace the value of a later one.
  let [lastBegun, lastShown] = [0, 0];

  async function refresh() {
    const reading = ++lastBegun;
    try {
      const value = await readValue();
      if (reading > lastShown)
        [known.value, known.warning, lastShown] = [value, undefined, reading];
    } catch {
      known.warning = { key: "save.unavailable" };
    }
    known.isRead = true;
    update();
  }

  async function catchUp() {
    stale = !document.hidden;
    if (busy) return;
    for (busy = true; stale && !signal.aborted; ) {
      const began = performance.now();
      stale = false;
      await refresh();
      await sleep(Math.min(1000, REST * (performance.now() - began)));
    }
    busy = false;
  }

  onChange(catchUp, signal);
  refresh();
  return known;
}

/** @param {Host} host */
export const watchProgress = (host) => watch(host, new Progress(), readProgress);

/**
 * Watch the name that the player has given to the record at `key`. It is "" if there is none.
 * @param {Host} host
 * @param {string} key
 */
export const watchName = (host, key) =>
  watch(host, "", async () => String(fieldsOf(await read(KEYS.LABEL + key)).name ?? ""));
