// Flow's figures, each drawn about the origin.
import {
  at,
  box,
  centredText,
  circle,
  DANGER,
  fill,
  glow,
  INK,
  path,
  STEPS,
  stroke,
  TURN,
  wall,
} from "../../board/paint.js";

/** @import { Pen, Point } from "../../board/paint.js" */

export const SKY = "#7db8ff";
export const SPARK = "#ffeaa3";
export const PEAT = "#54402f";
/** @type {Record<string, string | undefined>} */
export const GATE_COLOURS = { A: "#5fd0f5", B: "#ff9ec4", C: "#a3e27c", D: "#cfa0ff" };

/** @type {HTMLCanvasElement | undefined} */
let sprite;

/** A firefly's glow is made once, since there may be thousands to draw at every frame. */
function fireflySprite() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.translate(32, 32);
  glow(pen, "#ffd76a", 32, 0.85);
  circle(pen, 8);
  fill(pen, "#fffbe8");
  return canvas;
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius of its glow
 */
export function firefly(pen, x, y, radius) {
  sprite ??= fireflySprite();
  pen.drawImage(sprite, x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * Add a field's arrow to the path.
 * @param {Pen} pen
 * @param {Point} point
 * @param {number} heading 4 is no arrow
 * @param {number} size
 */
export function chevron(pen, [x, y], heading, size) {
  if (heading >= STEPS.length) return;
  const [dx, dy] = STEPS[heading].map((step) => step * size);
  pen.moveTo(x - dx / 2 - dy, y - dy / 2 + dx);
  pen.lineTo(x + dx / 2, y + dy / 2);
  pen.lineTo(x - dx / 2 + dy, y - dy / 2 - dx);
}

/**
 * Add mud's ripples to the path.
 * @param {Pen} pen
 * @param {Point} point
 */
export function ripples(pen, [x, y]) {
  for (const level of [y - 0.27, y + 0.27]) {
    pen.moveTo(x - 0.3, level);
    pen.bezierCurveTo(x - 0.1, level - 0.2, x + 0.1, level + 0.2, x + 0.3, level);
  }
}

/**
 * Paler than the shared wall, to stand clear of the coloured ground.
 * @param {Pen} pen
 */
export function stone(pen) {
  wall(pen);
  fill(pen, "#c8d0e02e");
}

/** @param {Pen} pen */
export function fence(pen) {
  for (const y of [-0.1, 0.16]) {
    box(pen, [-0.44, y, 0.88, 0.09], 0.03);
    fill(pen, "#a97a48");
  }
  for (const x of [-0.27, 0, 0.27]) {
    path(pen, [x - 0.08, 0.38, x - 0.08, -0.25, x, -0.39, x + 0.08, -0.25, x + 0.08, 0.38]);
    stroke(pen, INK, 0.05);
    fill(pen, "#f0c88f");
  }
}

/**
 * A hut with the number of its fireflies.
 * @param {Pen} pen
 * @param {string} count
 * @param {string | undefined} colour its gate's, if it has one
 */
export function home(pen, count, colour) {
  path(pen, [-0.27, 0.3, -0.27, -0.07, 0, -0.34, 0.27, -0.07, 0.27, 0.3]);
  stroke(pen, INK, 0.13);
  fill(pen, colour ? SPARK : "#c3cadd");
  path(pen, [-0.35, -0.03, 0, -0.37, 0.35, -0.03], false);
  stroke(pen, INK, 0.15);
  stroke(pen, colour ?? "#7f8bab", 0.09);
  at(pen, [0, 0.07], () => centredText(pen, count, 0.42, INK));
  if (!colour) at(pen, [0.31, -0.3], () => badge(pen, "?", DANGER));
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {string} colour
 */
export function badge(pen, text, colour) {
  const half = 0.09 + 0.06 * text.length;
  box(pen, [-half, -0.15, 2 * half, 0.3], 0.15);
  stroke(pen, INK, 0.05);
  fill(pen, colour);
  centredText(pen, text, 0.23, INK);
}

/**
 * A gate is a dial that fills to its quota and turns solid. Any excess goes round again, dashed.
 * @param {Pen} pen
 * @param {{letter: string, count: number, quota: number}} gate
 * @param {number} needle the count that the dial has swung to so far
 */
export function dial(pen, { letter, count, quota }, needle) {
  const colour = GATE_COLOURS[letter] ?? SKY;
  const met = count === quota;
  /** @param {number} share */
  const arc = (share) => {
    pen.beginPath();
    pen.arc(0, 0, 0.42, -TURN / 4, TURN * (Math.min(1, share) - 0.25));
  };
  glow(pen, colour, 0.95, met ? 0.7 : 0.25);
  circle(pen, 0.42);
  stroke(pen, INK, 0.14);
  fill(pen, met ? colour : INK);
  stroke(pen, met ? "#ffffff" : `${colour}50`, 0.07);
  if (!met && needle > 0) {
    arc(needle / quota);
    stroke(pen, colour, 0.07);
  }
  if (!met && needle > quota) {
    arc(needle / quota - 1);
    stroke(pen, INK, 0.1);
    stroke(pen, DANGER, 0.085, [0.02, 0.11]);
  }
  const reading = `${count}/${quota}`;
  at(pen, [0, -0.15], () => centredText(pen, letter, 0.33, met ? INK : colour));
  const size = Math.min(0.27, 1.12 / reading.length);
  at(pen, [0, 0.14], () => centredText(pen, reading, size, met ? INK : "#ffffff"));
}
