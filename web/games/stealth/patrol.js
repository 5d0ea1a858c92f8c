// This module draws the guards, their routes, and where they will stand next.

import { guard, sleeper } from "../../board/looks/creatures.js";
import { decoy } from "../../board/looks/items.js";
import {
  at,
  between,
  centre,
  centredText,
  circle,
  fill,
  hump,
  INK,
  pointer,
  STEPS,
  scaled,
  stroke,
  TURN,
  trail,
} from "../../board/paint.js";
import { shadow } from "../../board/shapes.js";
import { badge, CORAL, footfall, GOLD, ghost, numberTag } from "./marks.js";

/** @import { Pen, Size } from "../../board/paint.js" */
/** @import { GuardPicture as Guard } from "../../generated/stealth" */

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {number[]} cells
 * @param {string} colour
 */
export function walk(pen, size, cells, colour) {
  trail(pen, size, cells);
  stroke(pen, `${INK}80`, 0.1, [0.13, 0.13]);
  stroke(pen, colour, 0.06, [0.13, 0.13]);
}

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {Guard[]} guards
 */
export function routes(pen, size, guards) {
  for (const { route, post, at: cell, path, target, followsStep } of guards) {
    // The route is drawn as single dots, because a dashed line would fill in its own gaps where the
    // route doubles back.
    pen.beginPath();
    route.forEach((to, index) => {
      for (const share of to === route.at(index - 1) ? [] : [0.25, 0.5, 0.75, 1]) {
        const radius = share === 1 ? 0.06 : 0.032;
        const [x, y] = between(size, route.at(index - 1) ?? to, to, share);
        pen.moveTo(x + radius, y);
        pen.arc(x, y, radius, 0, TURN);
      }
    });
    stroke(pen, `${INK}80`, 0.03);
    fill(pen, "#ffb09c");
    if (cell !== post) {
      circle(pen, 0.17, ...centre(size, post));
      stroke(pen, CORAL, 0.04);
    }
    walk(pen, size, path, target === null ? "#d5defaaa" : `${GOLD}cc`);
    if (target === null) continue;
    at(pen, centre(size, target), () => (followsStep ? footfall(pen) : decoy(pen)));
  }
}

/**
 * Draw a pointer for each place where a guard will turn on the spot. For a patrolling guard, it
 * shows in how many turns that happens.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Guard[]} guards
 */
export function glances(pen, size, guards) {
  for (const { mode, looks, at: standing, facing: now } of guards) {
    const patrolling = mode === "patrol";
    for (const [cell, facing, turns] of looks) {
      if (patrolling && cell === standing && facing === now) continue;
      const [[x, y], [dx, dy]] = [centre(size, cell), STEPS[facing]];
      const offBoard = Math.min(x + dx, y + dy, size.width - x - dx, size.height - y - dy) < 0;
      const out = offBoard ? 0.33 : 0.66;
      at(pen, [x + dx * out, y + dy * out], () => {
        pointer(pen, facing, 0.14, "#ffb3a9");
        if (patrolling) centredText(pen, turns, 0.21, INK);
      });
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Size} size
 * @param {Guard[]} guards
 * @param {{at: number, facing: number}[]} coming
 */
export function ghosts(pen, size, guards, coming) {
  coming.forEach((then, index) => {
    const moved = then.at !== guards[index].at;
    if (moved || then.facing !== guards[index].facing) {
      at(pen, centre(size, then.at), () => ghost(pen, then.facing, moved));
    }
  });
}

/**
 * Draw the guards on their way from where they stood before to where they stand now.
 * @param {Pen} pen
 * @param {Size} size
 * @param {{guards: Guard[], caughtBy: number | null}} now
 * @param {Guard[]} before
 * @param {number} share how much of that step is done, from 0 to 1
 */
export function drawGuards(pen, size, { guards, caughtBy }, before, share) {
  guards.forEach(({ at: cell, facing, mode, listening }, index) => {
    const [x, y] = between(size, before[index].at, cell, share);
    const sharing = guards.filter((other) => other.at === cell);
    const place = sharing.indexOf(guards[index]) - (sharing.length - 1) / 2;
    at(pen, [x + (place * 0.8) / sharing.length, y + (place * 0.5) / sharing.length], () => {
      if (sharing.length > 1) pen.scale(0.7, 0.7);
      const was = before[index];
      shadow(pen, 0.26);
      if (was.at !== cell || was.facing !== facing) pen.translate(0, -0.08 * hump(share));
      if (mode === "asleep") {
        sleeper(pen);
        ghost(pen, facing, false);
      } else guard(pen, facing);
      scaled(pen, [0, 0], was.mode === mode ? 1 : 1 + 0.35 * hump(share), () =>
        badge(pen, index === caughtBy ? "caught" : mode, listening),
      );
      if (guards.length > 1) numberTag(pen, index + 1);
    });
  });
}
