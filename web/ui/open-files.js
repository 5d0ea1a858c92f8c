// Lets any Open or Import button, or a drop, accept any file that Masume reads. The engine detects
// the file's kind, and a file that belongs to another screen is handed over to that screen.
import { engine } from "../engine/client.js";
import { filePicker, onDrop, readUploads } from "./files.js";

/** @import { Upload } from "../generated/frame" */
/** @import { Host } from "../types" */

/** The engine needs only this many bytes from the start of a file to detect its kind. */
const OPENING_BYTES = 16_384;

/**
 * The current screen's callbacks for opening files, by the kind of file that each one takes.
 * @type {Map<string, (files: File[]) => unknown>}
 */
const receivers = new Map();
/**
 * Files that were chosen on one screen, and are waiting for the screen that opens them to load.
 * @type {{kind: string, screen: string, files: File[]} | undefined}
 */
let handed;

// Drop the waiting files if the player goes elsewhere first, so they do not open unasked later.
addEventListener("hashchange", () => {
  if (handed && !location.hash.startsWith(handed.screen)) handed = undefined;
});

/**
 * Call `open` with files that are dropped on this screen, and with files of this `kind` that the
 * player chose with another button or on another screen.
 * @param {Host} host
 * @param {string} kind
 * @param {(files: File[]) => unknown} open
 */
export function receiveFiles({ signal }, kind, open) {
  receivers.set(kind, open);
  signal.addEventListener("abort", () => receivers.delete(kind));
  onDrop(open, signal);
  // Wait for a microtask, because the calling screen has not finished setting itself up.
  queueMicrotask(() => {
    if (handed?.kind !== kind || signal.aborted) return;
    const { files } = handed;
    handed = undefined;
    open(files);
  });
}

/**
 * If these files belong to another screen, hand them over to it and return true. Return false if
 * they are of the caller's kind, `own`, or of no known kind.
 * @param {File[]} files
 * @param {string} own
 * @param {Host} [host] the screen on which the files were chosen
 * @returns {Promise<boolean>}
 */
export async function sentElsewhere(files, own, host) {
  // Ignore a failure here: the caller then tries to open the files itself, and reports the error.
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
 * Set a screen up to open files, and return a function that renders its Open button with a label.
 * Call this once, as the screen opens.
 * @param {Host} host
 * @param {string} kind the kind of file that the screen opens: `levels` (packs too), or a game's id
 * @param {(uploads: Promise<Upload[]>) => unknown} open
 * @param {number} [limit] the size limit for the files, in bytes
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
