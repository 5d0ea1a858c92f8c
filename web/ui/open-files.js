// Any Open or Import button, and a drop, takes any file that Masume reads. The engine says what
// kind a file is, and one that belongs to another screen is handed over to that screen.
import { engine } from "../engine/client.js";
import { filePicker, onDrop, readUploads } from "./files.js";

/** @import { Upload } from "../generated/frame" */
/** @import { Host } from "../types" */

/** So much of a file is enough to tell its kind. */
const OPENING_BYTES = 16_384;

/** @type {Map<string, (files: File[]) => unknown>} what the screen on show opens, by kind */
const receivers = new Map();
/** @type {{kind: string, screen: string, files: File[]} | undefined} on the way to their screen */
let handed;

// Files must not open unasked later if the player leaves before their screen has come.
addEventListener("hashchange", () => {
  if (handed && !location.hash.startsWith(handed.screen)) handed = undefined;
});

/**
 * Give `open` the files that are dropped on this screen, and those of its kind that were chosen
 * at another button.
 * @param {Host} host
 * @param {string} kind
 * @param {(files: File[]) => unknown} open
 */
export function receiveFiles({ signal }, kind, open) {
  receivers.set(kind, open);
  signal.addEventListener("abort", () => receivers.delete(kind));
  onDrop(open, signal);
  // The screen that is calling this is not yet whole.
  queueMicrotask(() => {
    if (handed?.kind !== kind || signal.aborted) return;
    const { files } = handed;
    handed = undefined;
    open(files);
  });
}

/**
 * Hand the files to the screen that opens them, unless they are of the kind `own` or of none.
 * @param {File[]} files
 * @param {string} own
 * @param {Host} [host] the screen on which they were chosen
 * @returns {Promise<boolean>} whether they were handed over
 */
export async function sentElsewhere(files, own, host) {
  // If this fails, so does opening them here, which then shows the cause.
  const found = await Promise.all(files.map((file) => readUploads([file], OPENING_BYTES)))
    .then((each) => engine.call("files.destination", { openings: each.flat(), own }))
    .catch(() => null);
  if (!found) return false;
  if (!host || host.signal.aborted) return true;
  const open = receivers.get(found.kind);
  if (open) open(files);
  else {
    handed = { ...found, files };
    host.go(found.screen);
  }
  return true;
}

/**
 * Call this once as a screen opens. It returns the template of that screen's Open button.
 * @param {Host} host
 * @param {string} kind what the screen opens itself: `levels` (packs too), or its game's id
 * @param {(uploads: Promise<Upload[]>) => unknown} open
 * @param {number} [limit] in bytes
 */
export function fileOpener(host, kind, open, limit) {
  /** @param {File[]} files */
  async function take(files) {
    const isGone = (await sentElsewhere(files, kind, host)) || host.signal.aborted;
    if (!isGone) open(readUploads(files, limit));
  }
  receiveFiles(host, kind, take);
  return (/** @type {string} */ label) => filePicker(label, take);
}
