// This module has the canvas drawing helpers that all views share. One unit is one cell, and a
// "pen" is a canvas's 2D context.
import { centre, extent, outline } from "./layout.js";

export { centre };

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./layout.js").Size} Size */
/** @typedef {import("./layout.js").Point} Point */

export const TURN = 2 * Math.PI;
export const INK = "#0a1020";
export const DANGER = "#ff6b6b";
/** These are the x and y of one step for each heading: north, east, south and west. */
export const STEPS = /** @type {Point[]} */ ([
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]);

/**
 * This media query matches when the player has asked for more contrast, or has forced colours on.
 */
export const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

/**
 * Return whether cells are drawn large enough for fine detail to be seen.
 * @param {Pen} pen
 */
export const showsDetail = (pen) => pen.getTransform().a >= 40;

/**
 * Return how far an animation has got, from 0 to 1, at an age in milliseconds. It starts after
 * `delay`.
 * @param {number} age
 * @param {number} duration
 */
export const phase = (age, duration, delay = 0) =>
  Math.min(1, Math.max(0, (age - delay) / duration));

/** @param {number} share */
export const easeOut = (share) => 1 - (1 - share) ** 3;

/**
 * Return the height of a hop, which goes from 0 up to 1 and back as `share` goes from 0 to 1.
 * @param {number} share
 */
export const hump = (share) => Math.sin(share * Math.PI);

/**
 * Call `draw` with the origin moved to a point, and then restore the pen.
 * @param {Pen} pen
 * @param {Point} point
 * @param {() => void} draw
 */
