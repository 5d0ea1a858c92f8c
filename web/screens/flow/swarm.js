// The crowd on screen. The engine steps it a beat at a time, and this glides it in between.
import { stroke } from "../../board/paint.js";
import { firefly, SPARK } from "../../views/flow/pieces.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Bench, Crowd } from "./bench.js" */
/** @import { Sight } from "./land.js" */

const MOST_BEATS = 4;
/** A greater crowd is drawn as plain dots. */
const MOST_GLOWING = 1000;
/** Each walker keeps to a place of its own within a cell, so that those on one cell all show. */
const SCATTER = Float32Array.from({ length: 1021 }, () => 0.2 + 0.6 * Math.random());

export class Swarm {
  /** @type {Crowd} */
  crowd = { origins: new Int32Array(), cells: new Int32Array(), lags: new Uint8Array() };
  /** How much of the present beat has gone by. */
  #share = 0;
  #asking = false;
  #bench;
  #failed;

  /**
   * @param {Bench} bench
   * @param {(error: unknown) => void} failed
   */
  constructor(bench, failed) {
    this.#bench = bench;
    this.#failed = failed;
  }

  /** @param {number} beats the time since the last frame */
  advance(beats) {
    this.#share = Math.min(this.#share + beats, MOST_BEATS);
    // Asked for a frame early, so that the next beat is here when it is due.
    const due = Math.floor(Math.min(this.#share + beats, MOST_BEATS));
    if (due > 0 && !this.#asking) this.#step(due);
  }

  /** @param {number} due */
  async #step(due) {
    this.#asking = true;
    try {
      this.crowd = await this.#bench.direct("step_crowd", { beats: due });
      this.#share -= due;
    } catch (error) {
      this.#failed(error);
    }
    this.#asking = false;
  }

  /**
   * @param {Pen} pen
   * @param {number} unit the side of a cell in CSS pixels
   * @param {Sight} sight
   */
  draw(pen, unit, { chart: { width, costs, distance }, wave }) {
    const { origins, cells, lags } = this.crowd;
    const share = Math.max(0, Math.min(1, this.#share));
    const glowing = cells.length <= MOST_GLOWING;
    const radius = Math.max(0.34, 4.5 / unit) * Math.min(1, (240 / cells.length) ** 0.25);
    const dot = Math.max(0.1, 1.3 / unit);
    pen.fillStyle = `${SPARK}d0`;
    pen.beginPath();
    for (let walker = 0; walker < cells.length; walker++) {
      const from = origins[walker];
      const to = cells[walker];
      if (!costs[to] || distance[from] > wave) continue;
      const gone = 1 - (lags[walker] + 1 - share) / costs[to];
      const dx = (to % width) - (from % width);
      const dy = Math.floor(to / width) - Math.floor(from / width);
      const x = (from % width) + dx * gone + SCATTER[walker % SCATTER.length];
      const y = Math.floor(from / width) + dy * gone + SCATTER[(7 * walker + 3) % 1019];
      if (glowing) {
        firefly(pen, x, y, from === to ? radius * (0.5 + share / 2) : radius);
        pen.moveTo(x, y);
        pen.lineTo(x - 0.4 * dx, y - 0.4 * dy);
      } else pen.fillRect(x - dot / 2, y - dot / 2, dot, dot);
    }
    stroke(pen, `${SPARK}70`, radius / 5);
  }
}
