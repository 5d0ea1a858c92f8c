// This module draws the intents of Tactics' enemies, soldiers and beasts alike.
import { at } from "../../board/paint.js";
import { beastArrow, beastLane } from "./impacts.js";
import { FOE } from "./picture.js";
import { enemyRoute, strike } from "./plans.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Picture } from "../../generated/tactics" */
/** @import { Scene } from "./picture.js" */

/**
 * Draw one layer of the intents: the routes and lanes that go under the units, or the arrows that go
 * over them.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Pick<Picture, "units" | "intents">} coming
 * @param {"under" | "over"} layer
 * @param {number} [focus] the id of an enemy; the intents of all others are then faint
 */
export function drawIntents(pen, scene, { units, intents }, layer, focus) {
  for (const intent of intents) {
    const { unit, impact, route, strikes } = intent;
    const owner = units.find(({ id }) => id === unit);
    if (!owner) continue;
    at(pen, [0, 0], () => {
      if (focus !== undefined && focus !== unit) pen.globalAlpha = 0.25;
      if (impact && layer === "under") beastLane(pen, scene, intent, impact);
      else if (impact) beastArrow(pen, scene, impact, owner.order);
      else if (layer === "under") enemyRoute(pen, scene, intent, owner);
      else if (strikes !== null) strike(pen, scene, route[route.length - 1], strikes, FOE);
    });
  }
}
