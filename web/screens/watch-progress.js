import { Progress } from "../store/progress.js";

/** @import { Host, Message } from "../types" */

/**
 * Keep something from storage fresh: it is read now, and again on coming back from another tab.
 * @template T
 * @param {Host} host
 * @param {T} empty what to show until then
 * @param {() => Promise<T>} read
 */
export function watch({ update, signal }, empty, read) {
  /** @type {{value: T, warning?: Message, refresh(): Promise<void>}} */
  const known = { value: empty, refresh };
  async function refresh() {
    try {
      known.value = await read();
      known.warning = undefined;
    } catch {
      known.warning = { key: "save.unavailable" };
    }
    update();
  }
  addEventListener("focus", refresh, { signal });
  refresh();
  return known;
}

/** @param {Host} host */
export const watchProgress = (host) => watch(host, new Progress(new Map()), Progress.read);
