// This module draws the X-ray of Tactics: movement points counting down, a route traced back, its
// shoves, and the blows that an enemy considered.
import { at, centre, centredText, circle, fill, INK, stroke, tiles } from "../../board/paint.js";
import { shoveArrow } from "./impacts.js";
import { drawIntents } from "./intents.js";
import { badge } from "./marks.js";
import { FOE, FRIEND, GOLD, WHITE } from "./picture.js";
import { points, route, shade } from "./plans.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./picture.js" */
/** @import { Marks } from "../../generated/tactics" */

/** @param {Marks[]} marks */
const found = (marks) => [...new Map(marks.flatMap((each) => each.points ?? []))];

/**
 * @param {Scene} scene
 * @param {Marks} marks
 */
const intentOf = (scene, { enemy }) => scene.picture.intents.filter(({ unit }) => unit === enemy);

/**
 * Tint the range that the X-ray has found so far, under the units.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Marks[]} marks those of every step so far
 */
export function underXray(pen, scene, marks) {
  const now = marks[marks.length - 1];
  const enemy = scene.picture.units.find(({ id }) => id === now.enemy);
  shade(pen, scene, enemy?.range ?? found(marks), enemy ? FOE : FRIEND);
  tiles(pen, scene, enemy ? [enemy.at] : (now.points ?? []).map(([cell]) => cell));
  stroke(pen, typeof now.was === "number" ? GOLD : WHITE, 0.05);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Marks[]} marks
 */
export function overXray(pen, scene, marks) {
  const now = marks[marks.length - 1];
  if (now.enemy !== undefined) {
    const shown = { ...scene.picture, intents: intentOf(scene, now) };
    drawIntents(pen, scene, shown, "under");
    drawIntents(pen, scene, shown, "over");
    for (const [cell, dealt, taken] of now.weighed ?? []) {
      at(pen, centre(scene, cell), () => badge(pen, [0, -0.34], `${dealt} : ${taken}`, FOE, INK));
    }
    return;
  }
  for (const { back } of marks) {
    if (back) route(pen, scene, back, { colour: WHITE, width: 0.07, head: 0.15, short: 0.12 });
  }
  points(pen, scene, found(marks));
  if (now.shove) shoveArrow(pen, scene, now.shove);
  const [cell, left] = now.points?.[0] ?? [];
  if (now.source === undefined || cell === undefined || left === undefined) return;
  const colour = typeof now.was === "number" ? GOLD : WHITE;
  route(pen, scene, [now.source, cell], { colour, width: 0.06, head: 0.15, short: 0.3 });
  at(pen, centre(scene, cell), () => {
    circle(pen, 0.24);
    fill(pen, colour);
    centredText(pen, left, 0.33, INK);
  });
}
