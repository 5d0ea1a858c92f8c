// This module draws a thrown decoy, the wave of a sound, and each cell's distance in steps.

import { TEAL } from "../../board/looks/colours.js";
import { decoy } from "../../board/looks/items.js";
import { at, between, centre, centredText, hump, INK, phase, stroke } from "../../board/paint.js";
import { area } from "../../board/regions.js";
import { shape } from "../../board/shapes.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { Sounded } from "../../generated/stealth" */

/** @typedef {Sounded["wave"]} Wave */

const FLIGHT_MS = 200;
const SPREAD_MS = 450;
const FADE_MS = 380;
export const THROW_MS = FLIGHT_MS + SPREAD_MS + FADE_MS;

/** @param {Wave} wave */
export const reachOf = (wave) => Math.max(1, ...wave.map(([, steps]) => steps));

/**
 * Tint each cell that a sound reaches, with the opacity that `strength` gives for its distance.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Wave} wave
 * @param {(steps: number) => number} strength
 */
export function shade(pen, size, wave, strength) {
  pen.save();
  for (const [cell, steps] of wave.filter((each) => strength(each[1]) > 0)) {
    pen.globalAlpha = strength(steps);
    shape(pen, area(size, [cell]), TEAL);
  }
  pen.restore();
}

/**
 * Return a function from a cell's distance to its tint's opacity, which falls as far as `reach`.
 * @type {(reach: number) => (steps: number) => number}
 */
export const fading = (reach) => (steps) => 0.42 - (0.27 * steps) / reach;

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {Wave} wave
 */
export function numbers(pen, size, wave, colour = "#a5f5e9") {
  for (const [cell, steps] of wave) {
    const [x, y] = centre(size, cell);
    at(pen, [x - (steps > 9 ? 0.24 : 0.32), y - 0.29], () =>
      centredText(pen, steps, 0.27, colour, INK),
    );
  }
}

/**
 * Return where a thrown decoy is, `share` of the way through its flight.
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 * @param {number} share
 * @returns {[number, number]}
 */
function inFlight(size, from, to, share) {
  const [x, y] = between(size, from, to, share);
  const lift = hump(share) * 0.42;
  // The flight curves up or to the left, except where that would take it off the board.
  const [fromX, fromY] = centre(size, from);
  if (from % size.width === to % size.width) return [x + (fromX < 1 ? lift : -lift), y];
  return [x, y + (Math.min(fromY, centre(size, to)[1]) < 1 ? lift : -lift)];
}

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 */
export function arc(pen, size, from, to) {
  pen.beginPath();
  for (let step = 3; step <= 18; step++) pen.lineTo(...inFlight(size, from, to, step / 20));
  stroke(pen, "#ffffff", 0.045, [0.06, 0.12]);
  at(pen, centre(size, to), () => decoy(pen));
}

/**
 * Animate a sound that has just been made: any decoy flies, and the sound spreads ring by ring.
 * @param {Pen} pen
 * @param {Size} size
 * @param {number} from
 * @param {Sounded} sound
 * @param {number} age
 */
export function ripple(pen, size, from, { key, source, wave }, age) {
  const flight = key === "stealth.event.thrown" ? FLIGHT_MS : 0;
  const reach = reachOf(wave);
  shade(pen, size, wave, (steps) => {
    const delay = flight + (steps * SPREAD_MS) / reach;
    return age < delay ? 0 : 0.5 * (1 - phase(age, FADE_MS, delay));
  });
  if (age < flight) at(pen, inFlight(size, from, source, age / flight), () => decoy(pen));
}
