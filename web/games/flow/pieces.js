// This module draws Flow's huts and gates with their numbers, and its arrows and badges.
import { hut } from "../../board/looks/buildings.js";
import { paperLantern } from "../../board/looks/lanterns.js";
import {
  at,
  box,
  centredText,
  circle,
  DANGER,
  fill,
  INK,
  STEPS,
  stroke,
} from "../../board/paint.js";
import { curve } from "../../board/shapes.js";

/** @import { Pen, Point } from "../../board/paint.js" */

export const SKY = "#7db8ff";
export const SPARK = "#eaffa8";
/** @type {Record<string, string | undefined>} */
export const GATE_COLOURS = { A: "#74c4ff", B: "#ff9ec4", C: "#ffcc66", D: "#cfa0ff" };

/**
 * Add to the pen's path the arrow that shows which way fireflies leave a cell.
 * @param {Pen} pen
 * @param {Point} point
 * @param {number} heading from 0 to 3, or 4 for no arrow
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
 * Draw a hut with the number of its fireflies, and on its roof the letter of the gate that they go
 * to.
 * @param {Pen} pen
 * @param {string} count
 * @param {string} owner
 */
export function home(pen, count, owner) {
  const colour = GATE_COLOURS[owner];
  hut(pen, colour);
  at(pen, [0, 0.18], () => centredText(pen, count, 0.38, "#2b2138"));
  if (colour) at(pen, [0, -0.18], () => centredText(pen, owner, 0.22, INK));
  else at(pen, [0.31, -0.3], () => badge(pen, "?", DANGER));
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
 * Draw a gate as a lantern that fills as fireflies come. It has a tick when its quota is met
 * exactly, and a dashed red rim when it has too many.
 * @param {Pen} pen
 * @param {{letter: string, count: number, quota: number}} gate
 * @param {number} level the count that it has filled to so far
 */
export function lantern(pen, { letter, count, quota }, level) {
  const met = count === quota;
  const paper = GATE_COLOURS[letter] ?? SKY;
  const darkShare = met ? 0 : Math.max(0, 1 - level / (quota || 1));
  paperLantern(pen, paper, darkShare, (outline) => {
    if (count <= quota) return curve(pen, outline, met ? "#ffffff" : paper, 0.04);
    curve(pen, outline, INK, 0.1);
    curve(pen, outline, DANGER, 0.07, [0.06, 0.13]);
  });
  const [colour, edge] = count >= quota ? [INK] : ["#ffffff", INK];
  const reading = `${count}/${quota}`;
  at(pen, [0, -0.16], () => centredText(pen, letter, 0.3, colour, edge));
  at(pen, [0, 0.13], () =>
    centredText(pen, reading, Math.min(0.28, 1.12 / reading.length), colour, edge),
  );
  if (!met) return;
  circle(pen, 0.13, 0.34, 0.33);
  stroke(pen, INK, 0.04);
  fill(pen, "#ffffff");
  curve(pen, "M.28 .33L.325 .38L.4 .28", INK, 0.04);
}
