// The editor's board. It turns a drag, or Shift with the arrows, into a stroke: a list of cells.
import { Board } from "../../board/board.js";
import { extent } from "../../board/layout.js";
import { STEPS } from "../../board/paint.js";
import { Zoom } from "./zoom.js";

/** @import { Scene, View } from "../../types" */

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
// A click within this time after a pointer lifts belongs to the same tap, and so is ignored.
const CLICK_MS = 500;
// Cells smaller than this are hard to hit, so the editor then offers to zoom.
const SMALL_CELL_PIXELS = 36;
// The line between two pointer events is sampled at this spacing, so a fast drag misses no cell.
const STEP_PIXELS = 3;

/** @param {unknown} element */
const cellOf = (element) => (element instanceof HTMLElement ? element.dataset.cell : undefined);

/**
 * Return the name of the cell at each sample point on the line from one pointer event to the next.
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function cellsBetween(from, to) {
  const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const length = Math.ceil(Math.hypot(dx, dy) / STEP_PIXELS);
  return Array.from({ length }, (_, step) => {
    const share = (step + 1) / length;
    return cellOf(document.elementFromPoint(from.clientX + dx * share, from.clientY + dy * share));
  });
}

export class EditorBoard {
  element = Object.assign(document.createElement("div"), { className: "stage" });
  zoom;

  #frame = this.element.appendChild(
    Object.assign(document.createElement("div"), { className: "frame" }),
  );
  #across = 1;
  #down = 1;
  /**
   * The latest event of the pointer that is drawing a stroke, or undefined between strokes.
   * @type {PointerEvent | undefined}
   */
  #pointer;
  #view;
  #listener;
  /** @type {{board: Board, shape: string, gone: AbortController} | undefined} */
  #mounted;
  /** @type {string[]} */
  #stroke = [];
  #liftedAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {View} view
   * @param {{drawing(cells: string[]): void, drawn(cells: string[]): void, dropped(): void, zoomed(): void}} listener
   * @param {AbortSignal} signal
   */
  constructor(view, listener, signal) {
    this.#view = view;
    this.#listener = listener;
    this.zoom = new Zoom(this.#frame, listener.zoomed, signal);
    const sizes = new ResizeObserver(() => this.#offerZoom());
    sizes.observe(this.element);
    signal.addEventListener("abort", () => {
      this.#mounted?.gone.abort();
      sizes.disconnect();
    });
    this.element.addEventListener("pointerdown", (event) => {
      // A second finger starts a pan or a pinch, so cancel the stroke.
      if (!event.isPrimary) return this.#drop();
      if (event.button !== 0 || this.zoom.isPanning || !cellOf(event.target)) return;
      this.#pointer = event;
      this.#extend(cellOf(event.target));
    });
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (event.pointerId !== this.#pointer?.pointerId) return;
      // A busy page gets several moves merged into one event. Follow each, to cut no corner.
      const trail = [this.#pointer, ...(event.getCoalescedEvents?.() ?? []), event];
      this.#pointer = event;
      this.#extend(...trail.slice(1).flatMap((to, index) => cellsBetween(trail[index], to)));
    };
    /** @param {PointerEvent} event */
    const lift = (event) => {
      if (event.pointerId !== this.#pointer?.pointerId) return;
      if (event.type === "pointerup") drag(event);
      this.#finish();
      this.#liftedAt = performance.now();
    };
    addEventListener("pointermove", drag, { signal });
    addEventListener("pointerup", lift, { signal });
    addEventListener("pointercancel", lift, { signal });
    this.element.addEventListener("keydown", (event) => this.#steer(event), { capture: true });
    addEventListener("keyup", ({ key }) => key === "Shift" && this.#finish(), { signal });
    addEventListener("blur", () => this.#finish(), { signal });
  }

  /**
   * Draw the scene. Highlight the `held` cells, tapped so far for a tool that needs more than one.
   * @param {Scene} scene
   * @param {string[]} held
   */
  show(scene, held) {
    const shape = `${scene.width} ${scene.height} ${scene.hex}`;
    const { board } = this.#mounted?.shape === shape ? this.#mounted : this.#mount(scene, shape);
    const highlighted = held.length ? board.cells.numbers(new Set(held)) : undefined;
    board.show({ scene, highlighted, named: true });
    board.cells.describe(scene, new Set());
  }

  /**
   * @param {Scene} scene
   * @param {string} shape
   */
  #mount(scene, shape) {
    this.#mounted?.gone.abort();
    const gone = new AbortController();
    /**
     * Apply the tool to a cell on Enter or a screen reader's click. Pointer taps are strokes.
     * @param {string} cell
     */
    const press = (cell) => {
      const isPointer = this.zoom.isPanning || performance.now() - this.#liftedAt < CLICK_MS;
      if (!isPointer) this.#listener.drawn([cell]);
    };
    const board = new Board(this.#view, scene, { point() {}, swipe() {}, press }, gone.signal);
    this.#frame.replaceChildren(board.element);
    [this.#across, this.#down] = extent(scene);
    this.#frame.style.setProperty("--across", String(this.#across));
    this.#mounted = { board, shape, gone };
    this.#offerZoom();
    return this.#mounted;
  }

  #offerZoom() {
    const { clientWidth, clientHeight } = this.element;
    const cell = Math.min(clientWidth / this.#across, clientHeight / this.#down);
    if (cell) this.zoom.allow(cell < SMALL_CELL_PIXELS);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    this.#liftedAt = Number.NEGATIVE_INFINITY;
    const heading = ARROWS.indexOf(event.key);
    if (heading < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) this.#extend(cellOf(document.activeElement));
    this.#mounted?.board.cells.moveCursor(...STEPS[heading]);
    if (event.shiftKey) this.#extend(cellOf(document.activeElement));
  }

  /** @param {(string | undefined)[]} cells */
  #extend(...cells) {
    const stroke = [...this.#stroke];
    for (const cell of cells) if (cell && cell !== stroke.at(-1)) stroke.push(cell);
    if (stroke.length === this.#stroke.length) return;
    this.#stroke = stroke;
    this.#listener.drawing(stroke);
  }

  #drop() {
    this.#pointer = undefined;
    this.#stroke = [];
    this.#listener.dropped();
  }

  #finish() {
    const cells = this.#stroke;
    this.#pointer = undefined;
    this.#stroke = [];
    if (cells.length) this.#listener.drawn(cells);
  }
}
