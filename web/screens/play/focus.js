// Moves the keyboard focus on the play screen: to Next or Undo when a game ends, and to the board
// when the focused control disappears.
import { vanished } from "../../ui/focus.js";
import { mayTakeFocus } from "../../ui/frame.js";

/** Let the keyboard reach a caption that is long enough to scroll, which Safari does not by itself. */
function makeLongCaptionFocusable() {
  for (const text of document.querySelectorAll(".caption p")) {
    if (text.scrollHeight > text.clientHeight) text.setAttribute("tabindex", "0");
    else text.removeAttribute("tabindex");
  }
}

export class Focus {
  #controller;
  /** @type {Element | null} */
  #focusedBefore = null;
  /**
   * The element that this class last focused. It is cleared once the player moves the focus.
   * @type {HTMLElement | undefined}
   */
  #placedOn;

  /** @param {import("./controller.js").PlayController} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  beforeRedraw() {
    this.#focusedBefore = document.activeElement;
  }

  afterRedraw() {
    makeLongCaptionFocusable();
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
    // If the board already has the focus, stay on the player's chosen cell.
    return board.cells.at(board.cells.hasFocus ? undefined : scene.cursor);
  }
}

/** A listener that blurs a clicked button, so that Space goes to the game and not the button. */
export const releaseFocus = {
  // Blur before the button acts, or a dialog that it opens would give the focus back on closing.
  capture: true,
  /** @param {MouseEvent} event */
  handleEvent({ detail, target }) {
    const button = /** @type {Element} */ (target).closest(":is(.bar, .controls, .stepper) button");
    if (detail > 0 && button instanceof HTMLElement) button.blur();
  },
};
