// This module draws the harbour town that home and the endings show. It fills a canvas of any
// shape.

import { lighthouse } from "../looks/lighthouse.js";
import { at, glow, scaled } from "../paint.js";
import { chance, disc, gradient, line, oval, polygon, shape, slab } from "../shapes.js";
import { islet } from "./ground.js";
import { drawAir } from "./weather.js";

/** @import { Pen, Point } from "../paint.js" */
/** @import { Weather } from "./weather.js" */

/**
 * This is the picture's width, and its height above and below the waterline, in the harbour's own
 * units. The origin is at the left end of the waterline.
 * @typedef {{width: number, above: number, below: number}} Bounds
 */

const WINDOWS_A_HOUSE = 3;
/** These say how far along the shore each row of houses reaches, from the top of the hill down. */
const ROWS = [0.42, 0.58, 0.74, 0.88, 1];
const ROW_HEIGHT = 0.235;
const [WALL, UNLIT, LIT] = ["#0d1128", "#2a3158", "#ffd27a"];

/**
 * Scale and move the pen to the harbour's units, and return the canvas's size in those units.
 * @param {Pen} pen
 * @param {number} width in pixels
 * @param {number} height
 * @param {number} waterline how far down the canvas the water begins, from 0 to 1
 * @returns {Bounds}
 */
export function frameHarbour(pen, width, height, waterline) {
  const unit = Math.min(width / 7, (height * waterline) / 2.7);
  pen.transform(unit, 0, 0, unit, 0, height * waterline);
  return {
    width: width / unit,
    above: (height * waterline) / unit,
    below: (height * (1 - waterline)) / unit,
  };
}

/** @type {(pen: Pen, bounds: Bounds, weather: Weather) => void} */
function sky(pen, { width, above, below }, { sky: colours, water, orb }) {
  slab(pen, [0, -above, width, above + 0.02], gradient(pen, [0, -above], [0, 0], ...colours));
  for (let star = 0; orb !== "sun" && orb && star < 4 * width * above; star++) {
    const high = chance(star, 2) ** 0.5;
    disc(
      pen,
      chance(star, 1) * width,
      -above * (0.3 + 0.7 * high),
      0.005 + 0.011 * chance(star, 3),
      "#ffffffb0",
    );
  }
  const [x, y] = orb === "low sun" ? [width * 0.66, -0.8] : [width * 0.76, -above * 0.7];
  const colour = orb === "moon" ? "#f4f0dc" : "#ffe2a8";
  if (orb) {
    at(pen, [x, y], () => glow(pen, colour, 1.3, orb === "moon" ? 0.22 : 0.5));
    disc(pen, x, y, 0.25, colour);
  }
  for (const [across, high, long] of [
    [0.9, 0.6, 0.9],
    [0.84, 0.55, 0.6],
    [0.5, 0.78, 0.7],
  ]) {
    oval(pen, width * across, -above * high, long, 0.045, `${colours[2]}47`);
  }
  slab(pen, [0, 0, width, below], gradient(pen, [0, 0], [0, below], water[0], "#0a1020"));
  for (let glint = 0; orb && glint < 9; glint++) {
    const [half, down] = [0.08 + 0.2 * chance(glint, 4), 0.07 + glint * 0.085];
    const middle = x + 0.2 * (chance(glint, 5) - 0.5);
    pen.globalAlpha = 0.4 - glint * 0.04;
    line(pen, [middle - half, down, middle + half, down], colour, 0.02);
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, shore: number, weather: Weather) => void} */
function hills(pen, shore, { sky: [overhead, middle], air }) {
  pen.save();
  pen.scale(shore, 1);
  for (const colour of [middle, `${overhead}80`])
    shape(pen, "M0-1.3Q.2-2 .42-1.5Q.52-1.25 .64-1.35Q.8-1.2 .9-.7Q1.05-.3 1.25 0H0Z", colour);
  shape(pen, "M0-1.25Q.3-1.5 .5-1.02Q.85-.6 1.06 0H0Z", "#121733");
  pen.restore();
  const roof = air === "snow" ? "#b8c8ec" : "#222850";
  for (let storey = 0; storey < 4; storey++) {
    scaled(pen, [shore * 0.52, -1.02 - storey * 0.2], 1 - storey * 0.13, () => {
      slab(pen, [-0.17, -0.16, 0.34, 0.34], WALL);
      shape(pen, "M-.36-.08Q-.14-.1 0-.25Q.14-.1 .36-.08L.3-.04H-.3Z", roof);
      if (storey === 3) line(pen, [0, -0.2, 0, -0.6], roof, 0.04);
    });
  }
  slab(pen, [0, -0.035, shore + 0.35, 0.075], "#1c2242");
}

