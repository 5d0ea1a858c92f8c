// How each of Tactics' tiles is drawn, and the flag.
import { at, centre, circle, fill, glow, INK, stroke, TURN } from "../../board/paint.js";
import { curve, edged, oval } from "../../board/shapes.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/tactics";
import { crags, ice, rivers, woods } from "./landscape.js";
import { FRIEND, GOLD } from "./picture.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./picture.js" */

const PAD_COLOURS = ["#c9a4ff", GOLD, "#7ff0d8"];

/** @param {Pen} pen */
function spring(pen) {
  oval(pen, 0, 0.17, 0.41, 0.23, "#4a5064");
  oval(pen, 0, 0.13, 0.4, 0.21, "#b4bccc");
  oval(pen, 0, 0.14, 0.31, 0.145, "#1fa0a4");
  glow(pen, "#5fe8d0", 0.5, 0.3);
  curve(pen, "M0 .14C0-.4-.2-.34-.23-.06M0 .14C0-.4 .2-.34 .23-.06", "#d8fff8", 0.055);
}

/**
 * Twins have the same colour and the same number of dots.
 * @param {Pen} pen
 * @param {number} number
 */
function pad(pen, number) {
  const colour = PAD_COLOURS[(number - 1) % PAD_COLOURS.length];
  glow(pen, colour, 0.5, 0.35);
  circle(pen, 0.38);
  fill(pen, `${INK}d9`);
  stroke(pen, colour, 0.05, [0.27, 0.128]);
  circle(pen, 0.25);
  stroke(pen, `${colour}99`, 0.025);
  const orbit = number > 1 ? 0.06 + number / 80 : 0;
  for (let dot = 0; dot < number; dot++) {
    const angle = (dot * TURN) / number;
    circle(pen, number > 4 ? 0.035 : 0.06, orbit * Math.cos(angle), orbit * Math.sin(angle));
    fill(pen, colour);
  }
}

/** @type {Record<string, import("../../board/tiles.js").Look<undefined>>} */
export const TILES = byCharacter(TILE_NAMES, {
  plain: {},
  water: { terrain: rivers },
  ice: { terrain: ice },
  forest: { terrain: woods },
  rock: { terrain: crags },
  spring: { piece: spring },
  warp: { piece: (pen, { character }) => pad(pen, Number(character)) },
});

/** @type {(pen: Pen, colour: string) => void} */
export function banner(pen, colour) {
  edged(pen, "M-.14-.4Q.1-.46 .34-.34L.2-.22L.34-.08Q.1-.18-.14-.1Z", colour);
  curve(pen, "M-.16 .34V-.42", "#3a2a1c", 0.055);
}

/**
 * The flag steps aside for a unit that stands on it, or is about to.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {boolean} aside
 */
export function flag(pen, scene, aside) {
  const { flag: cell, goal } = scene.picture;
  if (cell === null) return;
  at(pen, centre(scene, cell), () => {
    if (aside) pen.transform(0.6, 0, 0, 0.6, -0.3, -0.22);
    banner(pen, goal === "hold" ? FRIEND : GOLD);
  });
}
