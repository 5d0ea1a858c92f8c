// Draws the crowd. The engine moves it one tick (a "beat") at a time, and this file interpolates.

import { firefly } from "../../../board/looks/creatures.js";
import { stroke } from "../../../board/paint.js";
import { engine } from "../../../engine/client.js";
import { SPARK } from "../pieces.js";
import { clamp } from "./camera.js";
import { stamp } from "./draw-map.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "../../../board/paint.js" */
/** @import { LabClient } from "./client.js" */
/** @import { MapView } from "./draw-map.js" */

const MOST_BEATS = 4;
/** A crowd of more walkers than this is drawn as plain dots. */
const MOST_GLOWING = 1000;
/** The side of such a dot, in CSS pixels. */
const DOT = 1.5;
/** Random offsets within a cell, so that walkers on the same cell do not hide each other. */
const SCATTER = Float32Array.from({ length: 1021 }, () => 0.2 + 0.6 * Math.random());

export class CrowdView {
  /** @type {import("../../../generated/flow").CrowdData} */
  crowd = { origins: new Int32Array(), cells: new Int32Array(), lags: new Uint8Array() };
  /** The share of the current beat that has passed. It exceeds 1 while the engine is behind. */
  #share = 0;
  #asking = false;
  #client;
  #failed;

  /**
   * @param {LabClient} client
   * @param {(error: unknown) => void} failed
   */
  constructor(client, failed) {
    this.#client = client;
    this.#failed = failed;
  }

  /** @param {number} beats the time since the last animation frame, in beats */
  advance(beats) {
    this.#share = Math.min(this.#share + beats, MOST_BEATS);
    // The next beat is requested one animation frame early, so that it has arrived when it is due.
    const due = Math.floor(Math.min(this.#share + beats, MOST_BEATS));
    if (due > 0 && !this.#asking) this.#step(due);
  }

  /** @param {number} due */
  async #step(due) {
    this.#asking = true;
    try {
      this.crowd = await this.#client.withMap(() => engine.call("flow.step_crowd", { beats: due }));
      this.#share -= due;
    } catch (error) {
      this.#failed(error);
    }
    this.#asking = false;
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {MapView} shown
   */
  draw(pen, camera, shown) {
    const { length } = this.crowd.cells;
    if (length > MOST_GLOWING) return this.#drawDots(pen, camera, shown);
    const radius = Math.max(0.34, 4.5 / camera.unit) * Math.min(1, (240 / length) ** 0.25);
    pen.beginPath();
    this.#place(shown, (x, y, dx, dy) => {
      firefly(pen, x, y, dx || dy ? radius : radius * 0.7);
      pen.moveTo(x, y);
      pen.lineTo(x - 0.4 * dx, y - 0.4 * dy);
    });
    stroke(pen, `${SPARK}70`, radius / 5);
  }

  /**
   * Draw each walker as one pixel of an image, which is much faster than a rectangle for each.
   * A pixel is brighter where several walkers share it.
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {MapView} shown
   */
  #drawDots(pen, camera, shown) {
    const width = Math.ceil(camera.frame.width / DOT);
    const height = Math.ceil(camera.frame.height / DOT);
    const [left, top] = camera.place([0, 0]);
    const scale = camera.unit / DOT;
    const image = new ImageData(width, height);
    const { data } = image;
    this.#place(shown, (x, y) => {
      const u = Math.floor((x - left) * scale);
      const v = Math.floor((y - top) * scale);
      if (u < 0 || v < 0 || u >= width || v >= height) return;
      const at = 4 * (v * width + u);
      data[at] = 255;
      data[at + 1] += 234;
      data[at + 2] += 140;
      data[at + 3] += 210;
    });
    stamp(pen, image, [left, top, width / scale, height / scale]);
  }

  /**
   * Call `put` with the position and direction of each walker that the wave has reached.
   * @param {MapView} shown
   * @param {(x: number, y: number, dx: number, dy: number) => void} put
   */
  #place({ map: { width, costs, distance }, wave }, put) {
    const { origins, cells, lags } = this.crowd;
    const share = clamp(this.#share, 0, 1);
    for (let walker = 0; walker < cells.length; walker++) {
      const from = origins[walker];
      const to = cells[walker];
      if (!costs[to] || distance[from] > wave) continue;
      const gone = 1 - (lags[walker] + 1 - share) / costs[to];
      const dx = (to % width) - (from % width);
      const dy = Math.floor(to / width) - Math.floor(from / width);
      const x = (from % width) + dx * gone + SCATTER[walker % SCATTER.length];
      const y = Math.floor(from / width) + dy * gone + SCATTER[(7 * walker + 3) % 1019];
      put(x, y, dx, dy);
    }
  }
}
