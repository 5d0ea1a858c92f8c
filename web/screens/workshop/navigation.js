// What the editors of levels and of packs share on the way in and out.
import { commandFor } from "../play/keys.js";

/** Where Back leads from a draft: the workshop's first screen, or the pack that it was opened from. */
export const lastList = { address: "#/workshop" };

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
