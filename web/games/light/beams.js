// This module draws Light's beams. A segment is one step of a beam, from a cell to its neighbour,
// as the engine traced it.

import { neighbours } from "../../board/layout.js";
import { HUES, letters, WHITE } from "../../board/looks/colours.js";
import { strokeBeam } from "../../board/looks/optics.js";
import { at, centre, glow, INK, STEPS, showsDetail, stroke } from "../../board/paint.js";

/** @import { Pen, Point } from "../../board/paint.js" */

/** @typedef {import("../../generated/light").Picture["beams"][number]} Segment */
/** @typedef {{width: number, height: number, picture: {tiles: string}}} Ground */

const TO_A_WALL = 0.5;

/**
 * Return the point that lies `share` of the way along a segment.
 * @param {Ground} ground
 * @param {Segment} segment
 * @param {number} share
 * @returns {Point}
 */
function along(ground, [cell, heading], share) {
  const [x, y] = centre(ground, cell);
  const [dx, dy] = STEPS[heading];
  return [x + dx * share, y + dy * share];
}

/**
 * Return a key for a segment. Light of the same colour that runs the opposite way has the same key.
 * @param {Ground} ground
 * @param {Segment} segment
 */
const identity = (ground, segment) => `${along(ground, segment, 0.5)} ${segment[3]}`;

/**
 * Return the segments that are not among `others`, whichever way the light runs along them.
 * @param {Ground} ground
 * @param {Segment[]} segments
 * @param {Segment[]} others
 */
export function without(ground, segments, others) {
  const known = new Set(others.map((segment) => identity(ground, segment)));
  return segments.filter((segment) => !known.has(identity(ground, segment)));
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {Segment[]} segments
 */
function addSegments(pen, ground, segments) {
  pen.beginPath();
  for (const segment of segments) {
    pen.moveTo(...along(ground, segment, 0));
    const [cell, heading] = segment;
    const ahead = ground.picture.tiles[neighbours(ground, cell)[heading]];
    pen.lineTo(...along(ground, segment, ahead === "#" ? TO_A_WALL : 1));
  }
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {Segment[]} segments
 */
export function beams(pen, ground, segments, strength = 1) {
  if (!segments.length) return;
  pen.save();
  pen.globalAlpha = strength;
  for (const colour of new Set(segments.map((segment) => segment[3]))) {
    const own = segments.filter((segment) => segment[3] === colour);
    addSegments(pen, ground, own);
    strokeBeam(pen, colour === WHITE ? undefined : HUES[colour]);
    if (colour === WHITE || !showsDetail(pen)) continue;
    for (const segment of own.filter(([, , distance]) => distance % 2 === 0)) {
      letters(pen, along(ground, segment, 0.5), colour, 0.17);
    }
  }
  pen.restore();
}

/**
 * Draw in dashes light that is not there now, such as a previewed move would bring.
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {Segment[]} segments
 */
export function ghostBeams(pen, ground, segments, colour = "#fff3d1", dashes = [0.1, 0.15]) {
  addSegments(pen, ground, segments);
  stroke(pen, `${INK}80`, 0.1, dashes);
  stroke(pen, colour, 0.055, dashes);
}

/**
 * Draw a spark that runs along newly lit segments. The beams themselves are already drawn in full.
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {Segment[]} segments
 * @param {number} share how much of the spark's run is done, from 0 to 1
 */
export function spark(pen, ground, segments, share) {
  const distances = segments.map(([, , distance]) => distance);
  const first = Math.min(...distances);
  const front = first + (Math.max(...distances) + 1 - first) * share;
  for (const segment of segments) {
    const gone = front - segment[2];
    if (gone >= 0 && gone < 1) {
      at(pen, along(ground, segment, gone), () => glow(pen, "#fff1c9", 0.42, 0.95));
    }
  }
}
