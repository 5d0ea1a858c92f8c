// This module is the view of Tactics. The enemy's intents and the danger that it shows are those of
// the position, or of the move being previewed.

import { banner } from "../../board/looks/items.js";
import { grass } from "../../board/looks/landscape.js";
import { soldier } from "../../board/looks/soldiers.js";
import {
  at,
  centre,
  circle,
  DANGER,
  eventOf,
  glow,
  INK,
  phase,
  scaled,
  stroke,
  tiles,
} from "../../board/paint.js";
import { hatch } from "../../board/regions.js";
import { flare, ring, sparks } from "../../board/scenery/effects.js";
import { islet } from "../../board/scenery/ground.js";
import { AUTUMN, BLOSSOM, NOON, RAIN } from "../../board/scenery/weather.js";
import { groundOf, paintPieces } from "../../board/tiles.js";
import { facingMarks, houseMarks, shoveArrow } from "./impacts.js";
import { drawIntents } from "./intents.js";
import { badge, health, orderMark, skull } from "./marks.js";
import { duration, playOut } from "./motion.js";
import { actionIn, FOE, FRIEND, GOLD, lossIn, WHITE } from "./picture.js";
import { points, route, shade, strike } from "./plans.js";
import { flag, TILES } from "./tiles.js";
import { overXray, underXray } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { GameEvent, Marks, Picture, UnitPicture as Unit } from "../../generated/tactics" */
/** @import { Action, Scene } from "./picture.js" */
/** @typedef {import("../../types").Frame<Picture, Marks, GameEvent>} Frame */
/** @typedef {import("../../types").StillFrame<Picture, Marks, GameEvent>} StillFrame */

const BURST_MS = 1200;
const TURN_MS = 260;

/** @param {GameEvent[]} events */
function actionTime(events) {
  const action = actionIn(events);
  return action ? duration(action) : 0;
}

/**
 * Return the cell on which a unit stands after an action, or on which it falls.
 * @param {Action | undefined} action
 * @param {Unit} unit
 */
function cellAfter(action, { id, at: cell }) {
  if (action?.impact?.mover === id) return action.impact.path[action.impact.path.length - 1];
  return action?.unit === id ? action.route[action.route.length - 1] : cell;
}

/**
 * Draw a unit where the previewed move would leave it, with the health that it would lose in that
 * move and in the enemy's turn.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Unit} unit
 * @param {Action | undefined} action
 * @param {Picture} coming the picture after the previewed move
 * @returns {() => void} draws its badges, which go over everything else
 */
