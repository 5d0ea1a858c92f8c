// This module animates a transition: pieces travel, fade in and out and light up, and a win or a
// loss flares.
import { neighbours } from "../layout.js";
import { AMBER } from "../looks/colours.js";
import { at, between, centre, DANGER, easeOut, eventOf, hump, phase, TURN } from "../paint.js";
import { flare, ring, sparks } from "../scenery/effects.js";
import { arrangementOf, headingBetween } from "./arrangement.js";
import { drawSpark } from "./beams.js";
import { drawPiece, placeOf } from "./pieces.js";
import { motionsIn } from "./transition.js";

/** @import { Message } from "../../types" */
/** @import { Pen, Point } from "../paint.js" */
/** @import { Piece } from "./arrangement.js" */
/** @import { Journey, Transition } from "./transition.js" */
/** @import { Scene } from "./view.js" */

const FIRST_STEP_MS = 170;
const LATER_STEP_MS = 70;
const LONGEST_JOURNEY_MS = 900;
const FADE_MS = 200;
const SPARK_MS = 420;
const RING_MS = 550;
const ENDING_MS = 1400;
const MOST_BURSTS = 12;

/** @param {number} steps */
const travelTime = (steps) =>
  Math.min(LONGEST_JOURNEY_MS, FIRST_STEP_MS + LATER_STEP_MS * Math.max(0, steps - 1));

/**
 * Return how long the motion after some events lasts, in milliseconds. It allows for all their
 * motions being parts of one journey.
 * @param {Message[]} events
 */
export function duration(events) {
  const steps = motionsIn(events).reduce((sum, { path }) => sum + Math.max(0, path.length - 1), 0);
  const isOver = eventOf(events, "event.won") ?? eventOf(events, "event.lost");
  return travelTime(steps) + (isOver ? ENDING_MS : RING_MS);
}

/** @type {(pen: Pen, scene: Scene, journey: Journey, age: number) => void} */
function drawJourney(pen, scene, { path, from, to }, age) {
  const steps = path.length - 1;
  const time = travelTime(steps);
  if (age >= time) {
    if (to) drawPiece(pen, to, placeOf(scene, to));
    else drawPiece(pen, from, centre(scene, path[steps]), 1 - phase(age, FADE_MS, time));
    return;
  }
  const share = steps > 1 ? phase(age, time) : easeOut(phase(age, time));
  const step = Math.min(steps - 1, Math.floor(share * steps));
  const [here, next, part] = [path[step], path[step + 1], share * steps - step];
  // Between cells that are not neighbours, a piece fades out of one and into the other.
  const isLeap = !neighbours(scene, here).includes(next);
  const [x, y] = between(scene, here, next, isLeap ? Math.round(part) : part);
  const end = to ?? from;
  /** @type {(start: number, finish: number) => number} */
  const mix = (start, finish) => start + (finish - start) * share;
  const isWalker = from.look.faces === "its move";
  const facing = isWalker ? headingBetween(scene, here, next) : undefined;
  const hop = isWalker && steps === 1 ? 0.1 * hump(part) : 0;
  drawPiece(
    pen,
    { ...from, facing: facing ?? from.facing, scale: mix(from.scale, end.scale) },
    [x + mix(from.offset[0], end.offset[0]), y + mix(from.offset[1], end.offset[1]) - hop],
    isLeap ? Math.abs(1 - 2 * part) : 1,
  );
}

/**
 * Fade out what has gone and fade in what has come. A mirror that has turned swings instead.
 * @type {(pen: Pen, scene: Scene, transition: Transition, age: number) => void}
 */
function drawFades(pen, scene, { come, gone }, age) {
  const share = easeOut(phase(age, FADE_MS));
  const leaving = new Set(gone);
  const entering = come.map((piece) => {
    const { turnsFrom } = piece.look;
    const old =
      turnsFrom && gone.find(({ look, cell }) => cell === piece.cell && look.name === turnsFrom);
    return { piece, isTurning: Boolean(old && leaving.delete(old)) };
  });
  for (const piece of leaving) {
    const [x, y] = placeOf(scene, piece);
    drawPiece(pen, piece, [x, y - 0.15 * share], 1 - phase(age, FADE_MS));
  }
  for (const { piece, isTurning } of entering) {
    at(pen, placeOf(scene, piece), () => {
      if (isTurning && share < 1) pen.rotate(((share - 1) * TURN) / 4);
      drawPiece(pen, piece, [0, 0], isTurning ? 1 : share);
    });
  }
}

/**
 * Return the points from which a win or a loss bursts: those of the first of these groups that has
 * any pieces, or else the middle of the board.
 * @type {(scene: Scene, ...groups: Piece[][]) => Point[]}
 */
function burstPoints(scene, ...groups) {
  const pieces = groups.find(({ length }) => length)?.slice(0, MOST_BURSTS);
  return pieces?.map((piece) => placeOf(scene, piece)) ?? [[scene.width / 2, scene.height / 2]];
}

/** @type {(pen: Pen, scene: Scene, transition: Transition, events: Message[], share: number) => void} */
function drawEnding(pen, scene, { moving, switchedOn }, events, share) {
  const heroes = [...arrangementOf(scene).pieces.values()].filter(
    ({ look }) => look.name === "hero",
  );
  if (eventOf(events, "event.lost")) {
    for (const point of burstPoints(scene, heroes, [...moving])) flare(pen, point, DANGER, share);
  } else if (eventOf(events, "event.won")) {
    for (const point of burstPoints(scene, switchedOn, heroes, [...moving])) {
      flare(pen, point, AMBER, share);
      sparks(pen, point, "#fff1c9", share, 2.2, 16);
    }
  }
}

/**
 * Draw everything that a transition moves, `age` milliseconds after it began.
 * @type {(pen: Pen, scene: Scene, transition: Transition, events: Message[], age: number) => void}
 */
export function drawMotion(pen, scene, transition, events, age) {
  const { journeys, switchedOn, newLight } = transition;
  const arrival = Math.max(0, ...journeys.map(({ path }) => travelTime(path.length - 1)));
  drawFades(pen, scene, transition, age);
  for (const journey of journeys) drawJourney(pen, scene, journey, age);
  drawSpark(pen, scene, newLight, phase(age, SPARK_MS));
  const ringShare = phase(age, RING_MS, arrival);
  for (const piece of switchedOn.slice(0, MOST_BURSTS)) {
    ring(pen, placeOf(scene, piece), "#ffe6a8", ringShare);
    sparks(pen, placeOf(scene, piece), "#fff1c9", ringShare);
  }
  drawEnding(pen, scene, transition, events, phase(age, ENDING_MS, arrival));
}
