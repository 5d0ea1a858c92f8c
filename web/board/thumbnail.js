// A still picture of a scene, by the game's own view.
import { views } from "masume:views";
import { html } from "lit-html";
import { extent } from "./layout.js";
import { StaticCanvas } from "./static-canvas.js";

/** @import { Scene } from "../types" */

class Thumbnail extends StaticCanvas {
  game = "";
  /** Whether to fill the box and crop, rather than show the whole board. */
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
    pen.rect(0, 0, across, down);
    pen.clip();
    views[this.game].draw(pen, { scene });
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
export function thumbnail(game, scene, crop = false) {
  return html`<board-thumbnail style="--shape: ${scene.width / scene.height}" .game=${game} .crop=${crop} .scene=${scene}></board-thumbnail>`;
}
