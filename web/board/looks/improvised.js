// This module draws a figure for any name that the catalogue lacks: an emoji, a short text on a
// tile, or a token. `engine/masume/core/looks.py` reads such names in the same way, for notebooks.
import { at, centredText, INK } from "../paint.js";
import { curve, edged, shadow, shape } from "../shapes.js";

/** @import { Pen } from "../paint.js" */

const TOKEN_SHAPES = [
  "M-.34 0a.34 .34 0 1 0 .68 0a.34 .34 0 1 0-.68 0",
  "M-.29-.29h.58v.58h-.58Z",
  "M0-.39L.39 0L0 .37L-.39 0Z",
  "M-.19-.32h.38L.37 0L.19 .32h-.38L-.37 0Z",
  "M-.31-.31h.62V0Q.31 .25 0 .37Q-.31 .25-.31 0Z",
  "M0-.38L.37-.1L.23 .32h-.46L-.37-.1Z",
];

/**
 * Return whether a name is shown as it is written: it has at most two characters, or it is short
 * and has no letters, as an emoji or a number has none.
 * @param {string} name
 */
function isShortText(name) {
  const { length } = [...name];
  return length <= 2 || (length <= 12 && !/\p{L}/u.test(name));
}

/**
 * Draw text at the origin, smaller than `size` if it would otherwise be wider than `room`.
 * @type {(pen: Pen, text: string, size: number, room: number, colour: string, edge?: string) => void}
 */
export function fittedText(pen, text, size, room, colour, edge) {
  pen.font = "700 100px Inter, system-ui, sans-serif";
  const width = pen.measureText(text).width / 100;
  centredText(pen, text, Math.min(size, room / width), colour, edge);
}

/**
 * Draw a playing piece with a lower edge that shows its thickness.
 * @type {(pen: Pen, outline: string, top: string, side: string) => void}
 */
function counter(pen, outline, top, side) {
  shadow(pen, 0.33);
  at(pen, [0, 0.03], () => edged(pen, outline, side));
  pen.translate(0, -0.04);
  curve(pen, outline, `${INK}cc`, 0.04);
  shape(pen, outline, top);
}

/**
 * Draw a token with a name's initial, in a shape and a colour that depend only on the name.
 * @type {(pen: Pen, name: string) => void}
 */
function token(pen, name) {
  const characters = [...name];
  const hash = characters.reduce((sum, each) => (31 * sum + (each.codePointAt(0) ?? 0)) % 65521, 0);
  const hue = (137 * hash) % 360;
  const outline = TOKEN_SHAPES[hash % TOKEN_SHAPES.length];
  counter(pen, outline, `hsl(${hue} 80% 74%)`, `hsl(${hue} 50% 38%)`);
  fittedText(pen, characters[0].toUpperCase(), 0.4, 0.42, INK);
}

/**
 * Draw, round the origin, the figure for a name that is not a stock look.
 * @type {(pen: Pen, name: string) => void}
 */
export function improvisedFigure(pen, name) {
  if (!isShortText(name)) return token(pen, name);
  // An emoji that has no picture of its own on this device is drawn in white, like any text.
  if (/\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(name))
    return fittedText(pen, name, 0.68, 0.9, "#ffffff");
  counter(
    pen,
    "M-.3-.37h.6q.08 0 .08 .08v.6q0 .08-.08 .08h-.6q-.08 0-.08-.08v-.6q0-.08 .08-.08",
    "#fff0d0",
    "#a8864a",
  );
  fittedText(pen, name, 0.46, 0.62, "#2b2138");
}
