// The fireflies, gliding along the ways that the engine gave.
import { between, centre, stroke, TURN, trail } from "../../board/paint.js";
import { firefly, SPARK } from "./pieces.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./view.js" */

/** @typedef {Scene["picture"]["streams"][number]} Stream */

const STEP_MS = 750;
const ORBIT_MS = 3200;
const GLOW = 0.19;

/** @param {Stream} stream */
export const cellsOf = (stream) => stream.map(([cell]) => cell);

/**
 * They are spread evenly by distance, so they slow down and bunch in mud.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} clock
 */
export function drawStreams(pen, scene, clock) {
  const { streams, tiles, undecided } = scene.picture;
  for (const stream of streams) {
    trail(pen, scene, cellsOf(stream));
    stroke(pen, `${SPARK}42`, 0.09);
  }
  for (const stream of streams) {
    const [[home, length]] = stream;
    const count = Number(tiles[home]);
    for (let fly = 0; fly < count; fly++) {
      const left = length * (1 - (((fly + 0.5) / count + clock / STEP_MS / length) % 1));
      const next = stream.findIndex(([, distance]) => distance < left);
      const [[from, far], [to, near]] = stream.slice(next - 1);
      const [x, y] = between(scene, from, to, (far - left) / (far - near));
      const sway = clock / 520 + fly * 2.4 + home;
      firefly(pen, x + 0.09 * Math.sin(sway), y + 0.09 * Math.cos(sway * 1.3), GLOW);
    }
  }
  for (const home of undecided) {
    const [x, y] = centre(scene, home);
    const count = Number(tiles[home]);
    for (let fly = 0; fly < count; fly++) {
      const angle = TURN * (fly / count + clock / ORBIT_MS);
      firefly(pen, x + 0.46 * Math.cos(angle), y + 0.46 * Math.sin(angle), GLOW);
    }
  }
}
