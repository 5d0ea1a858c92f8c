// This module manages a canvas that has one pixel for each of the screen's. The canvas is redrawn
// only on demand, and at most once per animation frame.
import { moreContrast } from "./paint.js";

export class Surface {
  canvas = document.createElement("canvas");
  #paint;
  #frame = 0;
  /** This is the most canvas pixels that there may be across one CSS pixel. */
  finest = Number.POSITIVE_INFINITY;
  #observer;
  #redraw = () => this.invalidate();

  /**
   * @param {(pen: CanvasRenderingContext2D, width: number, height: number) => boolean} paint
   *   draws in device pixels, and says whether something is still moving
   * @param {(draw: () => void) => void} whenSized may put off the drawing at a new size
   */
  constructor(paint, whenSized = (draw) => draw()) {
    this.#observer = new ResizeObserver(() => whenSized(() => this.#draw()));
    this.canvas.addEventListener("contextrestored", this.#redraw);
    this.#paint = paint;
    this.canvas.setAttribute("aria-hidden", "true");
  }

  connect() {
    this.#observer.observe(this.canvas);
    // Zooming changes the pixel ratio without always changing the canvas's size.
    addEventListener("resize", this.#redraw);
    moreContrast.addEventListener("change", this.#redraw);
  }

  disconnect() {
    this.#observer.disconnect();
    removeEventListener("resize", this.#redraw);
    moreContrast.removeEventListener("change", this.#redraw);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  invalidate() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, this.finest);
    const width = Math.round(box.width * ratio);
    const height = Math.round(box.height * ratio);
    const pen = canvas.getContext("2d");
    if (!pen || !width || !height) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.lineCap = "round";
    pen.lineJoin = "round";
    const moving = this.#paint(pen, width, height);
    pen.restore();
    if (moving) this.invalidate();
  }
}
