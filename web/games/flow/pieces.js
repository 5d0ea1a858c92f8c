// Flow's figures, each drawn about the origin.
import { sprite } from "../../board/layer.js";
import {
  at,
  box,
  centredText,
  circle,
  DANGER,
  fill,
  glow,
  INK,
  STEPS,
  scaled,
  stroke,
} from "../../board/paint.js";
import { curve, disc, edged, shadow, shape, slab, within } from "../../board/shapes.js";

/** @import { Pen, Point } from "../../board/paint.js" */

export const SKY = "#7db8ff";
export const SPARK = "#eaffa8";
/** @type {Record<string, string | undefined>} */
export const GATE_COLOURS = { A: "#74c4ff", B: "#ff9ec4", C: "#ffcc66", D: "#cfa0ff" };

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius of its glow
 */
export function firefly(pen, x, y, radius) {
  /** @param {Pen} own */
  function paint(own) {
    glow(own, "#dcff78", 1, 0.9);
    disc(own, 0, 0, 0.2, "#fbffe0");
  }
  scaled(pen, [x, y], radius, () => sprite(pen, "firefly", paint, 1));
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
 * Bamboo.
 * @param {Pen} pen
 */
export function fence(pen) {
  shadow(pen, 0.42);
  for (const x of [-0.3, -0.1, 0.1, 0.3]) {
    box(pen, [x - 0.06, -0.33 + Math.abs(x) / 6, 0.12, 0.67 - Math.abs(x) / 6], 0.05);
    stroke(pen, INK, 0.04);
    fill(pen, "#e6cf86");
  }
  curve(pen, "M-.43-.12H.43M-.43 .15H.43", "#9a7238", 0.065);
}

/**
 * A hut with the number of its fireflies, and on its roof the letter of their gate.
 * @param {Pen} pen
 * @param {string} count
 * @param {string} owner
 */
export function home(pen, count, owner) {
  const colour = GATE_COLOURS[owner];
  shadow(pen, 0.36);
  if (colour) at(pen, [0, 0.12], () => glow(pen, "#ffd278", 0.62, 0.35));
  edged(pen, "M-.27-.06H.27V.37H-.27Z", colour ? "#ffeab8" : "#c3cadd");
  edged(pen, "M-.43-.02Q-.26-.12-.18-.37H.18Q.26-.12 .43-.02Z", colour ?? "#7f8bab");
  slab(pen, [-0.22, -0.42, 0.44, 0.06], "#1c2238", 0.03);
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

const LANTERN = "M-.12-.38H.12Q.41-.36 .41 0T.12 .38H-.12Q-.41 .36-.41 0T-.12-.38";

/**
 * A gate is a lantern that fills to its quota, and then is ticked. With too many, its rim is dashed.
 * @param {Pen} pen
 * @param {{letter: string, count: number, quota: number}} gate
 * @param {number} level the count that it has filled to so far
 */
export function lantern(pen, { letter, count, quota }, level) {
  const met = count === quota;
  edged(pen, LANTERN, GATE_COLOURS[letter] ?? SKY);
  const empty = met ? 0 : 0.76 * Math.max(0, 1 - level / (quota || 1));
  if (empty) within(pen, LANTERN, () => slab(pen, [-0.5, -0.38, 1, empty], `${INK}a6`));
  if (count > quota) {
    curve(pen, LANTERN, INK, 0.1);
    curve(pen, LANTERN, DANGER, 0.07, [0.06, 0.13]);
  } else curve(pen, LANTERN, met ? "#ffffff" : (GATE_COLOURS[letter] ?? SKY), 0.04);
  shape(pen, "M-.17-.46h.34v.1h-.34ZM-.17 .36h.34v.1h-.34Z", "#1c2238");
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
