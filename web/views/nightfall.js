// Draws Nightfall. This turn's gazes are warm and solid, and have done their work.
// Next turn's are red dashes over hatching, and only those can catch.
import {
  at,
  box,
  centre,
  circle,
  DANGER,
  easeOut,
  face,
  fill,
  floor,
  glow,
  path,
  phase,
  stroke,
  TURN,
} from "../board/paint.js";
import { beams, ghostBeams, run, without } from "./light/beams.js";
import { drawFlourish, drawPieces, drawPreview } from "./light/furniture.js";
import { AMBER } from "./light/pieces.js";
import { drawXray } from "./light/xray.js";
import { view as light } from "./light.js";
import { altered, drawProwl, prowling, throwIn } from "./stealth/prowl.js";

/** @import { Pen } from "../board/paint.js" */
/** @import { Segment } from "./light/beams.js" */

/**
 * @typedef {import("./stealth/prowl.js").Picture & {
 *   lit: number[], nextLit: number[], beams: Segment[], nextBeams: Segment[]
 * }} Picture
 */
/** @typedef {import("./stealth/xray.js").Marks & Partial<import("./light/xray.js").Marks>} Marks */
/** @typedef {import("../types").Frame<Picture, Marks>} Frame */

const VIOLET = "#b48cff";
const SWEEP_MS = 380;

/** @param {Pen} pen */
function rug(pen) {
  box(pen, [-0.42, -0.42, 0.84, 0.84], 0.05);
  fill(pen, "#3d2d6b");
  box(pen, [-0.34, -0.34, 0.68, 0.68], 0.02);
  stroke(pen, "#8266c9", 0.035, [0.02, 0.075]);
  path(pen, [0, -0.22, 0.22, 0, 0, 0.22, -0.22, 0]);
  stroke(pen, "#8266c9", 0.04);
}

/**
 * The floor, its rugs, and the pools of light round kindled beacons until the exit takes them.
 * @param {Pen} pen
 * @param {Frame["scene"]} scene
 */
function drawGround(pen, scene) {
  const { tiles, lit, open, exit } = scene.picture;
  floor(pen, scene, ["#1a2141", "#161c39"]);
  [...tiles].forEach((tile, cell) => {
    if (tile === "~") at(pen, centre(scene, cell), () => rug(pen));
  });
  for (const cell of open ? [exit] : lit)
    at(pen, centre(scene, cell), () => glow(pen, AMBER, 2, 0.42));
}

/**
 * The fan that a gaze leaves as its guard turns.
 * @param {Pen} pen
 * @param {Frame["scene"]} scene
 * @param {NonNullable<Frame["change"]>} change
 */
function drawSweeps(pen, scene, { before, age }) {
  const share = easeOut(phase(age, SWEEP_MS));
  scene.picture.guards.forEach((guard, index) => {
    const quarters = ((before.picture.guards[index].facing - guard.facing + 5) % 4) - 1;
    if (!quarters) return;
    at(pen, centre(scene, guard.at), () => {
      const fan = pen.createRadialGradient(0, 0, 0, 0, 0, 3);
      fan.addColorStop(0, "#ffe6a8aa");
      fan.addColorStop(1, `${AMBER}00`);
      face(pen, guard.facing);
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arc(0, 0, 3, 0, ((1 - share) * quarters * TURN) / 4, quarters < 0);
      fill(pen, fan);
    });
  });
  const fresh = without(scene, scene.picture.beams, before.picture.beams);
  if (age < SWEEP_MS) run(pen, scene, fresh, age / SWEEP_MS);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {boolean} tracing
 */
function furnish(pen, frame, tracing) {
  const { scene, change, preview } = frame;
  const { picture } = scene;
  const instead = altered(frame);
  const aimed = /** @type {{beams?: Segment[], ahead?: number[]} | undefined} */ (
    throwIn(preview?.events)
  );
  beams(pen, scene, picture.beams, tracing || instead ? 0.16 : picture.caughtBy === null ? 0.7 : 1);
  if (change) drawSweeps(pen, scene, change);
  const coming = instead?.beams ?? picture.nextBeams;
  if (!tracing)
    ghostBeams(pen, scene, instead ? coming : without(scene, coming, picture.beams), DANGER);
  if (aimed?.beams) ghostBeams(pen, scene, without(scene, aimed.beams, coming));
  drawPieces(pen, frame, picture.lit);
  const kindling = instead ? [...instead.lit, ...(aimed?.ahead ?? [])] : picture.nextLit;
  drawPreview(pen, scene, { tiles: instead?.tiles ?? picture.tiles, lit: kindling });
  for (const cell of frame.aim?.targets ?? []) {
    circle(pen, 0.43, ...centre(scene, cell));
    if ("/\\".includes(picture.tiles[cell])) stroke(pen, VIOLET, 0.06);
  }
}

/** @type {import("../types").View<Picture, Marks>} */
export const view = {
  ...prowling,
  accent: VIOLET,
  motion: (events) => Math.max(prowling.motion(events), light.motion(events)),
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    const traced =
      xray?.steps.map(({ marks }) => marks).filter(({ waiting }) => waiting !== undefined) ?? [];
    const traceIndex = xray ? traced.indexOf(xray.steps[xray.index].marks) : -1;
    drawGround(pen, scene);
    drawProwl(pen, frame, () => furnish(pen, frame, traceIndex >= 0));
    if (traceIndex >= 0) {
      drawXray(pen, scene, /** @type {import("./light/xray.js").Marks[]} */ (traced), traceIndex);
    } else if (change) drawFlourish(pen, scene, change);
  },
  sounds: {
    ...prowling.sounds,
    "light.event.turned": light.sounds["light.event.turned"],
    "nightfall.event.kindled": light.sounds["light.event.lit"],
  },
};
