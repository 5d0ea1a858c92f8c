// This module draws the fireflies as they glide along the routes that the engine found.

import { firefly } from "../../board/looks/creatures.js";
import { between, centre, stroke, TURN, trail } from "../../board/paint.js";
import { SPARK } from "./pieces.js";
import { TILES } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./view.js" */

/** @typedef {Scene["picture"]["streams"][number]} Stream */

const STEP_MS = 750;
const ORBIT_MS = 3200;
const GLOW = 0.25;

/** @param {Stream} stream */
export const cellsOf = (stream) => stream.map(([cell]) => cell);

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawTrails(pen, scene) {
  for (const stream of scene.picture.streams) {
    trail(pen, scene, cellsOf(stream));
    stroke(pen, `${SPARK}14`, 0.26);
    stroke(pen, `${SPARK}70`, 0.045, [0.001, 0.125]);
  }
}

/**
 * Draw every firefly at a time on the idle clock. They are spread evenly by the cost of the route,
 * so they slow down and bunch in mud.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} clock
 */
export function drawStreams(pen, scene, clock) {
  const { streams, tiles, undecided } = scene.picture;
  for (const stream of streams) {
    const [[home, length]] = stream;
    const count = Number(tiles[home]);
    for (let fly = 0; fly < count; fly++) {
      const left = length * (1 - (((fly + 0.5) / count + clock / STEP_MS / length) % 1));
      const next = stream.findIndex(([, distance]) => distance < left);
      const [[from, far], [to, near]] = stream.slice(next - 1);
      const share = (far - left) / (far - near);
      const [x, y] = between(scene, from, to, share);
      // A firefly fades out over a hut or a lantern, whose numbers must stay readable.
      const isCovered = TILES[tiles[share < 0.5 ? from : to]].piece;
      pen.globalAlpha = isCovered ? Math.max(0, 1 - 6 * Math.abs(share - 0.5)) : 1;
      const sway = clock / 520 + fly * 2.4 + home;
      firefly(pen, x + 0.09 * Math.sin(sway), y + 0.09 * Math.cos(sway * 1.3), GLOW);
    }
  }
  pen.globalAlpha = 1;
  for (const home of undecided) {
    const [x, y] = centre(scene, home);
    const count = Number(tiles[home]);
    for (let fly = 0; fly < count; fly++) {
      const angle = TURN * (fly / count + clock / ORBIT_MS);
      firefly(pen, x + 0.46 * Math.cos(angle), y + 0.46 * Math.sin(angle), GLOW);
    }
  }
}
