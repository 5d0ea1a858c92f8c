// Draws a lesson's board: the game's own picture, an algorithm's answer over it, and x and y axes.
import { html, nothing } from "lit-html";
import { Cells } from "../../board/cells.js";
import { activates } from "../../board/keyboard.js";
import {
  at,
  cellName,
  centre,
  centredText,
  circle,
  DANGER,
  fill,
  INK,
  STEPS,
  stroke,
  tiles,
  trail,
} from "../../board/paint.js";
import { region } from "../../board/regions.js";
import { drawScene, StaticCanvas } from "../../board/static-canvas.js";
import { say } from "../../locales/words.js";

/** @import { Pen } from "../../board/paint.js" */
/**
 * A board and the answer to draw on it. `faint` lists the cells whose labels are dimmed, because
 * the algorithm has not reached them at the current step.
 * @typedef {import("../../generated/frame").CaseDrawing & {faint?: number[]}} Drawing
 */

const [GOLD, SKY] = ["#ffc857", "#8fd0ff"];
const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** @type {(pen: Pen, drawing: Drawing) => void} */
function drawAnswer(pen, { scene, labels, trails, tinted, starts, goals, figures, wrong, faint }) {
  if (tinted.length) region(pen, scene, tinted, `${SKY}47`, `${SKY}b0`, 0.025);
  for (const [colour, width] of /** @type {const} */ ([
    [`${INK}90`, 0.13],
    [GOLD, 0.06],
  ])) {
    for (const cells of trails) {
      trail(pen, scene, cells);
      stroke(pen, colour, width);
    }
  }
  for (const cell of [...starts, ...goals]) {
    at(pen, centre(scene, cell), () => {
      const isGoal = goals.includes(cell);
      circle(pen, isGoal ? 0.34 : 0.24);
      fill(pen, isGoal ? "#7a5a14" : SKY);
      stroke(pen, isGoal ? GOLD : INK, 0.07);
    });
  }
  for (const [cell, text] of labels) {
    const colour = wrong.includes(cell) ? "#ffd0cb" : "#ffffff";
    const [[x, y], aside] = [centre(scene, cell), figures.includes(cell) ? 0.3 : 0];
    const size = Math.min(aside ? 0.32 : 0.42, 1.25 / text.length);
    at(pen, [x + aside, y - aside], () => {
      pen.globalAlpha = faint?.includes(cell) ? 0.45 : 1;
      centredText(pen, text, size, colour, INK);
    });
  }
  for (const cell of wrong) {
    at(pen, centre(scene, cell), () => {
      circle(pen, 0.44);
      stroke(pen, INK, 0.09);
      stroke(pen, DANGER, 0.055, [0.14, 0.1]);
    });
  }
}

class LessonBoard extends StaticCanvas {
  game = "";
  /** @type {((cell: number) => void) | undefined} */
  tap;
  /** @type {number[]} */
  tappable = [];
  /** @type {Drawing | undefined} */
  #drawing;
  #cursor = -1;
  /** @type {Cells | undefined} */
  #cells;

  /** @type {StaticCanvas["paint"]} */
  paint = (pen, width, height) => {
    if (!this.#drawing) return;
    const { scene } = this.#drawing;
    pen.scale(width / scene.width, height / scene.height);
    drawScene(pen, this.game, scene);
    drawAnswer(pen, this.#drawing);
    tiles(pen, scene, this.#cursor < 0 ? [] : [this.#cursor]);
    stroke(pen, "#ffffff", 0.07);
  };

  /** @param {Drawing} drawing */
  set drawing(drawing) {
    const [before, { scene }] = [this.#drawing, drawing];
    const old = before?.scene;
    this.#drawing = drawing;
    if (scene !== old || drawing.tinted !== before?.tinted) this.surface.invalidate();
    if (scene === old) return;
    if (!this.#cells || old?.width !== scene.width || old.height !== scene.height) {
      this.#cells?.element.remove();
      this.#cells = this.#makeCells(scene);
    }
    this.#cells.describe(scene, new Set(this.tappable.map((cell) => cellName(scene, cell))));
  }

  /**
   * Outline the cell that the current step of the code is working on. Pass -1 for none.
   * @param {number} cell
   */
  set cursor(cell) {
    if (cell !== this.#cursor) this.surface.invalidate();
    this.#cursor = cell;
  }

  /**
   * Create the grid of cells that takes taps and keys. It ignores swipes, so they scroll the page.
   * @param {Drawing["scene"]} scene
   */
  #makeCells(scene) {
    const cells = new Cells(scene);
    /** @param {Event} event */
    const press = ({ target }) => {
      const [cell] = cells.numbers(
        new Set([/** @type {HTMLElement} */ (target).dataset.cell ?? ""]),
      );
      if (this.tappable.includes(cell)) this.tap?.(cell);
    };
    cells.element.addEventListener("click", press);
    cells.element.addEventListener("keydown", (event) => {
      const step = STEPS[ARROW_KEYS.indexOf(event.key)];
      if (!step && !activates(event)) return;
      event.preventDefault();
      if (step) cells.moveCursor(...step);
      else press(event);
    });
    this.append(cells.element);
    return cells;
  }
}

customElements.define("lesson-board", LessonBoard);

/**
 * @param {string} game
 * @param {Drawing} drawing
 * @param {{title?: string, point?: number[] | null, tappable?: number[], tap?: (cell: number) => void}} options
 */
export function lessonBoard(game, drawing, { title, point, tappable = [], tap }) {
  const { width, height } = drawing.scene;
  const [x, y] = point ?? [-1, -1];
  const cursor = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  /** @type {(name: string, length: number) => unknown} */
  const axis = (name, length) =>
    html`<div class=${name} aria-hidden="true">${Array.from({ length }, (_, n) => html`<i>${n}</i>`)}</div>`;
  return html`<figure class="lesson-figure" style="--columns: ${width}; --rows: ${height}">
    ${title ? html`<figcaption>${title}</figcaption>` : nothing}
    <div class="axes">
      ${axis("across", width)} ${axis("down", height)}
      <lesson-board class="board" .game=${game} .tap=${tap} .tappable=${tappable} .drawing=${drawing} .cursor=${cursor}></lesson-board>
    </div>
    ${drawing.summary ? html`<p>${say(drawing.summary)}</p>` : nothing}
  </figure>`;
}