/**
 * Draw enough houses to hold this many windows, and return the points where windows can go.
 * @type {(pen: Pen, shore: number, windows: number, roof: string) => Point[]}
 */
function houses(pen, shore, windows, roof) {
  const lengths = ROWS.reduce((sum, reach) => sum + reach);
  /** @type {Point[]} */
  const places = [];
  ROWS.forEach((reach, row) => {
    const count = Math.ceil((windows / WINDOWS_A_HOUSE) * (reach / lengths));
    const pitch = (shore * reach) / count;
    for (let house = 0; house < count; house++) {
      const seed = 100 * row + house;
      const x = pitch * (house + 0.5) + 0.06 + 0.08 * (row % 2);
      const y = (row - ROWS.length + 1) * ROW_HEIGHT - 0.14 - 0.05 * chance(seed);
      const half = pitch * 0.43;
      slab(pen, [x - half, y - 0.08, 2 * half, 0.24], WALL);
      const ridge = y - 0.15 - 0.03 * chance(seed, 1);
      polygon(
        pen,
        [
          x - half - 0.05,
          y - 0.06,
          x - half + 0.05,
          ridge,
          x + half - 0.05,
          ridge,
          x + half + 0.05,
          y - 0.06,
        ],
        roof,
      );
      for (const across of [-0.58, 0, 0.58]) places.push([x + across * half, y]);
    }
  });
  return places;
}

/** @param {Pen} pen */
function harbourLight(pen) {
  islet(pen);
  lighthouse(pen, true);
}

/**
 * Draw the whole harbour, with some of the town's windows lit.
 * @param {Pen} pen
 * @param {Bounds} bounds
 * @param {object} scene
 * @param {Weather} scene.weather
 * @param {number} scene.windows
 * @param {number} scene.lit how many windows are lit. A higher count lights the same ones and more.
 * @param {(pen: Pen) => void} [scene.landmark]
 */
export function drawHarbour(pen, bounds, { weather, windows, lit, landmark = harbourLight }) {
  const { width, above, below } = bounds;
  const shore = Math.min(width * 0.64, 7);
  sky(pen, bounds, weather);
  hills(pen, shore, weather);
  const places = houses(pen, shore, windows, weather.air === "snow" ? "#9fb0d8" : "#2c3360");
  const order = [...places.keys()].sort((one, other) => chance(one, 6) - chance(other, 6));
  order.slice(0, windows).forEach((index, nth) => {
    const [x, y] = places[index];
    slab(pen, [x - 0.028, y - 0.035, 0.056, 0.075], nth < lit ? LIT : UNLIT);
    if (nth >= lit) return;
    at(pen, [x, y], () => glow(pen, "#ffb450", 0.2, 0.4));
    for (const nearer of [0, 0.3]) {
      const down = 0.08 - y * 0.4 + nearer + 0.12 * chance(index, 7);
      line(pen, [x - 0.06, down, x + 0.06, down], nearer ? "#ffbe6424" : "#ffbe6459", 0.02);
    }
  });
  scaled(pen, [width - 1.2, -0.26], 1.45, () => landmark(pen));
  at(pen, [0, -above], () => drawAir(pen, width, above + below, weather));
}
