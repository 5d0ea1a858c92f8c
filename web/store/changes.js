// Notifies listeners in this tab, and in the site's other tabs, that stored records have changed.

/**
 * @typedef {object} Change
 * @property {string[]} [keys] the keys that changed. If absent, any record may have changed.
 * @property {Record<string, import("../types").Message>} [notes] by key, a message that tells the
 *   player how conflicting edits of that record were merged
 */

const channel = new BroadcastChannel("masume");
/** @type {Set<(change: Change) => void>} */
const listeners = new Set();

/** @param {Change} change */
function tellHere(change) {
  for (const listener of [...listeners]) listener(change);
}

channel.onmessage = ({ data }) => tellHere(data);
// Assume that anything has changed when the player returns to this tab: a frozen tab misses
// messages, and a tab that runs an older release sends none.
addEventListener("focus", () => tellHere({}));
document.addEventListener("visibilitychange", () => document.hidden || tellHere({}));

/** @param {Change} change */
export const tellOtherTabs = (change) => channel.postMessage(change);

/** @param {Change} change */
export function tellEveryTab(change) {
  tellOtherTabs(change);
  tellHere(change);
}

/**
 * @param {(change: Change) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onChange(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}
