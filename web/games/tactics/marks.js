// This module draws the marks round a soldier: its health, its losses, its number, and the emblem that shows
// where it will go.
import {
  at,
  box,
  centredText,
  circle,
  DANGER,
  fill,
  INK,
  path,
  stroke,
  TURN,
} from "../../board/paint.js";
import { FOE, WHITE } from "./picture.js";

/** @import { Pen, Point } from "../../board/paint.js" */
/** @import { UnitPicture as Unit } from "../../generated/tactics" */

/**
 * These are the emblems of the kinds of unit, as paths in a square 24 units wide.
 * @type {Record<string, {solid?: Path2D, lines?: Path2D}>}
 */
const EMBLEMS = {
  sword: {
    solid: new Path2D("M20.5 3.5l-.8 4.4-8.4 8.4-3.6-3.6 8.4-8.4z"),
    lines: new Path2D("M5.8 11.8l6.4 6.4M9 15l-4.2 4.2"),
  },
  rider: {
    solid: new Path2D(
      "M7.5 20.5h11.5c.8-7-.5-13-6.5-14.7l-.9-3-2 3.2-5.9 6.7 1.9 2.5 3-1.6 3-1C11.5 15.5 8 16.5 7.5 20.5z",
    ),
  },
  archer: { lines: new Path2D("M9 3.5c8.5 3 8.5 14 0 17zM4 12h17M18.3 9.3 21 12l-2.7 2.7") },
  flyer: {
    solid: new Path2D(
      "M12 4.5l1.8 4.7C16 6.5 19.5 5.5 23 6c-1 4.5-4 7.5-8.7 8.3l1.5 6.2-3.8-2-3.8 2 1.5-6.2C5 13.5 2 10.5 1 6c3.5-.5 7 .5 9.2 3.2z",
    ),
  },
};

/**
 * Begin the path of a small diamond, the enemy's shape.
 * @param {Pen} pen
 */
export function diamond(pen) {
  pen.save();
  pen.rotate(TURN / 8);
  box(pen, [-0.2, -0.2, 0.4, 0.4], 0.05);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {string} kind
 * @param {string} colour
 * @param {number} size
 */
export function emblem(pen, kind, colour, size) {
  const { solid, lines } = EMBLEMS[kind];
  pen.save();
  pen.scale(size / 24, size / 24);
  pen.translate(-12, -12);
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2.1 });
  pen.setLineDash([]);
  if (solid) pen.fill(solid);
  if (lines) pen.stroke(lines);
  pen.restore();
}

/**
 * Draw a unit's health bar, with one pip for each point. The pips that it is about to lose are
 * hollow.
 * @param {Pen} pen
 * @param {Unit} unit
 */
export function health(pen, { hp, fullHp }, losing = 0) {
  const pitch = 0.115;
  const left = (-fullHp * pitch) / 2;
  box(pen, [left - 0.02, 0.345, fullHp * pitch + 0.04, 0.135], 0.05);
  fill(pen, INK);
  for (let pip = 0; pip < fullHp; pip++) {
    box(pen, [left + pip * pitch + 0.015, 0.372, pitch - 0.03, 0.08], 0.02);
    if (pip >= hp) fill(pen, "#39435f");
    else if (pip < hp - losing) fill(pen, "#9df0a5");
    else stroke(pen, DANGER, 0.024);
  }
}

/**
 * @param {Pen} pen
 * @param {Point} point
 * @param {string} text
 */
export function badge(pen, point, text, ground = WHITE, ink = "#a3192b") {
  const width = 0.14 + 0.13 * text.length;
  at(pen, point, () => {
    box(pen, [-width / 2, -0.14, width, 0.28], 0.14);
    stroke(pen, INK, 0.05);
    fill(pen, ground);
    centredText(pen, text, 0.23, ink);
  });
}

/**
 * Draw an enemy's place in the order in which they act. Its intent carries the same mark.
 * @param {Pen} pen
 * @param {Point} point
 * @param {number} order
 */
export function orderMark(pen, point, order) {
  at(pen, point, () => {
    box(pen, [-0.125, -0.125, 0.25, 0.25], 0.06);
    fill(pen, INK);
    stroke(pen, FOE, 0.025);
    centredText(pen, order, 0.2, WHITE);
  });
}

/**
 * Draw the skull that marks a unit that is about to be defeated.
 * @param {Pen} pen
 * @param {Point} point
 * @param {string} colour
 */
export function skull(pen, point, colour) {
  at(pen, point, () => {
    circle(pen, 0.13, 0, -0.02);
    pen.roundRect(-0.075, 0.03, 0.15, 0.13, 0.03);
    stroke(pen, INK, 0.06);
    fill(pen, colour);
    for (const x of [-0.052, 0.052]) {
      circle(pen, 0.036, x, -0.01);
      fill(pen, INK);
    }
    path(pen, [0, 0.1, 0, 0.16], false);
    stroke(pen, INK, 0.02);
  });
}
