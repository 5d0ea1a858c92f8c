// This module draws a scene's tags: a word or two written on a cell, as in a tutorial.
import { say } from "../locales/words.js";
import { at, centre, centredText, INK } from "./paint.js";
import { slab } from "./shapes.js";

/** @type {(pen: CanvasRenderingContext2D, scene: import("../types").Scene) => void} */
export function drawTags(pen, scene) {
  for (const [cell, message] of scene.tags ?? []) {
    const [[x, y], words] = [centre(scene, cell), say(message)];
    at(pen, [x, y + 0.36], () => {
      slab(pen, [-0.47, -0.115, 0.94, 0.23], "#fff6e0", 0.115);
      centredText(pen, words, 0.165, INK);
    });
  }
}
