// This module defines an element that shows a still picture of one cell of a scene.
import { html } from "lit-html";
import { centre } from "./layout.js";
import { drawScene, StaticCanvas } from "./static-canvas.js";

/** @import { Scene } from "../types" */

class CloseUp extends StaticCanvas {
  /** @type {{game: string, scene: Scene, cell: number} | undefined} */
  subject;

  /** @type {StaticCanvas["paint"]} */
  paint = (pen, width, height) => {
    if (!this.subject) return;
    const { game, scene, cell } = this.subject;
    const [x, y] = centre(scene, cell);
    pen.scale(width, height);
    pen.translate(0.5 - x, 0.5 - y);
    drawScene(pen, game, scene);
  };
}

customElements.define("cell-close-up", CloseUp);

/**
 * @param {string} game
 * @param {Scene} scene
 * @param {number} cell
 */
export const closeUp = (game, scene, cell) =>
  html`<cell-close-up .subject=${{ game, scene, cell }}></cell-close-up>`;
