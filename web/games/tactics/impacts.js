// This module draws the paths of Tactics' shoves and beasts, and the houses that they threaten.
import { ANGLES, soldier } from "../../board/looks/soldiers.js";
import { at, centre, INK, path, stroke } from "../../board/paint.js";
import { edged, line } from "../../board/shapes.js";
import { badge, orderMark } from "./marks.js";
import { FOE, GOLD, WHITE } from "./picture.js";
import { arrowhead, gap, ONE_STEP, towards } from "./plans.js";

/** @import { Pen, Point } from "../../board/paint.js" */
/** @import { Impact, Intent } from "../../generated/tactics" */
/** @import { Scene } from "./picture.js" */

const ARROW = "#ff7a5c";

/**
 * Return the point that lies some way ahead of another in an impact's direction, and to its right.
 * @param {Point} point
 * @param {Impact} impact
 * @param {number} ahead
 * @returns {Point}
 */
export function along([x, y], { way }, ahead, right = 0) {
  const [dx, dy] = [Math.cos(ANGLES[way]), Math.sin(ANGLES[way])];
  return [x + dx * ahead - dy * right, y + dy * ahead + dx * right];
}

/**
 * Draw an arrow through some points. A long step is a jump between warp pads, and is dotted.
 * @param {Pen} pen
 * @param {Point[]} points
 * @param {string} colour
 */
function arrow(pen, points, colour) {
  const [from, tip] = points.slice(-2);
  const shaft = [...points.slice(0, -1), towards(tip, from, Math.min(0.15, gap(from, tip)))];
  for (const isEdge of [true, false]) {
    shaft.slice(1).forEach((to, index) => {
      const dashes = gap(shaft[index], to) > ONE_STEP ? [0, 0.2] : [];
      line(
        pen,
        [...shaft[index], ...to],
        isEdge ? `${INK}99` : colour,
        isEdge ? 0.13 : 0.075,
        dashes,
      );
    });
  }
  arrowhead(pen, from, tip, colour, 0.21);
}

/**
 * Draw the slide of a shoved unit, and a burst where it bumps into something.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Impact} impact
 */
export function shoveArrow(pen, scene, impact) {
  const centres = impact.path.map((cell) => centre(scene, cell));
  const [before, last] = [centres[centres.length - 2], centres[centres.length - 1]];
  if (before) arrow(pen, [...centres.slice(0, -1), towards(last, before, 0.32)], WHITE);
  if (!impact.isBlocked) return;
  at(pen, along(last, impact, 0.5), () => {
    edged(
      pen,
      "M0-.2L.05-.08L.17-.1L.1 0L.17 .1L.05 .08L0 .2L-.05 .08L-.17 .1L-.1 0L-.17-.1L-.05-.08Z",
      GOLD,
    );
  });
}

/**
 * Draw the band that a beast will sweep, and a faint boar where one will stop. They go under the
 * units.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Intent} intent
 * @param {Impact} impact
 */
export function beastLane(pen, scene, { unit, route }, impact) {
  const centres = impact.path.map((cell) => centre(scene, cell));
  const last = centres[centres.length - 1];
  path(pen, centres[0], false);
  centres.slice(1).forEach((to, index) => {
    if (gap(centres[index], to) > ONE_STEP) pen.moveTo(...to);
    pen.lineTo(...to);
  });
  pen.lineTo(...along(last, impact, 0.2));
  stroke(pen, impact.hits === null ? "#ffb09a33" : "#ff463252", 0.58);
  const boar = scene.picture.units.find(({ id }) => id === unit);
  if (boar && route.length > 1) {
    at(pen, last, () => {
      pen.globalAlpha *= 0.3;
      soldier(pen, boar);
    });
  }
}

/**
 * Draw a beast's arrow. It runs a little to its right, so that two opposite lines both show, and a
 * long one repeats the beast's number near its head.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Impact} impact
 * @param {number | null | undefined} order
 */
export function beastArrow(pen, scene, impact, order) {
  const { path: cells, isBlocked, hits } = impact;
  const [first, ...rest] = cells.map((cell) => along(centre(scene, cell), impact, 0, 0.09));
  const last = rest.at(-1) ?? first;
  // The arrow's head reaches into what the beast hits, and stops at the side of any other obstacle.
  const toObstacle = rest.length ? 0.42 : 0.54;
  const whenBlocked = hits === null ? toObstacle : 0.68;
  const end = isBlocked ? whenBlocked : 0.01;
  arrow(pen, [along(first, impact, 0.4), ...rest, along(last, impact, end)], ARROW);
  if (order && rest.length > 1) orderMark(pen, along(last, impact, end - 0.45), order);
}

/**
 * Draw the way that each beast will face in the next round, at the edge of the cell where it will
 * then stand.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Scene["picture"]} coming
 */
export function facingMarks(pen, scene, { intents }) {
  for (const { route, nextFacing } of intents) {
    if (!nextFacing) continue;
    at(pen, centre(scene, route[route.length - 1]), () => {
      pen.rotate(ANGLES[nextFacing]);
      edged(pen, "M.5 0L.27-.16L.33 0L.27 .16Z", GOLD);
    });
  }
}

/**
 * Mark each house that would be hit, or that has been.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Scene["picture"]} coming
 */
export function houseMarks(pen, scene, { houses, harmed }) {
  for (const cell of harmed === null ? houses : [harmed]) {
    at(pen, centre(scene, cell), () => {
      pen.scale(1.25, 1.25);
      badge(pen, [0, 0.12], harmed === null ? "!" : "✕", harmed === null ? ARROW : FOE, INK);
    });
  }
}
