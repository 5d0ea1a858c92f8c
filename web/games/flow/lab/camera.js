// The lab's pan and zoom, which decide what part of the map shows in a pane of the size `frame`.
// A "point" is in CSS pixels from the pane's top left, and a "place" is in cells from the map's.

/** @import { Point, Size } from "../../../board/paint.js" */

const LARGEST_CELL = 64;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  /** @type {Size} */
  map = { width: 1, height: 1 };
  /** @type {Size} */
  frame = { width: 1, height: 1 };
  /** The magnification, at which 1 shows the whole map. */
  zoom = 1;
  /** @type {Point} the place on the map that is in the middle of the pane */
  #focus = [0, 0];

  /** The length of a cell's side, in CSS pixels. */
  get unit() {
    const { frame, map } = this;
    return this.zoom * Math.min(frame.width / map.width, frame.height / map.height);
  }

  /** @returns {Point} the map's top left corner. A map that is larger than the pane always fills it. */
  get origin() {
    const { unit, frame, map } = this;
    /** @type {(room: number, cells: number, focus: number) => number} */
    const along = (room, cells, focus) => {
      const spare = room - cells * unit;
      return spare > 0 ? spare / 2 : clamp(room / 2 - focus * unit, spare, 0);
    };
    const [x, y] = this.#focus;
    return [along(frame.width, map.width, x), along(frame.height, map.height, y)];
  }

  /** The columns and rows in view: the first of each, and one past the last. */
  get window() {
    const { frame, map } = this;
    const [left, top] = this.place([0, 0]).map((edge) => Math.max(0, Math.floor(edge)));
    const [x, y] = this.place([frame.width, frame.height]).map(Math.ceil);
    return { left, top, right: Math.min(x, map.width), bottom: Math.min(y, map.height) };
  }

  /**
   * @param {Point} point
   * @returns {Point} the place on the map that is under the point
   */
  place([x, y]) {
    const { origin, unit } = this;
    return [(x - origin[0]) / unit, (y - origin[1]) / unit];
  }

  /** @param {Point} place */
  holds([x, y]) {
    return x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
  }

  /** @param {Point} place for which to return the cell, or the nearest cell if it is off the map */
  cell([x, y]) {
    const { width, height } = this.map;
    return clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1);
  }

  /**
   * Zoom by `scale`, and pan so that what was under the point `from` is under `to`.
   * @param {Point} from
   * @param {Point} to
   * @param {number} scale
   */
  move(from, [x, y], scale) {
    const held = this.place(from);
    this.zoom = Math.max(1, this.zoom * Math.min(scale, LARGEST_CELL / this.unit));
    const { unit, frame } = this;
    this.#focus = [held[0] + (frame.width / 2 - x) / unit, held[1] + (frame.height / 2 - y) / unit];
  }

  /** @param {Point} place to pan to the middle of the pane, as far as the map's edges allow */
  lookAt(place) {
    this.#focus = place;
  }
}
