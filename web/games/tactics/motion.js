// This module animates a move of Tactics: the walk cell by cell, and then a blow and its
// counterblow, a shove, or a beast's attack.

import { soldier } from "../../board/looks/soldiers.js";
import { at, between, centre, easeOut, hump, INK, phase, TURN } from "../../board/paint.js";
import { ring, sparks } from "../../board/scenery/effects.js";
import { disc, line } from "../../board/shapes.js";
import { along } from "./impacts.js";
import { badge, health } from "./marks.js";
import { lossIn, WHITE } from "./picture.js";
import { gap, ONE_STEP, towards } from "./plans.js";

/** @import { Pen, Point } from "../../board/paint.js" */
/** @import { Impact, UnitPicture as Unit } from "../../generated/tactics" */
/** @import { Action, Scene } from "./picture.js" */

const STEP_MS = 95;
const LONGEST_WALK_MS = 900;
const BLOW_MS = 240;
const HURT_MS = 460;

/** @param {number[]} cells */
const timeOver = (cells) => Math.min(LONGEST_WALK_MS, (cells.length - 1) * STEP_MS);

/** @param {Action} action */
const walkTime = ({ route }) => timeOver(route);

/** @param {Impact} impact */
const travelTime = ({ path }) => timeOver(path) + STEP_MS;

/** @param {Action} action */
export const duration = (action) =>
  walkTime(action) +
  (action.impact
    ? travelTime(action.impact) +
      (action.impact.isBlocked || action.impact.losses.length ? HURT_MS : 0)
    : 0) +
  (action.dealt ? BLOW_MS / 2 + HURT_MS : 0) +
  (action.taken ? BLOW_MS : 0);

/**
 * Return where a figure is, and how large, when it has gone some share of the way through the cells
 * of `route`. It shrinks and grows again through a warp.
 * @param {Scene} scene
 * @param {number[]} route
 * @param {number} done
 * @returns {{place: Point, size: number}}
 */
function walker(scene, route, done, hop = 0.1) {
  const steps = (route.length - 1) * done;
  const [from, to] = [route[Math.floor(steps)], route[Math.ceil(steps)]];
  const share = steps % 1;
  if (gap(centre(scene, from), centre(scene, to)) < ONE_STEP) {
    const [x, y] = between(scene, from, to, share);
    return { place: [x, y - hop * hump(share)], size: 1 };
  }
  return { place: centre(scene, share < 0.5 ? from : to), size: Math.abs(1 - 2 * share) };
}

/**
 * Draw every unit as it is `age` milliseconds into a move, starting from the scene before that
 * move.
 * @param {Pen} pen
 * @param {Scene} before
 * @param {Action} action
 * @param {number} age
 */
export function playOut(pen, before, action, age) {
  if (action.impact) return playImpact(pen, before, action, action.impact, age);
  const { units } = before.picture;
  const mover = units.find(({ id }) => id === action.unit);
  const target = units.find(({ id }) => id === action.target);
  for (const unit of units.filter((each) => each !== mover && each !== target)) {
    at(pen, centre(before, unit.at), () => {
      soldier(pen, unit);
      health(pen, unit);
    });
  }
  const { place, size } = walker(before, action.route, phase(age, walkTime(action) || 1));
  const there = target ? centre(before, target.at) : place;
  const [blow, counterblow] = [age - walkTime(action), age - walkTime(action) - BLOW_MS];
  if (target) {
    const swing = action.taken ? counterblow : 0;
    fighter(pen, target, [there, place], { swing, hurt: blow, loss: action.dealt, size: 1 });
  }
  if (mover) {
    const swing = target ? blow : 0;
    fighter(pen, mover, [place, there], { swing, hurt: counterblow, loss: action.taken, size });
  }
}

/**
 * Draw every unit as it is `age` milliseconds into a shove, a swap or a beast's attack.
 * @param {Pen} pen
 * @param {Scene} before
 * @param {Action} action
 * @param {Impact} impact
 * @param {number} age
 */
function playImpact(pen, before, action, impact, age) {
  const walked = phase(age, walkTime(action) || 1);
  const travelled = phase(age, travelTime(impact), walkTime(action));
  const since = age - walkTime(action) - travelTime(impact);
  const bump = impact.isBlocked ? 0.25 * hump(phase(since, BLOW_MS, -BLOW_MS / 2)) : 0;
  const traveller = walker(before, impact.path, travelled, 0);
  traveller.place = along(traveller.place, impact, bump);
  for (const unit of before.picture.units) {
    const fires = unit.id === action.unit && unit.kind === "cannon";
    let figure = walker(before, unit.id === action.unit ? action.route : [unit.at], walked);
    if (fires && since < 0) disc(pen, ...traveller.place, 0.13, INK);
    if (unit.id === impact.mover && !fires) figure = traveller;
    else if (unit.id === action.unit && action.key === "tactics.shove.swapped" && travelled)
      figure = walker(before, [...impact.path].reverse(), travelled, 0);
    const { place, size } = figure;
    const moment = { swing: 0, hurt: since + BLOW_MS / 2, loss: lossIn(action, unit), size };
    fighter(pen, unit, [place, along(place, impact, -1)], moment);
  }
  if (impact.hits !== null)
    sparks(pen, centre(before, impact.hits), "#ffe6a8", phase(since, HURT_MS), 0.7, 9);
}

/**
 * Draw one of the two units in a fight, as it strikes and as it is struck.
 * @param {Pen} pen
 * @param {Unit} unit
 * @param {[Point, Point]} places where it stands, and where its foe does
 * @param {{swing: number, hurt: number, loss?: number, size: number}} moment
 *   `swing` and `hurt` are the milliseconds since its own blow began, and since its foe's did
 */
function fighter(pen, unit, [own, foe], { swing, hurt, loss = 0, size }) {
  const lunge = hump(phase(swing, BLOW_MS));
  const swinging = swing > 0 && swing < BLOW_MS;
  const shoots = gap(own, foe) > ONE_STEP;
  const pain = loss ? phase(hurt, HURT_MS, BLOW_MS / 2) : 0;
  if (swinging && shoots && swing < BLOW_MS / 2) {
    const flown = gap(own, foe) * phase(swing, BLOW_MS / 2);
    line(pen, [...towards(own, foe, flown - 0.35), ...towards(own, foe, flown)], WHITE, 0.05);
  }
  at(pen, swinging ? towards(own, foe, lunge * (shoots ? -0.08 : 0.35)) : own, () => {
    at(pen, [0, 0], () => {
      pen.scale(size, size);
      if (loss === unit.hp) {
        pen.globalAlpha = 1 - pain;
        pen.rotate(((own[0] < foe[0] ? -pain : pain) * TURN) / 5);
      }
      soldier(pen, unit);
      health(pen, pain ? { ...unit, hp: unit.hp - loss } : unit);
    });
    if (!pain || pain === 1) return;
    badge(pen, [0, -0.1 - 0.25 * easeOut(pain)], `−${loss}`);
    ring(pen, [0, 0], WHITE, pain, 0.35);
    sparks(pen, [0, 0], "#ffe6a8", pain, 0.6, 7);
  });
}
