// A race shows the map twice, each time under its method's name. Points are in CSS pixels.
import { at, centredText } from "../../../board/paint.js";

/** @import { Pen, Point, Size } from "../../../board/paint.js" */

const NAME_HEIGHT = 16;
const GAP = 6;

/**
 * The size of a pane, and the corner of each: side by side or stacked, whichever gives larger cells.
 * @type {(whole: Size, map: Size, count: number) => [Size, Point[]]}
 */
export function panesOf({ width, height }, map, count) {
  if (count < 2) return [{ width, height }, [[0, 0]]];
  const beside = { width: (width - GAP) / 2, height: height - NAME_HEIGHT };
  const stacked = { width, height: height / 2 - NAME_HEIGHT };
  const unit = (/** @type {Size} */ pane) =>
    Math.min(pane.width / map.width, pane.height / map.height);
  return unit(beside) > unit(stacked)
    ? [
        beside,
        [
          [0, NAME_HEIGHT],
          [beside.width + GAP, NAME_HEIGHT],
        ],
      ]
    : [
        stacked,
        [
          [0, NAME_HEIGHT],
          [0, height / 2 + NAME_HEIGHT],
        ],
      ];
}

/** @type {(pen: Pen, corners: Point[], camera: import("./camera.js").Camera, names: string[]) => void} */
export function namePanes(pen, corners, { frame, origin }, names) {
  corners.forEach(([left, top], pane) => {
    const y = top + Math.max(0, origin[1]) - NAME_HEIGHT / 2;
    at(pen, [left + frame.width / 2, y], () => centredText(pen, names[pane], 12, "#dfe6f7"));
  });
}
