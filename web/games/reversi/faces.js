// This module draws the rivals' faces as SVG. Each is a disc with features, in a square 64 units
// wide.
import { html, svg } from "lit-html";

const INK = "#131a2c";

/** @param {string} path */
const line = (path, colour = INK, width = 2.6) =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} />`;
/** @param {string} path */
const shape = (path, colour = INK) => svg`<path d=${path} fill=${colour} />`;
/** @type {(x: number, y: number, radius: number, colour?: string) => unknown} */
const dot = (x, y, radius, colour = INK) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${colour} />`;

/** @typedef {import("../../generated/reversi").Picture["blackMood"]} Mood */

/**
 * These are the faces of the built-in rivals, by family. `mouth` is the one shown when the rival is
 * calm.
 * @type {Record<string, {skin: string, features: unknown[], mouth?: unknown}>}
 */
const FACES = {
  random: {
    skin: "#ffd98a",
    mouth: line("M21 46q3.5-4 7 0t7 0 7 0"),
    features: [
      [dot(22, 31, 7.5, "#fff"), dot(20, 28.5, 3), dot(42, 32, 5.5, "#fff"), dot(43.5, 34, 2.4)],
      line("M30 11q-2-7 4-8M34 11q3-5 9-3", "#ffd98a", 3),
    ],
  },
  theory: {
    skin: "#bcd7ff",
    mouth: line("M26 49h12"),
    features: [
      line(
        "M14 34a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M35 34a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M29 33h6",
        INK,
        2.2,
      ),
      [dot(22, 34, 2.3), dot(42, 34, 2.3)],
      shape("M32 3 60 13 32 23 4 13z", "#41538f"),
      line("M54 15v10", "#ffc857", 2.2),
    ],
  },
  showoff: {
    skin: "#ffb3c7",
    mouth: line("M25 48q10 4 17-4"),
    features: [
      shape("M13 22C12 6 34 0 52 5c-2 4-4 5-7 6 4 3 6 7 6 11-12-7-26-6-38 0z", "#8b4fd1"),
      shape("M11 28h42l-2 8c-2 6-14 6-16-3h-6c-2 9-14 9-16 3z"),
      line("M18 34l4-3M40 34l4-3", "#fff", 1.6),
    ],
  },
  greedy: {
    skin: "#ffb27d",
    features: [
      [dot(22, 28, 5.5, "#fff"), dot(22, 28, 2.8), dot(42, 28, 5.5, "#fff"), dot(42, 28, 2.8)],
    ],
    mouth: [
      shape("M17 38h30c0 11-7 17-15 17s-15-6-15-17z"),
      shape("M23 51c4-6 14-6 18 0-5 5-13 5-18 0z", "#f2654b"),
      shape("M22 38h6v4h-6zM36 38h6v4h-6z", "#fff"),
    ],
  },
  slowstarter: {
    skin: "#cdc4f2",
    mouth: dot(32, 48, 3.2),
    features: [
      line("M17 35q5 5 10 0M37 35q5 5 10 0"),
      shape("M9 25C12 6 34 0 50 7l8 12-8-3 5 9c-14-6-32-6-46 0z", "#5566b8"),
      [line("M9 25c14-6 32-6 46 0", "#fff", 4), dot(59, 21, 4, "#fff")],
    ],
  },
  planner: {
    skin: "#9fe0d6",
    features: [
      [dot(22, 33, 2.6), dot(42, 33, 2.6), line("M16 26l11 2M37 23q5-4 11 0")],
      line("M35 33a7 7 0 1 0 14 0 7 7 0 1 0-14 0M48 37q4 8 1 16", "#8a6410", 2),
      shape("M32 43c-4-4-8 3-14 1 3 7 11 6 14 2 3 4 11 5 14-2-6 2-10-5-14-1z"),
    ],
  },
  learner: {
    skin: "#d6f2a8",
    mouth: line("M27 45q5 5 10 0"),
    features: [
      [dot(22, 34, 5), dot(42, 34, 5), dot(23.5, 32, 1.8, "#fff"), dot(43.5, 32, 1.8, "#fff")],
      [dot(15, 43, 3.4, "#ffb3a9"), dot(49, 43, 3.4, "#ffb3a9")],
      shape("M32 13C24 14 19 9 19 3c8-1 13 3 13 10 0-7 5-11 13-10 0 6-5 11-13 10z", "#4fb867"),
    ],
  },
  master: {
    skin: "#46516e",
    mouth: line("M29 46h6", INK, 2),
    features: [
      line("M18 33q4 2.5 9 0M37 33q5 2.5 9 0", "#ffc857", 2.4),
      line("M12 28q7-6 15-2M52 28q-7-6-15-2", "#fff", 3.6),
      shape(
        "M32 39c-6-1-12 3-15 10l7-2c1 7 4 12 8 17 4-5 7-10 8-17l7 2c-3-7-9-11-15-10z",
        "#eef2fb",
      ),
      dot(32, 7, 6, "#eef2fb"),
    ],
  },
};

