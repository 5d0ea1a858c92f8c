// Turns pointer events on the lab's map into gestures. One finger draws, and two pan and zoom.
// A mouse draws with its left button, pans with the others, and zooms with its wheel.

/** @import { Point } from "../../../board/paint.js" */

/** A finger draws only after this long, in case a second finger lands and makes it a pinch. */
const SECOND_FINGER_MS = 120;

/**
 * @typedef {object} Gestures
 * @property {(point: Point) => void} begin
 * @property {(point: Point) => void} drag
 * @property {(from: Point, to: Point, scale: number) => void} move
 */

/**
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 */
export function listenToPointers(element, { begin, drag, move }) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Point[]} what a finger has drawn while it might still be half of a pinch */
  let held = [];
  let drawing = false;
  let timer = 0;

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  function release() {
    clearTimeout(timer);
    for (const [index, point] of held.entries()) (index ? drag : begin)(point);
    held = [];
  }

  /** @returns {[Point, number]} the point midway between the fingers, and the distance between them */
  function pinch() {
    const [[x0, y0], [x1, y1] = [x0, y0]] = down.values();
    return [[(x0 + x1) / 2, (y0 + y1) / 2], Math.hypot(x1 - x0, y1 - y0) || 1];
  }

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    drawing = down.size === 1 && event.button === 0;
    held = drawing ? [pointOf(event)] : [];
    if (event.pointerType === "touch") timer = window.setTimeout(release, SECOND_FINGER_MS);
    else release();
  });

  element.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    const [from, narrow] = pinch();
    down.set(event.pointerId, pointOf(event));
    const [to, wide] = pinch();
    if (!drawing) return move(from, to, wide / narrow);
    // Browsers send one move per animation frame. The coalesced ones keep a quick curve's shape.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const point of [...between.map(pointOf), to]) {
      if (held.length) held.push(point);
      else drag(point);
    }
  });

  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(name, ({ pointerId }) => {
      release();
      down.delete(pointerId);
    });
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    // A touchpad's pinch arrives as a slow wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    move(pointOf(event), pointOf(event), 2 ** (-pixels / 400));
  }
  element.addEventListener("wheel", onWheel, { passive: false });
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
