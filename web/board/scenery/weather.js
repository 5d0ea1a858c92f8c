// This module defines the times of day and the weathers of chapters. They tint the ground, and
// never the pieces.
import { extent } from "../layout.js";
import { at, moreContrast, showsDetail, stroke, TURN } from "../paint.js";
import { blended, chance, curve, disc, gradient, oval, shape, slab } from "../shapes.js";

/** @import { Pen, Size } from "../paint.js" */

/**
 * @typedef {object} Weather
 * @property {[string, string, string]} sky from overhead to the horizon
 * @property {[string, string]} water far and near
 * @property {[string, string]} cast the light on the ground, from one corner to the other
 * @property {string} dark what is left of white where no lamp reaches
 * @property {[string, string]} leaves in the light and in the shade
 * @property {"moon" | "sun" | "low sun"} [orb]
 * @property {keyof typeof AIRS} [air]
 */

/** @type {Weather} */
export const MOON = {
  sky: ["#070c1e", "#1a2452", "#6a4a78"],
  water: ["#14376a", "#091a36"],
  cast: ["#b4c8ff30", "#10185030"],
  dark: "#3d3a6c",
  leaves: ["#3c8f5c", "#205c42"],
  orb: "moon",
};
/** @type {Weather} */
export const DUSK = {
  ...MOON,
  sky: ["#1a1744", "#6c3a76", "#f28c5c"],
  water: ["#4c3573", "#142453"],
  cast: ["#ff8a4c80", "#48288060"],
  dark: "#54385f",
  orb: "low sun",
};
/** @type {Weather} */
export const RAIN = {
  sky: ["#0a1320", "#1c2f42", "#3d5868"],
  water: ["#17414f", "#0a1f2c"],
  cast: ["#3aa0b070", "#10405070"],
  dark: "#2c465c",
  leaves: ["#35866a", "#1c5548"],
  air: "rain",
};
/** @type {Weather} */
export const MIST = {
  ...MOON,
  sky: ["#161d2e", "#3a465e", "#7d8798"],
  water: ["#33465f", "#18253a"],
  cast: ["#c8dcd850", "#60807850"],
  dark: "#35505c",
  leaves: ["#558a72", "#365e52"],
  air: "mist",
};
/** @type {Weather} */
export const SNOW = {
  sky: ["#0b1230", "#23356e", "#6a84b8"],
  water: ["#1b3f86", "#0b1a48"],
  cast: ["#8cc0ff80", "#3060e060"],
  dark: "#38406a",
  leaves: ["#d5e6f4", "#4f7d86"],
  orb: "moon",
  air: "snow",
};
/** @type {Weather} */
export const BLOSSOM = {
  ...MOON,
  sky: ["#160f30", "#432a62", "#b8648e"],
  water: ["#3d2a6c", "#151640"],
  cast: ["#ff8cc060", "#7040a050"],
  dark: "#4d3268",
  leaves: ["#f4b0cc", "#bd6c98"],
  air: "petals",
};
/** @type {Weather} */
export const AUTUMN = {
  sky: ["#2a1c38", "#8a4a48", "#f0b060"],
  water: ["#4a3a50", "#1c2038"],
  cast: ["#ffc05078", "#a0703840"],
  dark: "#55404c",
  leaves: ["#e58a3a", "#a84a28"],
  orb: "low sun",
  air: "leaves",
};
/** @type {Weather} */
export const DAWN = {
  ...MOON,
  sky: ["#12284e", "#3f7896", "#ffc49c"],
  water: ["#1f5f78", "#2c2a58"],
  cast: ["#70d8e050", "#ffa08080"],
  dark: "#3d4c6c",
  orb: "low sun",
};
/** @type {Weather} */
export const NOON = {
  ...MOON,
  sky: ["#1d4a86", "#4a8cc4", "#bfe0ee"],
  water: ["#2a6aa0", "#143a66"],
  cast: ["#fff4c040", "#20604020"],
  dark: "#56608a",
  orb: "sun",
};

/** @typedef {(pen: Pen, number: number) => void} Speck */

/** @type {(colours: string[]) => Speck} */
const falling = (colours) => (pen, number) => {
  pen.rotate(chance(number, 3) * TURN);
  shape(pen, "M-.06 0Q0-.055 .06 0Q0 .055-.06 0", colours[number % colours.length]);
};

/**
 * For each kind of air, this gives the number of specks per cell and a function that draws one.
 * Specks are faint, so that none can be mistaken for a mark of the game.
 */
const AIRS = /** @satisfies {Record<string, [number, Speck]>} */ ({
  rain: [
    2.4,
    (pen, number) => {
      if (number % 4) return curve(pen, "M0 0L.04 .26", "#cfe8ff38", 0.014);
      pen.beginPath();
      pen.ellipse(0, 0, 0.1, 0.04, 0, 0, TURN);
      stroke(pen, "#cfe8ff38", 0.014);
    },
  ],
  mist: [
    0.22,
    (pen) => {
      for (const size of [1, 0.8, 0.6, 0.4]) oval(pen, 0, 0, 2 * size, 0.3 * size, "#dce6f007");
    },
  ],
  snow: [2.4, (pen, number) => disc(pen, 0, 0, 0.01 + 0.016 * chance(number, 3), "#ffffff80")],
  petals: [0.8, falling(["#ffc4dca0", "#ffe4ee80"])],
  leaves: [0.8, falling(["#f0a040b0", "#d8602cb0"])],
});

/** @type {(pen: Pen, width: number, height: number, weather: Weather) => void} */
export function drawAir(pen, width, height, { air }) {
  if (!air) return;
  const [density, speck] = AIRS[air];
  for (let number = 0; number < width * height * density; number++) {
    at(pen, [chance(number, 1) * width, chance(number, 2) * height], () => speck(pen, number));
  }
}

/** @type {(pen: Pen, size: Size, weather: Weather) => void} */
export function drawWeather(pen, size, weather) {
  if (moreContrast.matches) return;
  const [width, height] = extent(size);
  const light = gradient(pen, [0, 0], [width, height], ...weather.cast);
  blended(pen, "overlay", () => slab(pen, [0, 0, width, height], light));
  if (showsDetail(pen)) drawAir(pen, width, height, weather);
}

/**
 * Return the weather that a view has in a chapter.
 * @param {{weathers?: Weather[]}} view
 * @param {number} chapter from 0. A level that is in no pack has the first chapter's weather.
 */
export const weatherOf = ({ weathers = [MOON] }, chapter = 0) =>
  weathers[chapter % weathers.length];
