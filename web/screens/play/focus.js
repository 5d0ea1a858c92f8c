// Where the focus goes by itself: to Next or Undo when a game ends, and otherwise to the board.
import { vanished } from "../../ui/focus.js";
import { mayTakeFocus } from "../../ui/frame.js";

export class Focus {
  #controller;
  /** @type {Element | null} */
  #had = null;
  /** @type {HTMLElement | undefined} where it was last put, and not by the player */
  #put;

  /** @param {import("./controller.js").PlayController} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  beforeRedraw() {
    this.#had = document.activeElement;
  }

  afterRedraw() {
    const { justEnded } = this.#controller;
    this.#controller.justEnded = false;
    const had = this.#had;
    if (had !== this.#put) this.#put = undefined;
    const lost = had !== null && vanished(had);
    if (!(justEnded || lost || this.#put) || document.querySelector("dialog[open]")) return;
    if (!mayTakeFocus()) return;
    this.#put = this.#home();
    this.#put.focus({ preventScroll: !justEnded });
  }

  #home() {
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
