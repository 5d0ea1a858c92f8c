// This module is Nightfall's view. A gaze that will stay is a bright beam over hatching. One that is
// about to leave, and so can no longer catch the player, is faint. One to come is red arrows.

import { neighbours } from "../../board/layout.js";
import { exit } from "../../board/looks/buildings.js";
import { AMBER } from "../../board/looks/colours.js";
import { stoneLantern } from "../../board/looks/lanterns.js";
import { paving } from "../../board/looks/town.js";
import {
  at,
  centre,
  centredText,
  circle,
  easeOut,
  eventOf,
  face,
  fill,
  INK,
  phase,
  STEPS,
  scaled,
  stroke,
  TURN,
} from "../../board/paint.js";
import { lightBy } from "../../board/scenery/darkness.js";
import { sparks } from "../../board/scenery/effects.js";
import { islet } from "../../board/scenery/ground.js";
import { BLOSSOM, MIST, MOON, RAIN, SNOW } from "../../board/scenery/weather.js";
import { curve, disc } from "../../board/shapes.js";
import { groundOf, paintPieces } from "../../board/tiles.js";
import { beams, ghostBeams, spark, without } from "../light/beams.js";
import { drawKindling, drawPreview, RING_MS } from "../light/effects.js";
import { turningIn } from "../light/tiles.js";
import { drawXray } from "../light/xray.js";
import {
  drawFigures,
  drawFloorplan,
  guardedView,
  lampsOf,
  MORNING,
  NOISES,
  previewedPicture,
  stepNotes,
} from "../stealth/guarded.js";
import { walkIn } from "../stealth/walks.js";
import { TILES } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { GameEvent, Marks, Picture } from "../../generated/nightfall" */

/** @typedef {import("../../types").Frame<Picture, Marks, GameEvent>} Frame */
/** @typedef {import("../../types").StillFrame<Picture, Marks, GameEvent>} StillFrame */

const VIOLET = "#b48cff";
const SWEEP_MS = 380;

/**
 * Return a weather's colour of darkness, made pale enough that floor stands out from the walls.
 * @param {string} dark
 */
const paler = (dark) => `#${(Number.parseInt(dark.slice(1), 16) + 0x504c4c).toString(16)}`;

/**
 * Draw the gaze to come as a row of arrowheads, two for each of its segments.
 * @type {(pen: Pen, scene: Frame["scene"], segments: Picture["beams"]) => void}
 */
function drawComingGaze(pen, scene, segments) {
  for (const [cell, heading] of segments) {
    const isStopped = scene.picture.tiles[neighbours(scene, cell)[heading]] === "#";
    const arrows = `M.2-.15L.35 0L.2 .15${isStopped ? "" : "M.7-.15L.85 0L.7 .15"}`;
    at(pen, centre(scene, cell), () => {
      face(pen, heading);
      curve(pen, arrows, "#3a0810", 0.15);
      curve(pen, arrows, "#ff8a78", 0.08);
    });
  }
}

/**
 * Darken the board, except round the gazes, the lit lanterns, the player and the guards.
 * @type {(pen: Pen, frame: StillFrame) => void}
 */
function drawDarkness(pen, { scene, weather, won }) {
  const lamps = lampsOf(scene);
  for (const [cell, heading] of scene.picture.beams) {
    const [[x, y], [dx, dy]] = [centre(scene, cell), STEPS[heading]];
    lamps.push([[x + dx / 2, y + dy / 2], "#ffa550", 1.2, 0.25]);
  }
  for (const cell of scene.picture.lit) lamps.push([centre(scene, cell), "#ffb860", 2.4, 0.9]);
  lightBy(pen, scene, won ? MORNING : paler(weather.dark), lamps);
}

/**
 * Draw the fan of light that each guard's gaze sweeps as the guard turns.
 * @param {Pen} pen
 * @param {Frame["scene"]} scene
 * @param {NonNullable<Frame["change"]>} change
 */
function drawSweeps(pen, scene, { before, age }) {
  const share = easeOut(phase(age, SWEEP_MS));
  scene.picture.guards.forEach((guard, index) => {
    const quarters = ((before.picture.guards[index].facing - guard.facing + 5) % 4) - 1;
    if (!quarters || share === 1) return;
    at(pen, centre(scene, guard.at), () => {
      const fan = pen.createRadialGradient(0, 0, 0, 0, 0, 2.2);
      fan.addColorStop(0, "#ffe6a8aa");
      fan.addColorStop(1, `${AMBER}00`);
      face(pen, guard.facing);
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arc(0, 0, 2.2, 0, ((1 - share) * quarters * TURN) / 4, quarters < 0);
      fill(pen, fan);
    });
  });
  const fresh = without(scene, scene.picture.beams, before.picture.beams);
  if (age < SWEEP_MS) spark(pen, scene, fresh, age / SWEEP_MS);
}

