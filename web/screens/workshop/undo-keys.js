// Handles the Undo and Redo keyboard shortcuts for both the level editor and the pack editor.
import { commandFor } from "../play/keys.js";

/**
 * @param {{undoOrRedo(by: 1 | -1): unknown}} draft
 * @param {AbortSignal} signal
 */
export function listenForUndo(draft, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    const command = !isTyping && !document.querySelector("dialog[open]") && commandFor(event);
    if (command !== "undo" && command !== "redo") return;
    event.preventDefault();
    draft.undoOrRedo(command === "undo" ? -1 : 1);
  }
  addEventListener("keydown", onKey, { signal });
}
