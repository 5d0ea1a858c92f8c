// This module works out what a move did to the pieces: which travelled, which came, and which went.
import { arrangementOf, cellsIn, headingBetween, itemsOf, pieceKey } from "./arrangement.js";
import { newSteps } from "./beams.js";

/** @import { Message } from "../../types" */
/** @import { Piece } from "./arrangement.js" */
/** @import { Motion } from "../../generated/frame" */
/** @import { Scene } from "./view.js" */

/**
 * A journey is one piece's way across the board. `from` is the piece as it stood before the move,
 * and `to` as it stands after it. A piece that was taken off the board on arrival has no `to`.
 * @typedef {{path: number[], from: Piece, to: Piece | undefined}} Journey
 */
/**
 * @typedef {object} Transition
 * @property {Journey[]} journeys
 * @property {Piece[]} come the pieces that have appeared, other than by a journey
 * @property {Piece[]} gone the pieces that have vanished, other than by a journey
 * @property {Set<Piece>} moving the new scene's pieces that are in `come` or end a journey
 * @property {Piece[]} switchedOn the new scene's pieces that are on, and were not on there before
 * @property {[number, number][]} newLight the steps that beams have begun to take
 */

const MOST_MOTIONS = 4096;

/**
 * Return the well-formed motions that some events list.
 * @param {Message[]} events
 * @returns {Motion[]}
 */
export const motionsIn = (events) =>
  events
    .flatMap(({ motions }) => itemsOf(/** @type {Motion[]} */ (motions), MOST_MOTIONS))
    .filter((motion) => typeof motion?.look === "string" && Array.isArray(motion.path));

/**
 * Return the journeys that some events tell of. A motion that begins where an earlier one of the
 * same look ended is part of the same journey, unless another such piece stood there all along.
 * @type {(before: Scene, scene: Scene, events: Message[]) => Journey[]}
 */
function toldJourneys(before, scene, events) {
  const [unmoved, now] = [new Map(arrangementOf(before).pieces), arrangementOf(scene).pieces];
  /** @type {Journey[]} */
  const journeys = [];
  /** @type {Map<string, Journey>} */
  const byEnd = new Map();
  for (const motion of motionsIn(events)) {
    const path = cellsIn(scene, motion.path);
    if (path.length < 2) continue;
    const [start, end] = [path[0], path[path.length - 1]].map((cell) =>
      pieceKey(motion.look, cell),
    );
    const from = unmoved.get(start) ?? (byEnd.has(start) ? undefined : now.get(end));
    const journey = from ? { path: [path[0]], from, to: undefined } : byEnd.get(start);
    if (!journey) continue;
    if (from) journeys.push(journey);
    else byEnd.delete(start);
    unmoved.delete(start);
    journey.path.push(...path.slice(1));
    journey.to = now.get(end);
    byEnd.set(end, journey);
  }
  return journeys;
}

/**
 * Return the journeys that are plain to see although no event tells of them, as after Undo: one
 * piece of a look has gone, and one has come.
 * @type {(gone: Piece[], come: Piece[]) => Journey[]}
 */
function evidentJourneys(gone, come) {
  return come.flatMap((to) => {
    if (!to.look.travels) return [];
    /** @param {Piece[]} pieces */
    const alike = (pieces) => pieces.filter(({ look }) => look.name === to.look.name);
    const [from, another] = alike(gone);
    const isEvident = from && !another && alike(come).length === 1;
    return isEvident ? [{ path: [from.cell, to.cell], from, to }] : [];
  });
}

/** @param {Piece} piece */
const keyOf = ({ look, cell }) => pieceKey(look.name, cell);

/**
 * Return what changed from one scene to the next.
 * @type {(before: Scene, scene: Scene, events: Message[]) => Transition}
 */
export function transitionBetween(before, scene, events) {
  const [was, now] = [arrangementOf(before).pieces, arrangementOf(scene).pieces];
  const told = toldJourneys(before, scene, events);
  /**
   * Return the pieces of one scene that the other lacks, and that made none of these journeys.
   * @type {(own: typeof now, other: typeof now, journeys: Journey[]) => Piece[]}
   */
  function onlyIn(own, other, journeys) {
    const travellers = new Set(journeys.flatMap(({ from, to }) => [from, to]));
    return [...own.values()].filter((each) => !other.has(keyOf(each)) && !travellers.has(each));
  }
  const journeys = [...told, ...evidentJourneys(onlyIn(was, now, told), onlyIn(now, was, told))];
  const come = onlyIn(now, was, journeys);
  return {
    journeys: journeys.sort((one, other) => one.from.look.rank - other.from.look.rank),
    come,
    gone: onlyIn(was, now, journeys),
    moving: new Set([...come, ...journeys.flatMap(({ to }) => to ?? [])]),
    switchedOn: [...now.values()].filter((each) => each.isOn && !was.get(keyOf(each))?.isOn),
    newLight: newSteps(scene, before),
  };
}

/**
 * Turn each piece that faces its move the way that it last moved. A `Drawing` does not say which
 * way a piece faces, so the view carries that from each scene to the next.
 * @type {(before: Scene, scene: Scene, journeys: Journey[]) => void}
 */
function passOnFacings(before, scene, journeys) {
  const was = arrangementOf(before).pieces;
  for (const [key, piece] of arrangementOf(scene).pieces) {
    if (piece.look.faces === "its move") piece.facing = was.get(key)?.facing;
  }
  for (const { path, from, to } of journeys) {
    if (to?.look.faces !== "its move") continue;
    to.facing = headingBetween(scene, path[path.length - 2], to.cell) ?? from.facing;
  }
}

/** @type {WeakMap<Scene, {events: Message[], transition: Transition}>} */
const cache = new WeakMap();

/**
 * Return the transition of the move that is being animated, if there is one. It is worked out once.
 * @param {Pick<import("./view.js").StillFrame, "scene" | "change">} frame
 */
export function transitionIn({ scene, change }) {
  if (change?.before.width !== scene.width || change.before.height !== scene.height) return;
  const known = cache.get(scene);
  if (known?.events === change.events) return known.transition;
  const transition = transitionBetween(change.before, scene, change.events);
  passOnFacings(change.before, scene, transition.journeys);
  cache.set(scene, { events: change.events, transition });
  return transition;
}
