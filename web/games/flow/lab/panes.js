// Lays out and labels the panes in which the map is drawn. A search has its columns and rows
// numbered, and a race has a pane for each method, under its name. Points are in CSS pixels.
import { at, centredText } from "../../../board/paint.js";

/** @import { Pen, Point, Size } from "../../../board/paint.js" */
/** @import { Camera } from "./camera.js" */

const NAME_HEIGHT = 15;
const RULER_HEIGHT = 12;
const DIGIT_WIDTH = 6.5;
const GAP = 4;
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** @param {number} cells */
const labelWidth = (cells) => DIGIT_WIDTH * String(cells - 1).length + GAP;

/**
 * Return the size of a pane, and the corner of each. Two are side by side or stacked, whichever
 * gives larger cells.
 * @type {(whole: Size, map: Size, searches: number) => [Size, Point[]]}
 */
export function panesOf({ width, height }, map, searches) {
  if (!searches) return [{ width, height }, [[0, 0]]];
  const [left, top] = [labelWidth(map.height), RULER_HEIGHT + (searches > 1 ? NAME_HEIGHT : 0)];
  const beside = { width: width / searches - left - GAP, height: height - top };
  const stacked = { width: width - left - GAP, height: height / searches - top };
  const unit = (/** @type {Size} */ pane) =>
    Math.min(pane.width / map.width, pane.height / map.height);
  const isBeside = unit(beside) > unit(stacked);
  /** @type {Point} */
  const second = isBeside ? [left + width / 2, top] : [left, top + height / 2];
  return [isBeside ? beside : stacked, searches > 1 ? [[left, top], second] : [[left, top]]];
}

/**
 * Number a pane's columns and rows as sentences do, from 0,0, and write its name if it has one.
 * @type {(pen: Pen, corner: Point, camera: Camera, name: string | undefined) => void}
 */
export function labelPane(pen, [left, top], { frame, origin, unit, map }, name) {
  const [edgeX, edgeY] = [left + Math.max(0, origin[0]), top + Math.max(0, origin[1])];
  /** @type {(text: string | number, point: Point, size?: number) => void} */
  const write = (text, point, size = 10) =>
    at(pen, point, () => centredText(pen, text, size, "#dfe6f7"));
  /** @type {(cells: number, from: number, room: number, spacing: number) => number[][]} */
  function marks(cells, from, room, spacing) {
    const stride = STRIDES.find((each) => each * unit >= spacing) ?? cells;
    return Array.from({ length: Math.ceil(cells / stride) }, (_, mark) => mark * stride)
      .map((index) => [index, from + (index + 0.5) * unit])
      .filter(([, offset]) => offset >= 0 && offset <= room);
  }
  const spacing = labelWidth(map.width) + GAP;
  for (const [column, x] of marks(
    map.width,
    origin[0],
    frame.width + GAP * 2 - spacing / 2,
    spacing,
  )) {
    write(column, [left + x, edgeY - RULER_HEIGHT / 2]);
  }
  for (const [row, y] of marks(map.height, origin[1], frame.height, RULER_HEIGHT + GAP)) {
    write(row, [edgeX - labelWidth(map.height) / 2, top + y]);
  }
  if (name) write(name, [left + frame.width / 2, edgeY - RULER_HEIGHT - NAME_HEIGHT / 2], 12);
}
