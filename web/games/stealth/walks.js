// This module handles a walk of several steps. It draws the route beforehand, and works out who
// stands where during the animation.
import {
  at,
  centre,
  centredText,
  circle,
  DANGER,
  easeOut,
  eventOf,
  fill,
  INK,
  phase,
  stroke,
  trail,
} from "../../board/paint.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { GameEvent } from "../../generated/nightfall" */
/** @import { Walked } from "../../generated/stealth" */

export const STEP_MS = 170;
const STRIDE_MS = 110;
const LONGEST_MS = 1300;

/** @param {GameEvent[] | undefined} events */
export const walkIn = (events) => eventOf(events, "stealth.event.walked");

/** @param {GameEvent[] | undefined} events */
export const blockedIn = (events) => eventOf(events, "stealth.event.blocked");

/** @param {GameEvent[]} events */
export function walkTime(events) {
  const walk = walkIn(events);
  return walk ? Math.min(LONGEST_MS, walk.way.length * STRIDE_MS) : STEP_MS;
}

/**
 * Return where the player and the guards began the step that is being animated, where they will end
 * it, and how much of it is done.
 * @template {{at: number, facing: number}} Guard
 * @param {{player: number, guards: Guard[]}} now
 * @param {{before: {picture: {player: number, guards: Guard[]}}, events: GameEvent[], age: number}} [change]
 */
export function strideOf(now, change) {
  if (!change) return { from: now, to: now, share: 1 };
  const [walk, gone] = [walkIn(change.events), phase(change.age, walkTime(change.events))];
  if (!walk || gone === 1) return { from: change.before.picture, to: now, share: easeOut(gone) };
  const steps = gone * (walk.way.length - 1);
  /** @param {number} step */
  const standing = (step) => ({
    player: walk.way[step],
    guards: now.guards.map((guard, index) => {
      const [cell, facing] = walk.tracks[step][index];
      return { ...guard, at: cell, facing };
    }),
  });
  return {
    from: standing(Math.floor(steps)),
    to: standing(Math.floor(steps) + 1),
    share: steps % 1,
  };
}

/** @type {(pen: Pen, size: Size, walk: Walked, isSafe: boolean) => void} */
export function drawWay(pen, size, { way }, isSafe) {
  const colour = isSafe ? "#8ffbe9" : "#ffffff";
  trail(pen, size, way);
  stroke(pen, `${INK}b3`, 0.13, [0.001, 0.2]);
  stroke(pen, colour, 0.08, [0.001, 0.2]);
  at(pen, centre(size, way[way.length - 1]), () => {
    circle(pen, 0.27);
    fill(pen, `${INK}e6`);
    stroke(pen, isSafe ? colour : DANGER, 0.055);
    centredText(pen, isSafe ? way.length - 1 : "✕", 0.3, colour);
  });
}
