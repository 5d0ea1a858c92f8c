// Draws Tactics. Intents and danger are those of the position, or of the move being previewed.
import {
  at,
  centre,
  circle,
  DANGER,
  easeOut,
  eventOf,
  hatch,
  INK,
  phase,
  stroke,
  tiles,
} from "../../board/paint.js";
import { badge, figure, health, skull } from "./figures.js";
import { duration, playOut } from "./motion.js";
import { actionIn, FOE, FRIEND, WHITE } from "./picture.js";
import { enemyRoutes, points, route, shade, strike, threats } from "./plans.js";
import { features, flag, land, TILES } from "./tiles.js";
import { overXray, underXray } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Intent, Marks, Picture, UnitPicture as Unit } from "../../generated/tactics" */
/** @import { Action, Scene } from "./picture.js" */
/** @typedef {import("../../types").Frame<Picture, Marks>} Frame */

const BURST_MS = 900;

/** @param {import("../../types").Message[]} events */
function actionTime(events) {
  const action = actionIn(events);
  return action ? duration(action) : 0;
}

/**
 * The health that a blow and its counterblow take from this unit.
 * @param {Action | Intent} blow
 * @param {Unit} unit
 */
function lossIn({ unit: striker, target, dealt = 0, taken = 0 }, { id }) {
  return id === striker ? taken : id === target ? dealt : 0;
}

/**
 * A unit where the previewed move would leave it, with what it stands to lose now and next.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Unit} unit
 * @param {Action | undefined} action
 * @param {Intent[]} intents
 * @param {Unit[]} survivors those that stand after the previewed move
 * @returns {() => void} draws its badges, which go over everything else
 */
function drawUnit(pen, scene, unit, action, intents, survivors) {
  const moves = action?.unit === unit.id;
  const cell = moves ? action.route[action.route.length - 1] : unit.at;
  const place = centre(scene, cell);
  const now = action ? lossIn(action, unit) : 0;
  const next = intents.reduce((sum, intent) => sum + lossIn(intent, unit), 0);
  const falls =
    !survivors.some(({ id }) => id === unit.id) ||
    intents.some(({ target, fells }) => fells && target === unit.id);
  if (moves && action.route.length > 1) {
    at(pen, centre(scene, unit.at), () => {
      pen.globalAlpha = 0.35;
      figure(pen, unit);
    });
  }
  at(pen, place, () => {
    figure(pen, unit);
    TILES[scene.picture.tiles[cell]].underUnit?.(pen);
    health(pen, unit, now + next);
  });
  return () =>
    at(pen, place, () => {
      if (now) badge(pen, [0.27, -0.33], `−${now}`);
      if (next) badge(pen, [now ? -0.27 : 0.27, -0.33], `−${next}`, FOE, INK);
      if (falls) skull(pen, [0.32, 0.08], next ? FOE : WHITE);
    });
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {Intent[]} intents
 */
function drawArmies(pen, { scene, preview, input }, intents) {
  const action = actionIn(preview?.events);
  const { units } = scene.picture;
  enemyRoutes(pen, scene, intents);
  if (action) route(pen, scene, action.route, { colour: WHITE, width: 0.08, head: 0.2 });
  const survivors = (preview?.scene ?? scene).picture.units;
  const badges = units.map((unit) => drawUnit(pen, scene, unit, action, intents, survivors));
  for (const unit of input?.held.length ? units : []) {
    if (!input?.targets.includes(unit.at) || unit.side !== "enemy") continue;
    circle(pen, 0.47, ...centre(scene, unit.at));
    stroke(pen, WHITE, 0.045, unit.id === action?.target ? [] : [0.5, 0.238]);
  }
  threats(pen, scene, intents);
  const struck = units.find(({ id }) => id === action?.target);
  if (action && struck) strike(pen, scene, action.route[action.route.length - 1], struck.at, WHITE);
  for (const draw of badges) draw();
}

/**
 * Rings round the side that has won.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {NonNullable<Frame["change"]>} change
 */
function drawEnding(pen, scene, { events, age }) {
  const winner = eventOf(events, "event.won") ? "player" : eventOf(events, "event.lost") && "enemy";
  for (const unit of scene.picture.units.filter(({ side }) => side === winner)) {
    for (const delay of [0, 150, 300]) {
      const spread = easeOut(phase(age - actionTime(events), BURST_MS - 300, delay));
      pen.globalAlpha = spread && 1 - spread;
      circle(pen, 0.4 + 1.3 * spread, ...centre(scene, unit.at));
      stroke(pen, winner === "player" ? FRIEND : DANGER, 0.07);
    }
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function draw(pen, frame) {
  const { scene, preview, change, input, xray, switches, selecting = 1 } = frame;
  const coming = (preview?.scene ?? scene).picture;
  const marks = preview
    ? undefined
    : xray?.steps.slice(0, xray.index + 1).map((step) => step.marks);
  const selected = marks
    ? undefined
    : scene.picture.units.find(({ name }) => name === input?.held[0]);
  const range = selected?.range.slice(0, Math.ceil(selected.range.length * selecting)) ?? [];
  land(pen, scene);
  if (marks) underXray(pen, scene, marks);
  if (selected) shade(pen, scene, range, selected.side === "player" ? FRIEND : FOE);
  if (selected?.side === "enemy") hatch(pen, scene, selected.threat);
  else if (switches?.includes("danger")) hatch(pen, scene, coming.danger);
  features(pen, scene);
  if (selected) {
    tiles(pen, scene, [selected.at]);
    stroke(pen, WHITE, 0.045);
  }
  points(pen, scene, range);
  const action =
    change && !selected && change.age < actionTime(change.events) && actionIn(change.events);
  if (action) playOut(pen, change.before, action, change.age);
  else drawArmies(pen, frame, marks ? [] : coming.intents);
  const taken = coming.units.some((unit) => unit.at === coming.flag);
  flag(pen, scene, taken || coming.intents.some(({ route }) => route.at(-1) === coming.flag));
  if (marks) overXray(pen, scene, marks);
  if (change) drawEnding(pen, scene, change);
}

const CLASH = [0.5, 0.05, 240, 0, 0.02, 0.14, 2, 1.4, -9, 0, 0, 0, 0, 0.6];

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  accent: FOE,
  motion: (events) =>
    actionTime(events) +
    (eventOf(events, "event.won") || eventOf(events, "event.lost") ? BURST_MS : 0),
  draw,
  buttons: [
    { tap: "danger", key: "v", isSwitch: true, icon: "M12 4 21 19.5H3zM12 10v4.5M12 17v.1" },
    { tap: "end", key: "e", icon: "M4.5 12.5l5 5 10-11" },
  ],
  sounds: {
    "tactics.event.moved": [0.22, 0.08, 150, 0, 0.01, 0.05, 0, 1, -3, 0, 0, 0, 0.09],
    "tactics.event.ended": [0.3, 0, 262, 0.01, 0.04, 0.16, 1, 1, 0, 0, -66, 0.07],
    "tactics.event.round": [0.25, 0, 392, 0.01, 0.04, 0.18, 0, 1, 0, 0, 131, 0.07],
    "tactics.blow.trade": CLASH,
    "tactics.blow.free": CLASH,
    "tactics.blow.fatal": CLASH,
    "tactics.blow.kill": [0.6, 0.05, 140, 0, 0.05, 0.3, 2, 1.6, -4, 0, 0, 0, 0, 1],
  },
};
