// The board being edited. A finger, a mouse or Shift with the arrows draws strokes over its cells.
import { Board } from "../../board/board.js";
import { extent } from "../../board/layout.js";
import { STEPS } from "../../board/paint.js";
import { Zoom } from "./zoom.js";

/** @import { Scene, View } from "../../types" */

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
// A tap's click comes this soon after the finger has lifted, at the latest.
const CLICK_MS = 500;
// Cells smaller than this are hard to hit, so the board can be zoomed.
const SMALL_CELL_PIXELS = 36;
// Between two reports of a quick pointer, its path is sampled this far apart.
const STEP_PIXELS = 3;

/** @param {unknown} element */
const cellOf = (element) => (element instanceof HTMLElement ? element.dataset.cell : undefined);

/**
 * The cells under a straight line, after its start.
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
  /** @type {PointerEvent | undefined} where the pointer that is drawing was last seen */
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
      // A second finger means that the view is being moved.
      if (!event.isPrimary) return this.#drop();
      if (event.button !== 0 || this.zoom.isPanning || !cellOf(event.target)) return;
      this.#pointer = event;
      this.#extend(cellOf(event.target));
    });
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (event.pointerId !== this.#pointer?.pointerId) return;
      // A slow page hears of several moves at once, and a corner may be among them.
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
   * @param {Scene} scene
   * @param {string[]} held the cells tapped so far for a tool that needs several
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
    /** Enter, or a screen reader's click. @param {string} cell */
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
