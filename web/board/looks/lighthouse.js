// This module draws the lighthouse, which is both a beacon on a board and the harbour's landmark.

import { at, fill, glow, hump, moreContrast, path, TURN } from "../paint.js";
import { blended, edged, gradient, slab, within } from "../shapes.js";
import { AMBER } from "./colours.js";

/** @import { Pen } from "../paint.js" */

const TOWER = "M-.17 .25L-.1-.15H.1L.17 .25Q0 .31-.17 .25";
const LAMP = /** @type {[number, number]} */ ([0, -0.24]);

/**
 * Draw two opposite rays from a lighthouse's lamp.
 * @type {(pen: Pen, length: number, angle: number) => void}
 */
function rays(pen, length, angle) {
  at(pen, LAMP, () => {
    pen.rotate(angle);
    const spread = 0.2 * length;
    path(pen, [0, 0, length, -spread, length, spread, 0, 0, -length, -spread, -length, spread]);
    const clear = `${AMBER}00`;
    blended(pen, "lighter", () =>
      fill(pen, gradient(pen, [-length, 0], [length, 0], clear, "#ffdc90b0", clear)),
    );
  });
}

/**
 * Draw a lighthouse. A lit one has rays, so that colour is not the only sign.
 * @param {Pen} pen
 * @param {boolean} lit
 */
export function lighthouse(pen, lit) {
  if (lit) {
    at(pen, LAMP, () => glow(pen, AMBER, 1, 0.55));
    rays(pen, 0.85, 0);
  }
  const unlit = moreContrast.matches ? "#c3cde6" : "#929fbd";
  edged(pen, TOWER, lit ? "#fff4e0" : unlit);
  within(pen, TOWER, () => {
    for (const y of [-0.06, 0.11]) slab(pen, [-0.2, y, 0.4, 0.085], lit ? "#e8533c" : "#85505c");
    slab(pen, [0.04, -0.2, 0.2, 0.6], "#14193c40");
  });
  edged(pen, "M-.075-.31H.075V-.16H-.075Z", lit ? "#fffbe0" : "#1b2440");
  slab(pen, [-0.15, -0.18, 0.3, 0.045], lit ? "#2c3550" : "#68739a", 0.02);
  edged(pen, "M-.13-.3L0-.44L.13-.3Z", lit ? "#e8533c" : "#7c88ae");
}

/**
 * Draw the long rays that sweep round a lighthouse after a win.
 * @param {Pen} pen
 * @param {number} share how much of the sweep is done, from 0 to 1
 */
export function sweep(pen, share) {
  pen.globalAlpha = hump(share);
  rays(pen, 2.4, (share * TURN) / 2);
}