export function at(pen, [x, y], draw) {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

/**
 * Call `draw` with the origin moved to a point and the pen scaled, and then restore the pen.
 * @param {Pen} pen
 * @param {Point} point
 * @param {number} scale
 * @param {() => void} draw
 */
export function scaled(pen, point, scale, draw) {
  at(pen, point, () => {
    pen.scale(scale, scale);
    draw();
  });
}

/**
 * Turn the pen so that what is drawn facing east faces a heading.
 * @param {Pen} pen
 * @param {number} heading
 */
export const face = (pen, heading) => pen.rotate(((heading - 1) * TURN) / 4);

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 */
export function fill(pen, colour) {
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 * @param {number} width
 * @param {number[]} dashes
 */
export function stroke(pen, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {number} radius
 */
export function circle(pen, radius, x = 0, y = 0) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

/**
 * Begin a path of straight lines through some points.
 * @param {Pen} pen
 * @param {number[]} numbers x and y of each corner in turn
 */
export function path(pen, numbers, closed = true) {
  pen.beginPath();
  for (let i = 0; i < numbers.length; i += 2) pen.lineTo(numbers[i], numbers[i + 1]);
  if (closed) pen.closePath();
}

/**
 * Begin the path of a rounded rectangle.
 * @param {Pen} pen
 * @param {[number, number, number, number]} bounds left, top, width and height
 * @param {number | number[]} radius
 */
export function box(pen, bounds, radius) {
  pen.beginPath();
  pen.roundRect(...bounds, radius);
}

/**
 * Add a soft round glow at the origin.
 * @param {Pen} pen
 * @param {string} colour as `#rrggbb`
 * @param {number} radius
 * @param {number} strength from 0 to 1
 */
export function glow(pen, colour, radius, strength) {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(0.4, `${colour}55`);
  gradient.addColorStop(1, `${colour}00`);
  pen.save();
  pen.globalAlpha *= strength;
  pen.globalCompositeOperation = "lighter";
  circle(pen, radius);
  fill(pen, gradient);
  pen.restore();
}

/**
 * Draw text centred on the origin. It is set large and scaled down, since browsers round a tiny
 * font size up.
 * @param {Pen} pen
 * @param {string | number} text
 * @param {number} size
 * @param {string} colour
 * @param {string} [edge] the colour of an outline, for text that stands on scenery
 */
export function centredText(pen, text, size, colour, edge) {
  pen.save();
  pen.scale(size / 100, size / 100);
  pen.font = "700 100px Inter, system-ui, sans-serif";
  pen.textAlign = "center";
  if (edge) {
    Object.assign(pen, { strokeStyle: edge, lineWidth: 26 }).setLineDash([]);
    pen.strokeText(String(text), 0, 36);
  }
  pen.fillStyle = colour;
  pen.fillText(String(text), 0, 36);
  pen.restore();
}

/**
 * Begin a path that outlines each of some cells.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Iterable<number>} cells
 */
export function tiles(pen, size, cells) {
  pen.beginPath();
  for (const cell of cells) outline(pen, size, cell);
}

/**
 * Outline some cells and dim all the others. This is how a hint points at cells.
 * @param {Pen} pen
 * @param {Size} size
 * @param {number[]} cells
 */
export function spotlight(pen, size, cells) {
  tiles(pen, size, cells);
  stroke(pen, "#f2f6ff", 0.04);
  pen.rect(0, 0, ...extent(size));
  pen.fillStyle = `${INK}70`;
  pen.fill("evenodd");
}

/**
 * Draw the column letters and row numbers along the board's edges.
 * @param {Pen} pen
 * @param {Size} size
 */
export function coordinates(pen, size) {
  const { width, height } = size;
  const { scale, down } = coordinateLayout(size);
  /** @type {(text: string | number, cell: number, side: number) => void} */
  const label = (text, cell, side) =>
    at(pen, centre(size, cell), () => {
      pen.translate(side * (0.45 - scale / 2), down);
      circle(pen, scale * 0.55);
      fill(pen, `${INK}b3`);
      centredText(pen, text, scale * 0.85, "#c9d4ee");
    });
  for (let x = 0; x < width; x++) label(columnName(x), (height - 1) * width + x, 1);
  for (let y = 0; y < height; y++) label(y + 1, y * width, -1);
}

/**
 * Return the size of a coordinate's label, and how far below its cell's centre the label lies.
 * @param {Size} size
 */
export function coordinateLayout({ width, height, hex }) {
  const scale = Math.max(width, height * 0.75) / 30;
  return { scale, down: (hex ? 0.38 : 0.5) - scale * 0.8 };
}

/** @param {number} column counted from 0 */
const columnName = (column) => String.fromCharCode(97 + column);

/**
 * @param {Size} size
 * @param {number} cell
 */
export const cellName = ({ width }, cell) =>
  columnName(cell % width) + (Math.floor(cell / width) + 1);

/**
 * Begin a path through the centres of some cells.
 * @param {Pen} pen
 * @param {Size} size
 * @param {number[]} cells
 */
export function trail(pen, size, cells) {
  path(
    pen,
    cells.flatMap((cell) => centre(size, cell)),
    false,
  );
}

/**
 * Return the point that lies `share` of the way from one cell's centre to another's.
 * @param {Size} size
 * @param {number} from
 * @param {number} to
 * @param {number} share
 * @returns {Point}
 */
export function between(size, from, to, share) {
  const [[x0, y0], [x1, y1]] = [centre(size, from), centre(size, to)];
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

/**
 * Return the first event that has this key. In a game that declares its events, the type checker
 * rejects any other key, and knows the values of the result.
 * @template {import("../types").Message} Event
 * @template {Event["key"]} Key
 * @param {Event[] | undefined} events
 * @param {Key} key
 */
export const eventOf = (events, key) =>
  /** @type {(Event & {key: Key}) | undefined} */ (events?.find((event) => event.key === key));

/**
 * Draw a disc with a point towards a heading. The caller may write a number on it.
 * @param {Pen} pen
 * @param {number} heading
 * @param {number} radius
 * @param {string} colour
 */
export function pointer(pen, heading, radius, colour) {
  pen.save();
  face(pen, heading);
  pen.beginPath();
  pen.arc(0, 0, radius, 0.9, -0.9);
  pen.lineTo(radius * 1.65, 0);
  pen.closePath();
  stroke(pen, INK, 0.05);
  fill(pen, colour);
  pen.restore();
}
