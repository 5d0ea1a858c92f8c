// This module draws people and animals, each round the origin.
import { sprite } from "../layer.js";
import {
  at,
  box,
  centredText,
  DANGER,
  face,
  fill,
  glow,
  INK,
  path,
  STEPS,
  scaled,
  stroke,
} from "../paint.js";
import { curve, disc, edged, gradient, line, oval, polygon, shape, slab } from "../shapes.js";

/** @import { Pen } from "../paint.js" */

/**
 * Draw the hero, a hooded thief.
 * @param {Pen} pen
 * @param {number} [facing] the heading to look towards; without one the thief looks at the player
 */
export const hero = (pen, facing) =>
  sprite(pen, `hero ${facing}`, (own) => {
    const [dx, dy] = facing === undefined ? [0, 0] : STEPS[facing];
    // The scarf trails behind, so a thief who faces east is the mirror image of one who faces west.
    if (dx > 0) own.scale(-1, 1);
    const [faceX, faceY] = [-0.05 * Math.abs(dx), 0.04 * dy];
    edged(own, "M.08-.02Q.32-.14 .44 .02Q.3 0 .1 .1", "#f4f0e2");
    for (const x of [-0.14, 0.04]) slab(own, [x, 0.24, 0.1, 0.13], "#0f2e36", 0.04);
    const cloak = gradient(own, [-0.3, 0], [0.3, 0], "#4fd0bd", "#1f8f88");
    edged(own, "M-.27 .29Q-.22 0-.12-.04H.12Q.22 0 .27 .29Q0 .37-.27 .29", cloak);
    edged(own, "M-.23-.1Q-.26-.36 .05-.45Q.24-.32 .23-.1Q.2 .06 0 .06Q-.2 .06-.23-.1", "#74ead8");
    oval(own, faceX, faceY - 0.13, 0.165, 0.11, "#0c1c2a");
    for (const x of [-0.06, 0.07])
      oval(own, x + 1.5 * faceX, 1.5 * faceY - 0.135, 0.03, 0.04, "#ffffff");
    line(own, [-0.15, 0.05, 0, 0.09, 0.15, 0.05], "#f4f0e2", 0.06);
  });

/**
 * Begin the path of the wedge that shows which way a guard faces.
 * @param {Pen} pen
 * @param {number} facing
 */
export function nose(pen, facing) {
  pen.save();
  face(pen, facing);
  path(pen, [0.37, -0.09, 0.48, 0, 0.37, 0.09]);
  pen.restore();
}

/**
 * Draw a guard: a paper lantern with one eye, which looks the way that it faces.
 * @param {Pen} pen
 * @param {number} facing
 */
export const guard = (pen, facing) =>
  sprite(pen, `guard ${facing}`, (own) => {
    const [dx, dy] = STEPS[facing];
    curve(own, "M-.08 .2L-.11 .34M.08 .2L.11 .34", "#2a1418", 0.06);
    const paper = own.createRadialGradient(0, -0.04, 0.02, 0, -0.04, 0.33);
    paper.addColorStop(0, "#ffc67e");
    paper.addColorStop(1, "#e0432f");
    box(own, [-0.26, -0.3, 0.52, 0.52], 0.22);
    stroke(own, "#2a1418", 0.04);
    fill(own, paper);
    curve(
      own,
      "M-.21-.19Q0-.14 .21-.19M-.25-.08Q0-.03 .25-.08M-.25 .03Q0 .08 .25 .03M-.19 .13Q0 .18 .19 .13",
      "#78140a50",
      0.015,
    );
    for (const y of [-0.35, 0.19]) slab(own, [-0.14, y, 0.28, 0.07], "#2a1418", 0.02);
    oval(own, dx * 0.1, dy * 0.07 - 0.04, 0.13, 0.12, "#fffaf0");
    disc(own, dx * 0.15, dy * 0.12 - 0.04, 0.062, "#2a1418");
    nose(own, facing);
    stroke(own, "#2a1418", 0.04);
    fill(own, "#ffe3c0");
  });

/**
 * Draw a guard who is asleep: his lantern is out and his eye is shut.
 * @param {Pen} pen
 */
export const sleeper = (pen) =>
  sprite(pen, "sleeper", (own) => {
    box(own, [-0.27, -0.22, 0.54, 0.5], 0.22);
    stroke(own, "#2a1418", 0.05);
    fill(own, "#b5626a");
    for (const y of [-0.28, 0.25]) slab(own, [-0.14, y, 0.28, 0.07], "#2a1418", 0.02);
    curve(own, "M-.13 0Q0 .13 .13 0", "#fffaf0", 0.045);
    at(own, [0.27, -0.24], () => centredText(own, "z", 0.3, "#ffffff", INK));
    at(own, [0.41, -0.38], () => centredText(own, "z", 0.2, "#ffffff", INK));
  });

/**
 * Draw a sleeping sea bird, or a woken one that lifts its head and cries out.
 * @type {(pen: Pen, isWoken: boolean) => void}
 */
export function bird(pen, isWoken) {
  if (isWoken) glow(pen, DANGER, 0.6, 0.7);
  oval(pen, 0.02, 0.23, 0.34, 0.09, "#a0ccff30");
  edged(pen, "M-.25 .12Q-.22-.09 0-.07Q.18-.07 .38-.06Q.26 .25 0 .25Q-.21 .25-.25 .12", "#e6ecf8");
  shape(
    pen,
    isWoken ? "M-.04 .07Q.06-.3 .36-.26Q.3 .08-.04 .07" : "M-.06 .05Q.12-.05 .32 0Q.14 .2-.06 .05",
    "#8d9dbe",
  );
  if (isWoken) slab(pen, [-0.23, -0.2, 0.13, 0.26], "#e6ecf8", 0.05);
  at(pen, [-0.17, isWoken ? -0.24 : -0.07], () => {
    disc(pen, 0, 0, 0.115, "#f6f9ff");
    polygon(pen, [-0.1, -0.02, -0.22, isWoken ? -0.05 : 0.05, -0.08, 0.06], "#f2b04a");
    if (isWoken) disc(pen, -0.015, -0.015, 0.03, INK);
    else curve(pen, "M-.055-.01Q-.02 .03 .025-.01", INK, 0.022);
  });
  if (isWoken) return at(pen, [0.08, -0.34], () => centredText(pen, "!", 0.32, DANGER, INK));
  at(pen, [0.1, -0.23], () => centredText(pen, "z", 0.2, "#c9d6f2"));
  at(pen, [0.25, -0.34], () => centredText(pen, "z", 0.15, "#c9d6f2"));
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius the radius of its glow
 */
export function firefly(pen, x, y, radius) {
  /** @param {Pen} own */
  function paint(own) {
    glow(own, "#dcff78", 1, 0.9);
    disc(own, 0, 0, 0.2, "#fbffe0");
  }
  scaled(pen, [x, y], radius, () => sprite(pen, "firefly", paint, 1));
}
