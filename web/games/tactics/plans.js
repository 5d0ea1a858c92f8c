// This module draws what is about to happen in Tactics: ranges, routes, and the moves that the
// enemy intends.
import { at, centre, centredText, fill, INK, path, stroke } from "../../board/paint.js";
import { region } from "../../board/regions.js";
import { diamond, emblem, orderMark } from "./marks.js";
import { FOE, WHITE } from "./picture.js";

/** @import { Pen, Point } from "../../board/paint.js" */
/** @import { Intent } from "../../generated/tactics" */
/** @import { Scene } from "./picture.js" */

/**
 * @param {Point} from
 * @param {Point} to
 */
export const gap = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @returns {Point}
 */
export function towards(from, to, distance) {
  const share = distance / gap(from, to);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * Two cells whose centres are further apart than this are not neighbours, so only a warp or an
 * arrow goes straight between them.
 */
export const ONE_STEP = 1.1;

/**
 * @param {Pen} pen
 * @param {Point} from
 * @param {Point} tip
 * @param {string} colour
 * @param {number} size
 */
export function arrowhead(pen, from, tip, colour, size) {
  at(pen, tip, () => {
    pen.rotate(Math.atan2(tip[1] - from[1], tip[0] - from[0]));
    path(pen, [size * 0.3, 0, -size, size * 0.7, -size, -size * 0.7]);
    stroke(pen, `${INK}99`, 0.04);
    fill(pen, colour);
  });
}

/**
 * Draw a line through some cells that stops short of the last one's centre. A jump between warp
 * pads is dotted.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number[]} cells
 * @param {{colour: string, width: number, dashes?: number[], head?: number, short?: number}} how
 */
export function route(pen, scene, cells, { colour, width, dashes, head, short = 0.36 }) {
  const points = cells.map((cell) => centre(scene, cell));
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    const last = index === points.length - 2;
    const end = last ? towards(to, from, short + (head ?? 0) / 2) : to;
    path(pen, [...from, ...end], false);
    const pattern = gap(from, to) > ONE_STEP ? [0, 0.14] : dashes;
    stroke(pen, `${INK}80`, width + 0.04, pattern);
    stroke(pen, colour, width, pattern);
    if (last && head) arrowhead(pen, from, towards(to, from, short), colour, head);
  });
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} from
 * @param {number} to
 * @param {string} colour
 */
export function strike(pen, scene, from, to, colour) {
  const [start, end] = [centre(scene, from), centre(scene, to)];
  const tip = towards(end, start, 0.34);
  path(pen, [...towards(start, end, 0.34), ...towards(end, start, 0.45)], false);
  stroke(pen, `${INK}99`, 0.11);
  stroke(pen, colour, 0.065);
  arrowhead(pen, start, tip, colour, 0.17);
}

/**
 * Tint the cells of a unit's range.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {[number, number][]} range
 * @param {string} colour as `#rrggbb`
 */
export function shade(pen, scene, range, colour) {
  const cells = range.map(([cell]) => cell);
  // A white wash goes underneath, so that the player's blue is not mistaken for water.
  region(pen, scene, cells, "#ffffff38", "transparent");
  region(pen, scene, cells, `${colour}2b`, colour, 0.055);
}

/**
 * Write in each cell's corner how many movement points a unit would have left there.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {[number, number][]} range
 */
export function points(pen, scene, range) {
  for (const [cell, left] of range) {
    at(pen, centre(scene, cell), () => {
      pen.translate(-0.33, scene.hex ? -0.19 : -0.31);
      centredText(pen, left, 0.22, WHITE, INK);
    });
  }
}

/**
 * Draw a soldier's intended route, and its emblem and number on the cell where it will stop.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Intent} intent
 * @param {import("../../generated/tactics").UnitPicture} owner
 */
export function enemyRoute(pen, scene, { route: cells }, { kind, order }) {
  if (cells.length < 2) return;
  route(pen, scene, cells, { colour: FOE, width: 0.045, dashes: [0.08, 0.12], short: 0.3 });
  at(pen, centre(scene, cells[cells.length - 1]), () => {
    diamond(pen);
    fill(pen, `${INK}cc`);
    stroke(pen, FOE, 0.028, [0.06, 0.07]);
    emblem(pen, kind, FOE, 0.28);
    if (order) orderMark(pen, [-0.22, -0.22], order);
  });
}
