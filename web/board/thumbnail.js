// This module defines an element that shows a still picture of a whole scene.
import { html } from "lit-html";
import { extent } from "./layout.js";
import { drawScene, StaticCanvas } from "./static-canvas.js";

/** @import { Scene } from "../types" */

class Thumbnail extends StaticCanvas {
  game = "";
  chapter = 0;
  /** If this is true, the picture fills its box and is cropped. Otherwise the whole board shows. */
  crop = false;
  /** @type {Scene | undefined} */
  #scene;

  /** @type {StaticCanvas["paint"]} */
  paint = (pen, width, height) => {
    const scene = this.#scene;
    if (!scene) return;
    const [across, down] = extent(scene);
    const unit = (this.crop ? Math.max : Math.min)(width / across, height / down);
    pen.translate((width - unit * across) / 2, (height - unit * down) / 2);
    pen.scale(unit, unit);
    pen.beginPath();
    pen.roundRect(0, 0, across, down, this.crop ? 0 : (0.05 * width) / unit);
    pen.clip();
    drawScene(pen, this.game, scene, this.chapter);
  };

  /** @param {Scene} scene */
  set scene(scene) {
    if (this.#scene && scene !== this.#scene) this.surface.invalidate();
    this.#scene = scene;
  }
}

customElements.define("board-thumbnail", Thumbnail);

/**
 * @param {string} game
 * @param {Scene} scene
 */
export function thumbnail(game, scene, { crop = false, chapter = 0 } = {}) {
  return html`<board-thumbnail style="--shape: ${scene.width / scene.height}" .game=${game} .chapter=${chapter} .crop=${crop} .scene=${scene}></board-thumbnail>`;
}
