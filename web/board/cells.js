// The real grid over the canvas: where taps land, where focus goes and what is spoken.
import { say, t } from "../locales/words.js";
import { columnName } from "./paint.js";

/** @import { Scene } from "../types" */

export class Cells {
  element = document.createElement("div");
  /** @type {HTMLElement[]} */
  #cells = [];
  #width;
  #cursor = 0;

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
        cell.dataset.cell = columnName(x) + (y + 1);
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
   * @param {Scene} scene
   * @param {Set<string>} active the cells on which a tap does something
   * @param {boolean} choosing those cells are the choices for something selected
   */
  describe(scene, active, choosing = false) {
    this.element.setAttribute("aria-label", t("play.board"));
    const comma = t("comma");
    this.#cells.forEach((cell, index) => {
      const name = cell.dataset.cell ?? "";
      const choice = choosing && active.has(name) ? [t("play.choice")] : [];
      const label = [name, ...scene.labels[index].map(say), ...choice].join(comma);
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
      cell.classList.toggle("active", active.has(name));
    });
  }

  /** @param {Set<string>} names */
  numbers(names) {
    return this.#cells.flatMap((cell, index) => (names.has(cell.dataset.cell ?? "") ? index : []));
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell].focus();
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * Move the keyboard's cursor, stopping at the edges. From elsewhere, come back to it.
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
