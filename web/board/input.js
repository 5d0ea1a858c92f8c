// This module turns touch, mouse and keyboard input on a board into the same few gestures, such as
// pointing at a cell and pressing one.
import { activates } from "./keyboard.js";

const LONG_PRESS_MS = 380;
const SWIPE_PIXELS = 24;

/**
 * @typedef {object} Gestures
 * @property {(cell: string | undefined) => void} point hover, keyboard focus or a long press
 * @property {(cell: string, byTouch: boolean) => void} press
 * @property {(heading: number) => void} swipe
 * @property {(cell: string) => void} [mark] a right click
 */

/** @param {EventTarget | null} target */
const cellOf = (target) => (target instanceof HTMLElement ? target.dataset.cell : undefined);

/**
 * Listen to a grid of cells, and call back for each gesture. The browser's own hit test finds the
 * cell, so there is no cached position that could go stale.
 * @param {HTMLElement} grid
 * @param {Gestures} gestures
 */
export function listen(grid, { point, press, swipe, mark }) {
  /** @type {string | undefined} */
  let hovered;
  let byTouch = false;
  let held = false;
  let holdTimer = 0;
  /**
   * This is the event with which a finger came down. It is cleared once the finger has swiped.
   * @type {PointerEvent | undefined}
   */
  let touchdown;

  grid.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    held = false;
    clearTimeout(holdTimer);
    touchdown = byTouch ? event : undefined;
    if (!byTouch) return;
    holdTimer = window.setTimeout(() => {
      held = true;
      point(cellOf(event.target));
    }, LONG_PRESS_MS);
  });

  /** @param {PointerEvent} event */
  function noticeSwipe({ clientX, clientY, pointerId }) {
    if (touchdown?.pointerId !== pointerId) return;
    const [dx, dy] = [clientX - touchdown.clientX, clientY - touchdown.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    clearTimeout(holdTimer);
    touchdown = undefined;
    if (Math.abs(dx) > Math.abs(dy)) swipe(dx > 0 ? 1 : 3);
    else swipe(dy > 0 ? 2 : 0);
  }

  grid.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" && !held) return noticeSwipe(event);
    const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (cell !== hovered) point(cell);
    hovered = cell;
  });

  // "pointerleave" also fires when a finger lifts or is cancelled, so this ends a long press too.
  grid.addEventListener("pointerleave", (event) => {
    clearTimeout(holdTimer);
    hovered = undefined;
    if (event.pointerType === "mouse" || held) point(undefined);
  });

  // A screen reader's click has a `detail` of 0. It counts as a touch, since no hover comes before
  // it.
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    const byReader = event.detail === 0;
    if (cell && (byReader || !held)) press(cell, byReader || byTouch);
    held = false;
  });

  grid.addEventListener("keydown", (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.defaultPrevented || !activates(event)) return;
    event.preventDefault();
    if (!event.repeat) press(cell, false);
  });

  grid.addEventListener("focusin", ({ target }) => {
    if (/** @type {HTMLElement} */ (target).matches(":focus-visible")) point(cellOf(target));
  });
  grid.addEventListener("focusout", ({ relatedTarget }) => {
    if (!cellOf(relatedTarget)) point(undefined);
  });
  // Without this, a quick drag counts as a fling, and the browser swallows the tap that follows it.
  grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  grid.addEventListener("contextmenu", (event) => {
    const cell = cellOf(event.target);
    if (byTouch || mark) event.preventDefault();
    if (cell && !byTouch) mark?.(cell);
  });
}
