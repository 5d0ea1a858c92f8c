// This module builds the ARIA grid that lies over the canvas. The grid takes taps and focus, and is
// what a screen reader reads.
import { say, t } from "../locales/words.js";
import { cellName } from "./paint.js";

/** @import { Scene } from "../types" */

export class Cells {
  element = document.createElement("div");
  /** @type {HTMLElement[]} */
  #cells = [];
  #width;
  #cursor = 0;
  /**
   * These are the presses made so far towards a move, the cells that a hint highlights, and the
   * cells that were pressed before the engine had started.
   * @type {{held: string[], highlighted: number[], pending: number[]}}
   */
  marks = { held: [], highlighted: [], pending: [] };

  /** @param {Scene} scene */
  constructor({ width, height, hex }) {
    this.#width = width;
    this.element.setAttribute("role", "grid");
    this.element.classList.toggle("hex", Boolean(hex));
    this.element.style.cssText = `--columns: ${width}; --rows: ${height}`;
    for (let y = 0; y < height; y++) {
      const row = this.element.appendChild(document.createElement("div"));
      row.setAttribute("role", "row");
      for (let x = 0; x < width; x++) {
        const cell = row.appendChild(document.createElement("div"));
        cell.setAttribute("role", "gridcell");
        cell.dataset.cell = cellName({ width, height }, y * width + x);
        cell.tabIndex = x + y === 0 ? 0 : -1;
        this.#cells.push(cell);
      }
    }
    this.element.addEventListener("focusin", ({ target }) => {
      this.#cells[this.#cursor].tabIndex = -1;
      this.#cursor = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
      this.#cells[this.#cursor].tabIndex = 0;
    });
  }

  /**
   * Update each cell's spoken label and its CSS classes.
   * @param {Scene} scene
   * @param {Set<string>} active the cells on which a tap does something
   * @param {boolean} choosing those cells are the choices for something selected
   */
  describe(scene, active, choosing = false) {
    this.element.setAttribute("aria-label", t("play.board"));
    const comma = t("comma");
    const { held, highlighted, pending } = this.marks;
    this.#cells.forEach((cell, index) => {
      const name = cell.dataset.cell ?? "";
      const words = [name, ...scene.labels[index].map(say)];
      if (held.includes(name)) words.push(t("play.selected"));
      else if ((choosing || held.length) && active.has(name)) words.push(t("play.choice"));
      if (highlighted.includes(index)) words.push(t("hint.here"));
      if (pending.includes(index)) words.push(t("play.pending"));
      const label = words.join(comma);
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
      cell.classList.toggle("active", active.has(name));
      cell.classList.toggle("pending", pending.includes(index));
    });
  }

  /** @param {Set<string>} names */
  numbers(names) {
    return this.#cells.flatMap((cell, index) => (names.has(cell.dataset.cell ?? "") ? index : []));
  }

  /**
   * Return a cell's element.
   * @param {number} [cell] the keyboard's cursor, if none is given
   */
  at(cell = this.#cursor) {
    return this.#cells[cell];
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell].focus();
  }

  /** The name of the cell that the keyboard's cursor is on. */
  get cursorName() {
    return this.at().dataset.cell ?? "";
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * Move the keyboard's cursor, stopping at the edges. If the focus is outside the grid, only put
   * it back on the cursor.
   * @param {number} dx
   * @param {number} dy
   */
  moveCursor(dx, dy) {
    const x = (this.#cursor % this.#width) + dx;
    const next = this.#cells[this.#cursor + dy * this.#width + dx];
    const moves = this.hasFocus && x >= 0 && x < this.#width;
    ((moves && next) || this.#cells[this.#cursor]).focus();
  }
}
