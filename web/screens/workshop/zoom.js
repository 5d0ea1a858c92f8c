// Zooms the editor's board so that a finger can hit its cells, and scrolls it inside its container.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { iconOf } from "../../ui/icons.js";

/** @typedef {{clientX: number, clientY: number}} Point */

// Two fingers must spread or close by this factor to zoom. Anything less only pans.
const PINCH = 1.5;
const ZOOM_OUT = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M7.5 10.5h6";
const ZOOM_IN = `${ZOOM_OUT}M10.5 7.5v6`;
const PAN =
  "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5";

/** @param {Point[]} points */
const middleOf = (points) => ({
  clientX: points.reduce((sum, { clientX }) => sum + clientX, 0) / points.length,
  clientY: points.reduce((sum, { clientY }) => sum + clientY, 0) / points.length,
});

/** @param {Point[]} points */
const spreadOf = ([one, other]) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

export class Zoom {
  isClose = false;
  /** Whether pan mode is on, in which a finger or the mouse scrolls the board and draws nothing. */
  isPanning = false;
  /** Whether zooming is offered, which it is when cells are too small to hit at the normal size. */
  isUseful = false;

  #frame;
  #changed;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #firstSpread = 0;

  /**
   * @param {HTMLElement} frame
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(frame, changed, signal) {
    this.#frame = frame;
    this.#changed = changed;
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#pointers.set(event.pointerId, event);
      if (this.#pointers.size === 2) this.#firstSpread = spreadOf([...this.#pointers.values()]);
    });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId), { signal });
    }
  }

  /** @param {boolean} isUseful */
  allow(isUseful) {
    if (isUseful === this.isUseful) return;
    this.isUseful = isUseful;
    this.set(false);
  }

  /**
   * Zoom in or out, keeping the point `around` (by default the middle) at the same place on screen.
   * @param {boolean} isClose
   * @param {Point} [around]
   */
  set(isClose, around) {
    const frame = this.#frame;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const { clientX, clientY } = around ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const before = frame.firstElementChild?.getBoundingClientRect();
    this.isClose = isClose;
    this.isPanning &&= isClose;
    frame.classList.toggle("close", isClose);
    const after = frame.firstElementChild?.getBoundingClientRect();
    if (before && after) {
      const scale = after.width / before.width;
      frame.scrollBy(
        after.left + (clientX - before.left) * scale - clientX,
        after.top + (clientY - before.top) * scale - clientY,
      );
    }
    this.#changed();
  }

  togglePanning() {
    this.isPanning = !this.isPanning;
    this.#changed();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    const from = middleOf([...this.#pointers.values()]);
    const points = [...this.#pointers.set(event.pointerId, event).values()];
    if (points.length === 1 && !this.isPanning) return;
    const to = middleOf(points);
    this.#frame.scrollBy(from.clientX - to.clientX, from.clientY - to.clientY);
    if (points.length === 1 || !this.isUseful) return;
    const growth = spreadOf(points) / this.#firstSpread;
    if (this.isClose ? growth < 1 / PINCH : growth > PINCH) {
      this.#firstSpread = spreadOf(points);
      this.set(!this.isClose, to);
    }
  }
}

/** @param {Zoom} zoom */
export function zoomButtons(zoom) {
  /** @type {(key: string, path: string, action: () => void, pressed?: boolean) => unknown} */
  const button = (key, path, action, pressed) =>
    html`<button class="round" aria-label=${t(key)} title=${t(key)} aria-pressed=${pressed ?? nothing} @click=${action}>${iconOf(path)}</button>`;
  const { isUseful, isClose, isPanning } = zoom;
  if (!isUseful) return nothing;
  return html`${isClose ? button("workshop.pan", PAN, () => zoom.togglePanning(), isPanning) : nothing}
  ${button(isClose ? "workshop.zoom_out" : "workshop.zoom_in", isClose ? ZOOM_OUT : ZOOM_IN, () => zoom.set(!isClose))}`;
}
