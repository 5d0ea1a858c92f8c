// This module caches drawings as pixels, since most change far less often than the canvas is
// redrawn.
import { at, moreContrast } from "./paint.js";

/** @import { Pen } from "./paint.js" */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function blankPen(canvas, width, height, alpha = true) {
  const pen = /** @type {Pen} */ (
    Object.assign(canvas, { width, height }).getContext("2d", { alpha })
  );
  return Object.assign(pen, { lineCap: "round", lineJoin: "round" });
}

/** @type {(pen: Pen, canvas: HTMLCanvasElement, left: number, top: number) => void} */
function copy(pen, canvas, left, top) {
  pen.save();
  pen.resetTransform();
  pen.drawImage(canvas, left, top);
  pen.restore();
}

/** A layer is a cached drawing that covers the whole canvas. */
export class Layer {
  #canvas = document.createElement("canvas");
  /** @type {unknown[]} */
  #shows = [];

  #isOpaque;

  /** @param {boolean} isOpaque whether it covers every pixel, and so can be copied faster */
  constructor(isOpaque = false) {
    this.#isOpaque = isOpaque;
    // A phone may take back a canvas's memory while the page is in the background.
    this.#canvas.addEventListener("contextrestored", () => this.forget());
  }

  forget() {
    this.#shows = [];
  }

  /**
   * Copy the layer onto the pen's canvas. First repaint it with `paint` if the canvas's size or
   * anything in `shows` has changed.
   * @param {Pen} pen
   * @param {unknown[]} shows all that the drawing depends on
   * @param {(pen: Pen) => void} paint
   */
  draw(pen, shows, paint) {
    const { width, height } = pen.canvas;
    const all = [width, height, moreContrast.matches, ...shows];
    if (all.some((each, index) => each !== this.#shows[index])) {
      this.#shows = all;
      const own = blankPen(this.#canvas, width, height, !this.#isOpaque);
      own.setTransform(pen.getTransform());
      paint(own);
    }
    copy(pen, this.#canvas, 0, 0);
  }
}

const MOST_SPRITES = 120;
/**
 * This is the largest cell size, in pixels, at which sprites are cached. A larger one would cost
 * more memory than the time that it saves is worth.
 */
const LARGEST_SPRITE = 320;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
// This is defined outside `sprite`, because a closure made in there would keep the screen that
// first drew each sprite from being garbage collected.
const forgetSprites = () => sprites.clear();

/**
 * Draw a figure round the origin, from pixels that are cached under its name.
 * @param {Pen} pen
 * @param {string} name it must differ wherever the drawing does
 * @param {(pen: Pen) => void} paint it need not leave the pen as it was
 * @param {number} reach how far it goes from the origin
 */
export function sprite(pen, name, paint, reach = 0.55) {
  const { a, b, d, e, f } = pen.getTransform();
  // A rotated, mirrored, squashed or very large figure is drawn directly, without the cache.
  if (b || a <= 0 || a > LARGEST_SPRITE || Math.abs(a - d) > 1)
    return at(pen, [0, 0], () => paint(pen));
  const unit = Math.round(a);
  const [key, half] = [`${name} ${unit} ${moreContrast.matches}`, Math.ceil(reach * unit)];
  let canvas = sprites.get(key);
  if (!canvas) {
    if (sprites.size >= MOST_SPRITES) forgetSprites();
    canvas = document.createElement("canvas");
    canvas.addEventListener("contextrestored", forgetSprites);
    const own = blankPen(canvas, 2 * half, 2 * half);
    own.setTransform(unit, 0, 0, unit, half, half);
    paint(own);
    sprites.set(key, canvas);
  }
  copy(pen, canvas, Math.round(e) - half, Math.round(f) - half);
}
