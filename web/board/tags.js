// This module draws a scene's tags: a word or two written on a cell, as in a tutorial.
import { say } from "../locales/words.js";
import { at, centre, centredText, coordinateLayout, INK } from "./paint.js";
import { slab } from "./shapes.js";

/**
 * Draw each tag at the foot of its cell, or just above the coordinate if the cell shows one.
 * @type {(pen: CanvasRenderingContext2D, scene: import("../types").Scene, hasCoordinates: boolean) => void}
 */
export function drawTags(pen, scene, hasCoordinates) {
  const { scale, down } = coordinateLayout(scene);
  for (const [cell, message] of scene.tags ?? []) {
    const [[x, y], words] = [centre(scene, cell), say(message)];
    const isOnEdge = cell % scene.width === 0 || cell >= (scene.height - 1) * scene.width;
    at(pen, [x, y + (hasCoordinates && isOnEdge ? down - scale * 0.55 - 0.13 : 0.36)], () => {
      slab(pen, [-0.47, -0.115, 0.94, 0.23], "#fff6e0", 0.115);
      centredText(pen, words, 0.165, INK);
    });
  }
}
