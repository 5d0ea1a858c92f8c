// Where the focus goes by itself: to Next or Undo when a game ends, and otherwise to the board.
import { vanished } from "../../ui/focus.js";
import { mayTakeFocus } from "../../ui/frame.js";

export class Focus {
  #controller;
  /** @type {Element | null} */
  #focusedBefore = null;
  /** @type {HTMLElement | undefined} where it was last put, and not by the player */
  #placedOn;

  /** @param {import("./controller.js").PlayController} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  beforeRedraw() {
    this.#focusedBefore = document.activeElement;
  }

  afterRedraw() {
    const { justEnded } = this.#controller;
    this.#controller.justEnded = false;
    const had = this.#focusedBefore;
    if (had !== this.#placedOn) this.#placedOn = undefined;
    const lost = had !== null && vanished(had);
    if (!(justEnded || lost || this.#placedOn) || document.querySelector("dialog[open]")) return;
    if (!mayTakeFocus()) return;
    this.#placedOn = this.#target();
    this.#placedOn.focus({ preventScroll: !justEnded });
  }

  #target() {
    const { position, scene, board, isPuzzle } = this.#controller;
    const undo = position?.status === "lost" && isPuzzle;
    const onward = document.querySelector(undo ? ".play [data-icon=undo]" : ".play .next");
    if (onward instanceof HTMLElement) return onward;
    // Once on the board, the cursor is the player's to move.
    return board.cells.at(board.cells.hasFocus ? undefined : scene.cursor);
  }
}

/** A listener by which a clicked button lets go of the focus, so that Space is the game's again. */
export const releaseFocus = {
  // Before the button acts, or a sheet that it opens would hand the focus back on closing.
  capture: true,
  /** @param {MouseEvent} event */
  handleEvent({ detail, target }) {
    const button = /** @type {Element} */ (target).closest(":is(.bar, .controls, .stepper) button");
    if (detail > 0 && button instanceof HTMLElement) button.blur();
  },
};