function drawUnit(pen, scene, unit, action, { units, intents }) {
  const survivor = units.find(({ id }) => id === unit.id);
  const place = centre(scene, survivor?.at ?? cellAfter(action, unit));
  const now = action ? lossIn(action, unit) : 0;
  const next = intents.reduce((sum, intent) => sum + lossIn(intent, unit), 0);
  at(pen, place, () => {
    if (!survivor) pen.globalAlpha = 0.7;
    soldier(pen, unit);
    health(pen, unit, now + next);
  });
  return () =>
    at(pen, place, () => {
      if (survivor?.order) orderMark(pen, [-0.35, now && next ? -0.03 : -0.34], survivor.order);
      if (now) badge(pen, [0.27, -0.33], `−${now}`);
      if (next) badge(pen, [now ? -0.27 : 0.27, -0.33], `−${next}`, FOE, INK);
      if (now + next >= unit.hp) skull(pen, [0.32, 0.08], next ? FOE : WHITE);
    });
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {Picture} coming the picture after the previewed move, or else the scene's own
 * @param {Unit | undefined} selected
 */
function drawArmies(pen, { scene, preview, input }, coming, selected) {
  const action = actionIn(preview?.events);
  const { units } = scene.picture;
  const focus = selected?.side === "enemy" ? selected.id : undefined;
  drawIntents(pen, scene, coming, "under", focus);
  for (const unit of units.filter((each) => cellAfter(action, each) !== each.at)) {
    at(pen, centre(scene, unit.at), () => {
      pen.globalAlpha = 0.35;
      soldier(pen, unit);
    });
  }
  const impact = action?.impact;
  const walk = impact ? { width: 0.07, dashes: [0, 0.17] } : { width: 0.08, head: 0.2 };
  if (action) route(pen, scene, action.route, { colour: WHITE, ...walk });
  const badges = units.map((unit) => drawUnit(pen, scene, unit, action, coming));
  for (const unit of input?.held.length ? units : []) {
    const isAimedAt = unit.id === (impact?.mover ?? action?.target);
    if (!input?.targets.includes(unit.at) || (impact && !isAimedAt)) continue;
    circle(pen, 0.47, ...centre(scene, unit.at));
    stroke(pen, WHITE, 0.045, isAimedAt ? [] : [0.5, 0.238]);
  }
  drawIntents(pen, scene, coming, "over", focus);
  const struck = units.find(({ id }) => id === action?.target);
  if (action && struck) strike(pen, scene, action.route[action.route.length - 1], struck.at, WHITE);
  if (impact) shoveArrow(pen, scene, impact);
  for (const draw of badges) draw();
  facingMarks(pen, scene, coming);
  houseMarks(pen, scene, coming);
}

/**
 * Draw a flare round each unit of the side that has won, or a ring round each of the side whose
 * turn begins.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {NonNullable<Frame["change"]>} change
 */
function drawOutcome(pen, scene, { events, age }) {
  const since = age - actionTime(events);
  const [won, lost] = [eventOf(events, "event.won"), eventOf(events, "event.lost")];
  const round = eventOf(events, "tactics.event.round");
  const ended = eventOf(events, "tactics.event.ended");
  for (const { side, at: cell } of scene.picture.units) {
    const [place, isOurs] = [centre(scene, cell), side === "player"];
    if (isOurs ? won : lost) flare(pen, place, isOurs ? FRIEND : DANGER, phase(since, BURST_MS));
    else if (isOurs ? round : ended)
      ring(pen, place, isOurs ? FRIEND : FOE, phase(since, TURN_MS), 0.3);
    if (isOurs && won) sparks(pen, place, GOLD, phase(since, BURST_MS), 1.8, 14);
  }
}

/**
 * Return the marks of the X-ray's steps so far if it is showing, and otherwise the selected unit.
 * @param {StillFrame} frame
 */
function focusOf({ scene, preview, input, xray }) {
  const marks = preview
    ? undefined
    : xray?.steps.slice(0, xray.index + 1).map((step) => step.marks);
  const selected = marks
    ? undefined
    : scene.picture.units.find(({ name }) => name === input?.held[0]);
  return { marks, selected };
}

/** @type {(pen: Pen, frame: StillFrame) => void} */
function still(pen, frame) {
  const { scene, preview, switches, won } = frame;
  const { marks, selected } = focusOf(frame);
  if (marks) underXray(pen, scene, marks);
  // The hatching is translucent, because it may cover the whole field and must not hide it.
  pen.globalAlpha = 0.65;
  if (selected?.side === "enemy") hatch(pen, scene, selected.threat);
  else if (switches?.includes("danger"))
    hatch(pen, scene, (preview?.scene ?? scene).picture.danger);
  pen.globalAlpha = 1;
  // While a shove is aimed, the range is hidden so that the slide and the beasts' lines stand out.
  const range = selected && !actionIn(preview?.events)?.impact ? selected.range : [];
  if (range.length) shade(pen, scene, range, selected?.side === "player" ? FRIEND : FOE);
  paintPieces(pen, scene, TILES, undefined);
  if (scene.picture.flag !== null) {
    tiles(pen, scene, [scene.picture.flag]);
    stroke(pen, GOLD, 0.045);
  }
  for (const unit of won ? scene.picture.units.filter(({ side }) => side === "player") : []) {
    at(pen, centre(scene, unit.at), () => {
      glow(pen, GOLD, 1.5, 0.5);
      scaled(pen, [-0.2, -0.15], 0.8, () => banner(pen, FRIEND));
    });
  }
  if (!selected) return;
  tiles(pen, scene, [selected.at]);
  stroke(pen, WHITE, 0.045);
  points(pen, scene, range);
}

/** @type {(pen: Pen, frame: Frame) => void} */
function draw(pen, frame) {
  const { scene, preview, change, selecting = 1 } = frame;
  const coming = (preview?.scene ?? scene).picture;
  const { marks, selected } = focusOf(frame);
  if (selected) ring(pen, centre(scene, selected.at), WHITE, selecting, 0.5);
  const action =
    change && !selected && change.age < actionTime(change.events) && actionIn(change.events);
  if (action) playOut(pen, change.before, action, change.age);
  else drawArmies(pen, frame, marks ? { ...coming, intents: [] } : coming, selected);
  const taken = coming.units.some((unit) => unit.at === coming.flag);
  flag(pen, scene, taken || coming.intents.some(({ route }) => route.at(-1) === coming.flag));
  if (marks) overXray(pen, scene, marks);
  if (change) drawOutcome(pen, scene, change);
}

/** @type {import("../../types").View<Picture, Marks, GameEvent>} */
export const view = {
  accent: FOE,
  weathers: [
    NOON,
    { ...BLOSSOM, sky: NOON.sky, water: NOON.water, cast: ["#fff0f060", "#c0e0a030"], orb: "sun" },
    RAIN,
    AUTUMN,
  ],
  motion(events) {
    const has = (/** @type {GameEvent["key"][]} */ ...keys) =>
      keys.some((key) => eventOf(events, key));
    if (has("event.won", "event.lost")) return actionTime(events) + BURST_MS;
    return (
      actionTime(events) +
      (has("tactics.event.round", "tactics.event.ended", "tactics.event.stayed") ? TURN_MS : 0)
    );
  },
  // The cached ground is keyed on every tile, since a bridge is drawn only where the tile is plain.
  ground: { ...groundOf(TILES, grass), key: ({ picture }) => picture.tiles },
  still,
  draw,
  landmark(pen) {
    scaled(pen, [0, -0.08], 1.45, () => islet(pen));
    scaled(pen, [0.08, -0.2], 0.9, () => banner(pen, FRIEND));
    scaled(pen, [-0.28, 0.06], 0.55, () => soldier(pen, { side: "player", kind: "rider" }));
    scaled(pen, [0.22, 0.1], 0.55, () => soldier(pen, { side: "player", kind: "sword" }));
  },
  buttons: [
    { tap: "danger", key: "v", isSwitch: true, icon: "M12 4 21 19.5H3zM12 10v4.5M12 17v.1" },
    { tap: "end", key: "e", icon: "M4.5 12.5l5 5 10-11" },
  ],
  sound: {
    root: 196,
    scale: [0, 2, 5, 7, 10],
    voice: "horn",
    ambience: "wind",
    noises: {
      "tactics.event.moved": "knock",
      "tactics.event.ended": "drum",
      "tactics.blow.trade": "clash",
      "tactics.blow.free": "clash",
      "tactics.blow.fatal": "clash",
      "tactics.blow.kill": "drum",
      "tactics.shove.bumped": "clash",
      "tactics.shove.stopped": "clash",
      "tactics.shove.sunk": "drum",
      "tactics.shove.pulled_in": "drum",
      "tactics.beast.gored": "clash",
      "tactics.beast.sunk": "drum",
      "tactics.beast.shot": "drum",
      "tactics.beast.missed": "drum",
    },
    // Each step of a walk plays a note. The notes rise for the player's units, and fall for the
    // enemy's.
    notes(events, { picture: { units } }) {
      const action = actionIn(events);
      if (!action) return eventOf(events, "tactics.event.round") ? [3, 5] : [];
      const isOurs = units.find(({ id }) => id === action.unit)?.side === "player";
      const cells = [...action.route, ...(action.impact?.path.slice(1) ?? [])];
      return cells.slice(1, 7).map((_, step) => (isOurs ? 2 + step : 2 - step));
    },
  },
};