/**
 * @param {Pen} pen
 * @param {StillFrame} frame
 * @param {boolean} tracing
 */
function drawTiles(pen, frame, tracing) {
  const { scene, preview, won } = frame;
  const { picture } = scene;
  const instead = previewedPicture(frame);
  const aimed = preview?.events.find((event) => "beams" in event);
  const coming = instead?.beams ?? picture.nextBeams;
  const leaving = tracing || instead ? picture.beams : without(scene, picture.beams, coming);
  beams(pen, scene, leaving, tracing || instead ? 0.16 : 0.22);
  beams(pen, scene, without(scene, picture.beams, leaving));
  if (!(tracing || won))
    drawComingGaze(pen, scene, instead ? coming : without(scene, coming, picture.beams));
  if (aimed?.beams) ghostBeams(pen, scene, without(scene, aimed.beams, coming));
  const turning = turningIn(frame);
  paintPieces(pen, scene, TILES, { lit: picture.lit }, (cell) => !turning(cell));
  const litOn = aimed?.litOn ?? picture.litOn;
  const kindling = [...(instead?.lit ?? picture.nextLit), ...litOn.map(([cell]) => cell)];
  drawPreview(pen, scene, { tiles: instead?.tiles ?? picture.tiles, lit: kindling });
  for (const [cell, turn] of litOn) {
    const [x, y] = centre(scene, cell);
    at(pen, [x + 0.31, y - 0.31], () => {
      disc(pen, 0, 0, 0.18, "#e4d6ff");
      centredText(pen, turn, 0.22, INK);
    });
  }
  for (const cell of picture.turnable) {
    circle(pen, 0.43, ...centre(scene, cell));
    if (frame.input?.targets.includes(cell)) stroke(pen, VIOLET, 0.06);
  }
}

/**
 * Return a copy of the view's input for Stealth's drawing functions, in which each X-ray step has
 * only its marks for the guards.
 * @template {StillFrame} Shown
 * @param {Shown} frame
 */
function ofGuards(frame) {
  const { xray } = frame;
  const steps = xray?.steps.map(({ say, marks }) => ({ say, marks: marks.guards ?? {} })) ?? [];
  return { ...frame, xray: xray && { ...xray, steps } };
}

/** @param {StillFrame} frame */
const tracingIn = ({ xray }) => xray?.steps[xray.index].marks.light;

/** @type {import("../../types").View<Picture, Marks, GameEvent>} */
export const view = {
  ...guardedView,
  accent: VIOLET,
  weathers: [MOON, BLOSSOM, MIST, SNOW, RAIN],
  motion: (events) => Math.max(guardedView.motion(events), RING_MS),
  ground: groundOf(TILES, paving),
  still(pen, frame) {
    drawDarkness(pen, frame);
    drawFloorplan(pen, ofGuards(frame), () => drawTiles(pen, frame, Boolean(tracingIn(frame))));
  },
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    const { lit } = scene.picture;
    const tracing = tracingIn(frame);
    if (change) {
      if (!walkIn(change.events)) drawSweeps(pen, scene, change);
      paintPieces(pen, scene, TILES, { lit, age: change.age }, turningIn(frame));
    }
    drawFigures(pen, ofGuards(frame));
    if (xray && tracing) {
      const traced = xray.steps.flatMap(({ marks }) => marks.light ?? []);
      drawXray(pen, scene, traced, traced.indexOf(tracing));
    } else if (change) drawKindling(pen, scene, change);
    for (const cell of change && eventOf(change.events, "event.won") ? lit : []) {
      sparks(pen, centre(scene, cell), AMBER, phase(change?.age ?? 0, 1200, 300), 1.4);
    }
  },
  landmark(pen) {
    scaled(pen, [0, -0.05], 1.35, () => islet(pen));
    scaled(pen, [-0.12, -0.1], 0.9, () => exit(pen, true));
    scaled(pen, [0.33, 0.1], 0.55, () => stoneLantern(pen, true));
  },
  sound: {
    root: 330,
    scale: [0, 1, 5, 7, 8],
    voice: "pluck",
    ambience: "town",
    noises: { ...NOISES, "light.event.turned": "click" },
    notes(events, scene) {
      const { lit } = scene.picture;
      const count = events.filter(({ key }) => key === "nightfall.event.kindled").length;
      const kindled = [...lit.keys()].slice(lit.length - count);
      return [...stepNotes(events, scene), ...kindled.map((nth) => 7 + nth)];
    },
  },
};
