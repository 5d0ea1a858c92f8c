// Tells the screens of this tab and of every other that records have changed.

/**
 * @typedef {object} Change
 * @property {string[]} [keys] with none, any record may have changed
 * @property {Record<string, import("../types").Message>} [notes] what to tell of a clash, by key
 */

const channel = new BroadcastChannel("masume");
/** @type {Set<(change: Change) => void>} */
const listeners = new Set();

/** @param {Change} change */
function tellHere(change) {
  for (const listener of [...listeners]) listener(change);
}

channel.onmessage = ({ data }) => tellHere(data);
// A tab that was frozen has missed its messages, and a tab of an older release sends none.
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
