// Lets the player reorder a list by dragging a row's handle.
import { scroller } from "../../../ui/frame.js";

/** Dragging within this many pixels of the window's top or bottom scrolls the list. */
const EDGE = 110;

/**
 * Drag a row, starting from a `pointerdown` on its handle. The rows move only visually: on release,
 * `dropped` gets the number of places moved, and must really reorder them.
 * @param {PointerEvent} event
 * @param {(by: number) => Promise<unknown>} dropped
 */
export function dragRow(event, dropped) {
  const handle = /** @type {HTMLElement} */ (event.currentTarget);
  const row = /** @type {HTMLElement} */ (handle.closest("li"));
  if (event.button || row.parentElement?.querySelector(".lifted")) return;
  const rows = /** @type {HTMLElement[]} */ ([...(row.parentElement?.children ?? [])]);
  const middles = rows.map((each) => each.offsetTop + each.offsetHeight / 2);
  const from = rows.indexOf(row);
  const room = row.offsetHeight + Number.parseFloat(getComputedStyle(row).marginBottom);
  const [startY, startTop] = [event.clientY, scroller.scrollTop];
  const dragging = new AbortController();
  const { signal } = dragging;
  let [y, to] = [startY, from];

  function follow() {
    const depth = Math.max(0, y - innerHeight + EDGE) - Math.max(0, EDGE - y);
    if (Math.abs(y - startY) > 8) scroller.scrollTop += depth / 6;
    const wanted = y - startY + scroller.scrollTop - startTop;
    const [least, most] = [middles[0], middles[rows.length - 1]].map((at) => at - middles[from]);
    const offset = Math.max(least - 4, Math.min(most + 4, wanted));
    to = middles.filter(
      (middle, index) => index !== from && middle < middles[from] + offset,
    ).length;
    rows.forEach((each, index) => {
      const shift = index > from && index <= to ? -room : index < from && index >= to ? room : 0;
      each.style.translate = `0 ${each === row ? offset : shift}px`;
    });
  }

  function everyFrame() {
    // Stop if the handle has been removed from the page, since it would never get a `pointerup`.
    if (signal.aborted || !handle.isConnected) return;
    follow();
    requestAnimationFrame(everyFrame);
  }

  /** @param {PointerEvent} end */
  async function finish({ type }) {
    dragging.abort();
    follow();
    if (type === "pointerup" && to !== from) await dropped(to - from);
    for (const each of rows) each.style.translate = "";
    row.classList.remove("lifted");
  }

  /** @param {PointerEvent} moved */
  function track({ clientY }) {
    y = clientY;
  }

  handle.setPointerCapture(event.pointerId);
  handle.addEventListener("pointermove", track, { signal });
  handle.addEventListener("pointerup", finish, { signal });
  handle.addEventListener("pointercancel", finish, { signal });
  row.classList.add("lifted");
  everyFrame();
}
