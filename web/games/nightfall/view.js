// Draws Nightfall. This turn's gazes are warm and solid, and have done their work.
// Next turn's are red dashes over hatching, and only those can catch.
import {
  at,
  centre,
  circle,
  DANGER,
  easeOut,
  face,
  fill,
  floor,
  glow,
  phase,
  stroke,
  TURN,
} from "../../board/paint.js";
import { paintTiles } from "../../board/tiles.js";
import { beams, ghostBeams, spark, without } from "../light/beams.js";
import { drawCelebration, drawPreview } from "../light/effects.js";
import { AMBER } from "../light/pieces.js";
import { view as light } from "../light/view.js";
import { drawXray } from "../light/xray.js";
import { drawGuarded, guardedView, previewedPicture, throwIn } from "../stealth/guarded.js";
import { TILES } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Segment } from "../light/beams.js" */
/** @import { Marks, Picture } from "../../generated/nightfall" */

/** @typedef {import("../../types").Frame<Picture, Marks>} Frame */

const VIOLET = "#b48cff";
const SWEEP_MS = 380;

/**
 * The floor, its rugs, and the pools of light round kindled beacons until the exit takes them.
 * @param {Pen} pen
 * @param {Frame["scene"]} scene
 */
function drawGround(pen, scene) {
  const { lit, open, exit } = scene.picture;
  floor(pen, scene, ["#1a2141", "#161c39"]);
  paintTiles(pen, scene, (tile) => TILES[tile].ground, { lit });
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
  if (age < SWEEP_MS) spark(pen, scene, fresh, age / SWEEP_MS);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {boolean} tracing
 */
function drawTiles(pen, frame, tracing) {
  const { scene, change, preview } = frame;
  const { picture } = scene;
  const instead = previewedPicture(frame);
  const aimed = /** @type {{beams?: Segment[], ahead?: number[]} | undefined} */ (
    throwIn(preview?.events)
  );
  beams(pen, scene, picture.beams, tracing || instead ? 0.16 : picture.caughtBy === null ? 0.7 : 1);
  if (change) drawSweeps(pen, scene, change);
  const coming = instead?.beams ?? picture.nextBeams;
  if (!tracing)
    ghostBeams(pen, scene, instead ? coming : without(scene, coming, picture.beams), DANGER);
  if (aimed?.beams) ghostBeams(pen, scene, without(scene, aimed.beams, coming));
  paintTiles(pen, scene, (tile) => TILES[tile].piece, { lit: picture.lit, change });
  const kindling = instead ? [...instead.lit, ...(aimed?.ahead ?? [])] : picture.nextLit;
  drawPreview(pen, scene, { tiles: instead?.tiles ?? picture.tiles, lit: kindling });
  for (const cell of frame.input?.targets ?? []) {
    circle(pen, 0.43, ...centre(scene, cell));
    if (TILES[picture.tiles[cell]] === TILES["/"]) stroke(pen, VIOLET, 0.06);
  }
}

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  ...guardedView,
  accent: VIOLET,
  motion: (events) => Math.max(guardedView.motion(events), light.motion(events)),
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    const tracing = xray?.steps[xray.index].marks.light;
    const heard = xray && {
      ...xray,
      steps: xray.steps.map(({ say, marks }) => ({ say, marks: marks.guards ?? {} })),
    };
    drawGround(pen, scene);
    drawGuarded(pen, { ...frame, xray: heard }, () => drawTiles(pen, frame, Boolean(tracing)));
    if (xray && tracing) {
      const traced = xray.steps.flatMap(({ marks }) => marks.light ?? []);
      drawXray(pen, scene, traced, traced.indexOf(tracing));
    } else if (change) drawCelebration(pen, scene, change);
  },
  sounds: {
    ...guardedView.sounds,
    "light.event.turned": light.sounds["light.event.turned"],
    "nightfall.event.kindled": light.sounds["light.event.lit"],
  },
};
