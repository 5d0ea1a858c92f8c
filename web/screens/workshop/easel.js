// The board being edited. A finger, a mouse or Shift with the arrows draws strokes over its cells.
import { Board } from "../../board/board.js";
import { STEPS } from "../../board/paint.js";

/** @import { Scene, View } from "../../types" */

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
// A tap's click comes this soon after the finger has lifted, at the latest.
const CLICK_MS = 500;

/** @param {unknown} element */
const cellOf = (element) => (element instanceof HTMLElement ? element.dataset.cell : undefined);

export class Easel {
  element = Object.assign(document.createElement("div"), { className: "stage" });

  #view;
  #listener;
  /** @type {{board: Board, shape: string, gone: AbortController} | undefined} */
  #mounted;
  /** @type {string[]} */
  #stroke = [];
  #liftedAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {View} view
   * @param {{drawing(cells: string[]): void, drawn(cells: string[]): void}} listener
   * @param {AbortSignal} signal
   */
  constructor(view, listener, signal) {
    this.#view = view;
    this.#listener = listener;
    signal.addEventListener("abort", () => this.#mounted?.gone.abort());
    this.element.addEventListener("pointerdown", (event) => {
      if (event.isPrimary && event.button === 0) this.#extend(cellOf(event.target));
    });
    /** @param {PointerEvent} event */
    const drag = ({ isPrimary, clientX, clientY }) => {
      if (!isPrimary || !this.#stroke.length) return;
      this.#extend(cellOf(document.elementFromPoint(clientX, clientY)));
    };
    /** @param {PointerEvent} event */
    const lift = ({ isPrimary }) => {
      if (isPrimary && this.#finish()) this.#liftedAt = performance.now();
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
    const spot = held.length ? board.cells.numbers(new Set(held)) : undefined;
    board.show({ scene, spot, named: true });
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
      if (performance.now() - this.#liftedAt > CLICK_MS) this.#listener.drawn([cell]);
    };
    const board = new Board(this.#view, scene, { point() {}, swipe() {}, press }, gone.signal);
    this.element.replaceChildren(board.element);
    this.#mounted = { board, shape, gone };
    return this.#mounted;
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

  /** @param {string | undefined} cell */
  #extend(cell) {
    if (!cell || cell === this.#stroke.at(-1)) return;
    this.#stroke = [...this.#stroke, cell];
    this.#listener.drawing(this.#stroke);
  }

  #finish() {
    const cells = this.#stroke;
    this.#stroke = [];
    if (cells.length) this.#listener.drawn(cells);
    return cells.length > 0;
  }
}
