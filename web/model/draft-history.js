// The versions of a draft that Undo and Redo reach. Each function gives new ones.

/**
 * A level file, and the versions that Undo (oldest first) and Redo (next first) reach.
 * @typedef {{source: string, undo: string[], redo: string[]}} Versions
 */

const MOST_EDITS = 200;
// The history is stored with every edit, so a very large level keeps a shorter one.
const MOST_CHARACTERS = 1_000_000;

/**
 * @param {Versions} versions
 * @param {string} source
 * @param {boolean} amends it carries the last edit on, and is undone with it
 * @returns {Versions}
 */
export function afterEdit(versions, source, amends) {
  const room = Math.min(MOST_EDITS, Math.ceil(MOST_CHARACTERS / source.length));
  const undo = amends ? versions.undo : [...versions.undo, versions.source].slice(-room);
  return { source, undo, redo: [] };
}

/**
 * @param {Versions} versions
 * @param {1 | -1} by
 * @returns {Versions | undefined}
 */
export function afterUndoOrRedo({ source, undo, redo }, by) {
  const all = [...undo, source, ...redo];
  const at = undo.length + by;
  return at in all
    ? { source: all[at], undo: all.slice(0, at), redo: all.slice(at + 1) }
    : undefined;
}