const EYES = [dot(22, 33, 3), dot(42, 33, 3)];

/** @type {Record<string, string>} */
const OWN_SKINS = {
  peach: "#ffc4a3",
  lemon: "#ffe58f",
  mint: "#b3f0cf",
  sky: "#a8d8ff",
  lilac: "#d3bfff",
  rose: "#ffb8d4",
};

/** @type {Record<string, unknown[]>} */
const OWN_LOOKS = {
  cat: [
    shape("M9 24 8 3l19 8zM55 24 56 3 37 11z", "#7d6a8f"),
    [
      EYES,
      shape("M29 39h6l-3 4z", "#e0678a"),
      line("M4 39l12 2M5 47l11-2M60 39l-12 2M59 47l-11-2", INK, 1.5),
    ],
  ],
  robot: [
    [
      line("M32 10V5", "#93a2c4"),
      dot(32, 4, 3.5, "#ff6b6b"),
      shape("M2 29h6v13H2zM56 29h6v13h-6z", "#93a2c4"),
    ],
    [shape("M14 26h36v13H14z"), dot(23, 32.5, 3.2, "#6fe3d2"), dot(41, 32.5, 3.2, "#6fe3d2")],
  ],
  crown: [
    EYES,
    shape("M15 19 12 2l11 8 9-9 9 9 11-8-3 17z", "#f5b52e"),
    dot(32, 13, 2.6, "#e0574f"),
  ],
  ninja: [
    shape("M7 27C11 3 53 3 57 27z", "#41538f"),
    [
      line("M7 25h50M56 24l6-6M56 25l6 4", "#e0574f", 4),
      EYES,
      line("M17 29l9 2M47 29l-9 2", INK, 2),
    ],
  ],
  flower: [
    [dot(47, 7, 5, "#fff"), dot(54, 13, 5, "#fff"), dot(50, 21, 5, "#fff"), dot(42, 20, 5, "#fff")],
    [dot(40, 12, 5, "#fff"), dot(47, 14, 4, "#f5b52e"), line("M17 35q5-6 10 0M37 35q5-6 10 0")],
  ],
  pirate: [
    [
      shape("M7 26C10 4 54 4 57 26 42 18 22 18 7 26z", "#e0574f"),
      dot(24, 15, 1.8, "#fff"),
      dot(38, 14, 1.8, "#fff"),
    ],
    [dot(22, 33, 3), dot(42, 33, 6.5), line("M28 21l29 19", INK, 1.8)],
  ],
};

const GRIN = [shape("M24 47h16q-1 9-8 9t-8-9z"), shape("M28 54q4-4 8 0q-4 3-8 0z", "#f2654b")];
const FROWN = line("M26 53q6-6 12 0");
/** @type {(x: number, y: number) => unknown} */
const drop = (x, y) => shape(`M${x} ${y}q6 8 0 10q-6-2 0-10z`, "#5fc0ff");
/** @type {(x: number, y: number) => unknown} */
const twinkle = (x, y) => shape(`M${x} ${y - 7}q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7z`, "#ffe08a");

/**
 * For each mood, this gives the mouth and any extras, such as a tear, that replace the calm mouth.
 * @type {Record<Mood, unknown[] | undefined>}
 */
const EXPRESSIONS = {
  calm: undefined,
  ahead: [line("M25 49q7 7 14 0")],
  behind: [FROWN, drop(54, 20)],
  pleased: [GRIN, twinkle(56, 12)],
  stung: [dot(32, 51, 4.5), drop(54, 20), line("M4 14l5 5M12 6l3 6", "#fff", 2.2)],
  won: [GRIN, twinkle(56, 12), twinkle(7, 18)],
  lost: [FROWN, drop(17, 39), drop(47, 39)],
  drawn: [line("M26 51h12")],
};

/**
 * Return a rival's face as an SVG template.
 * @param {string} name a built-in rival's family, or for a player's own rival a look and a colour,
 *   such as "cat-mint"
 * @param {Mood} mood
 */
export function face(name, mood = "calm") {
  const [look, colour] = name.split("-");
  const own = { skin: OWN_SKINS[colour] ?? OWN_SKINS.peach, features: OWN_LOOKS[look] ?? EYES };
  const { skin, features, mouth } = FACES[name] ?? { ...own, mouth: line("M27 47q5 4 10 0") };
  return html`<svg class="face" data-mood=${mood} viewBox="0 0 64 64" aria-hidden="true">
    ${dot(32, 35, 26, skin)} ${features} ${EXPRESSIONS[mood] ?? mouth}
  </svg>`;
}
