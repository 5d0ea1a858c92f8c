// This module draws a player among guards, for Stealth and for Nightfall. The hatching and the
// guards' outlines show the next turn, or the result of the move being previewed.

import { sprite } from "../../board/layer.js";
import { everyCell } from "../../board/layout.js";
import { exit } from "../../board/looks/buildings.js";
import { TEAL } from "../../board/looks/colours.js";
import { hero } from "../../board/looks/creatures.js";
import { scroll } from "../../board/looks/items.js";
import { gate, plate, windowLamps } from "../../board/looks/town.js";
import {
  at,
  between,
  centre,
  circle,
  DANGER,
  eventOf,
  hump,
  phase,
  stroke,
} from "../../board/paint.js";
import { hatch, region } from "../../board/regions.js";
import { flare, ring, sparks } from "../../board/scenery/effects.js";
import { shadow } from "../../board/shapes.js";
import { noteOfCell } from "../../board/tune.js";
import { badge, footfall, GOLD } from "./marks.js";
import { drawGuards, ghosts, glances, routes, walk } from "./patrol.js";
import { blockedIn, drawWay, STEP_MS, strideOf, walkIn, walkTime } from "./walks.js";
import { arc, fading, numbers, reachOf, ripple, shade, THROW_MS } from "./wave.js";
import { overXray, underXray } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { GameEvent } from "../../generated/nightfall" */
/** @import { Marks, Picture as StealthPicture } from "../../generated/stealth" */

/** @typedef {Omit<StealthPicture, "record" | "carrying"> & {carrying?: boolean}} Picture */
/** @typedef {import("../../types").Frame<Picture, Marks, GameEvent>} Frame */
/** @typedef {import("../../types").StillFrame<Picture, Marks, GameEvent>} StillFrame */

const WAIT_MS = 320;
const BURST_MS = 900;
const WIN_MS = 1500;
const MOST_NOTES = 12;

/** After a win, this colour replaces the night's darkness in the light map. */
export const MORNING = "#d8a890";

/** @param {GameEvent[] | undefined} events */
const throwIn = (events) => eventOf(events, "stealth.event.thrown");

/** @param {GameEvent[] | undefined} events */
const soundIn = (events) => throwIn(events) ?? eventOf(events, "stealth.event.crunched");

/**
 * Return the picture that would result from a previewed sound or mirror turn, or undefined for any
 * other preview. A walk is left out because it may last several turns, and the hatching must stay
 * true of the very next step.
 * @template {Picture} Shown
 * @param {import("../../types").StillFrame<Shown, unknown, GameEvent>} frame
 */
export function previewedPicture({ preview }) {
  if (walkIn(preview?.events)) return undefined;
  const alters = soundIn(preview?.events) ?? eventOf(preview?.events, "light.event.turned");
  return alters && preview?.scene.picture;
}

/**
 * Return the colour of the rings that burst from the thief after these events, or undefined for
 * none.
 * @param {GameEvent[]} events
 */
function burstOf(events) {
  if (eventOf(events, "event.won")) return TEAL;
  if (eventOf(events, "event.lost")) return DANGER;
  return (
    (eventOf(events, "stealth.event.record") ?? eventOf(events, "nightfall.event.opened")) && GOLD
  );
}

/**
 * Return the lights of the guards, the player, an open exit and the houses' windows.
 * @param {Frame["scene"]} scene
 * @returns {import("../../board/scenery/darkness.js").Lamp[]}
 */
export function lampsOf(scene) {
  const { player, guards, exit: way, open } = scene.picture;
  /** @type {ReturnType<typeof lampsOf>} */
  const lamps = guards
    .filter(({ mode }) => mode !== "asleep")
    .map((guard) => [centre(scene, guard.at), "#ff9646", 2.1, 0.9]);
  lamps.push([centre(scene, player), "#5adcc8", 1.8, 0.65]);
  if (open) lamps.push([centre(scene, way), "#c8fff4", 2, 0.8]);
  const walls = everyCell(scene).filter((cell) => scene.picture.tiles[cell] === "#");
  return [...lamps, ...windowLamps(scene, walls)];
}

/**
 * Draw everything that lies still on the floor: hatching, tiles, routes, the exit, and the outlines
 * of where the guards will be.
 * @param {Pen} pen
 * @param {StillFrame} frame
 * @param {() => void} drawTiles draws the game's own things
 */
export function drawFloorplan(pen, frame, drawTiles) {
  const { scene, preview, input, xray, won } = frame;
  const { picture } = scene;
  const aimed = soundIn(preview?.events);
  for (const cell of picture.plates) {
    const isPressed = picture.guards.some((guard) => guard.at === cell);
    at(pen, centre(scene, cell), () => plate(pen, isPressed));
  }
  if (aimed) shade(pen, scene, aimed.wave, fading(reachOf(aimed.wave)));
  else if (xray) underXray(pen, scene, xray.steps[xray.index].marks);
  const reacting = previewedPicture(frame)?.guards;
  if (!won) hatch(pen, scene, reacting?.flatMap((guard) => guard.sees) ?? picture.danger);
  drawTiles();
  for (const cell of picture.gates)
    at(pen, centre(scene, cell), () => gate(pen, picture.gatesOpen));
  if (input?.held.length) {
    region(
      pen,
      scene,
      input.targets,
      aimed ? "transparent" : `${TEAL}38`,
      aimed ? `${TEAL}80` : TEAL,
      0.035,
    );
  }
  routes(pen, scene, picture.guards);
  for (const path of aimed?.paths ?? []) walk(pen, scene, path, GOLD);
  at(pen, centre(scene, picture.exit), () =>
    sprite(pen, `exit ${picture.open}`, (own) => exit(own, picture.open), 0.8),
  );
  const coming = picture.guards.map(({ next, nextFacing }) => ({
    at: next[0],
    facing: nextFacing,
  }));
  if (!won) ghosts(pen, scene, picture.guards, reacting ?? coming);
}

/**
 * Draw the thief during a step, with any burst that the move's events call for.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {[from: number, to: number]} step
 * @param {number} share how much of the step is done, from 0 to 1
 */
function drawThief(pen, { scene, change }, [from, player], share) {
  const { carrying, caughtBy } = scene.picture;
  const { events = [], age = 0 } = change ?? {};
  const place = between(scene, from, player, share);
  const burst = burstOf(events);
  const arrival = walkTime(events) - STEP_MS;
  const hops = eventOf(events, "event.won") ? Math.abs(hump(3 * phase(age, 900, arrival))) : 0;
  const isStirring = from !== player || throwIn(events);
  if (eventOf(events, "stealth.event.waited")) ring(pen, place, TEAL, phase(age, WAIT_MS), 0.25);
  at(pen, place, () => {
    if (scene.picture.guards.some((guard) => guard.at === player)) {
      pen.translate(-0.2, 0.16);
      pen.scale(0.7, 0.7);
    }
    shadow(pen);
    if (caughtBy !== null) {
      circle(pen, 0.47);
      stroke(pen, DANGER, 0.07);
    }
    pen.translate(0, -0.2 * hops - (isStirring ? 0.1 * hump(share) : 0));
    hero(pen);
    pen.translate(0.24, 0.22);
    pen.scale(0.55, 0.55);
    if (carrying) scroll(pen);
  });
  if (!burst) return;
  flare(pen, place, burst, phase(age, BURST_MS, arrival));
  if (burst !== DANGER)
    sparks(pen, place, GOLD, phase(age, motion(events) - arrival, arrival), 2.2, 16);
}

/**
 * @param {Pen} pen
 * @param {Frame["scene"]} scene
 * @param {NonNullable<Frame["preview"]>} preview
 */
function drawPreview(pen, scene, { scene: { picture }, events, status }) {
  const aimed = soundIn(events);
  const walked = walkIn(events) ?? blockedIn(events);
  if (walked && picture.caughtBy !== null) {
    const { sees } = picture.guards[picture.caughtBy];
    region(pen, scene, sees, "transparent", DANGER, 0.04, [0.14, 0.1]);
  }
  if (aimed) {
    numbers(
      pen,
      scene,
      aimed.wave.filter(([, steps]) => steps > 0),
    );
    if (throwIn(events)) arc(pen, scene, picture.player, aimed.source);
    else at(pen, centre(scene, aimed.source), () => footfall(pen));
    for (const index of aimed.hearers) {
      at(pen, centre(scene, scene.picture.guards[index].at), () => badge(pen, "investigate", 0));
    }
  }
  if (walked) return drawWay(pen, scene, walked, status !== "lost");
  at(pen, centre(scene, picture.player), () => {
    circle(pen, 0.47);
    if (status === "lost") stroke(pen, DANGER, 0.06, [0.1, 0.12]);
    pen.globalAlpha = 0.45;
    if (picture.player !== scene.picture.player) hero(pen);
  });
}

/**
 * Draw the guards, the thief and a thrown decoy, and over them the preview or the X-ray.
 * @param {Pen} pen
 * @param {Frame} frame
 */
export function drawFigures(pen, frame) {
  const { scene, change, preview, xray } = frame;
  const { picture } = scene;
  const { from, to, share } = strideOf(picture, change);
  const sound = soundIn(change?.events);
  if (change && sound) {
    ripple(pen, scene, picture.player, sound, change.age - walkTime(change.events) + STEP_MS);
  }
  drawGuards(pen, scene, { guards: to.guards, caughtBy: picture.caughtBy }, from.guards, share);
  drawThief(pen, frame, [from.player, to.player], share);
  if (picture.caughtBy === null && !previewedPicture(frame)) glances(pen, scene, picture.guards);
  if (preview) drawPreview(pen, scene, preview);
  else if (xray) overXray(pen, scene, xray.steps[xray.index].marks, picture.guards);
}

/** @param {GameEvent[]} events */
function motion(events) {
  if (eventOf(events, "event.won")) return walkTime(events) + WIN_MS;
  if (soundIn(events)) return walkTime(events) - STEP_MS + THROW_MS;
  if (burstOf(events)) return walkTime(events) + BURST_MS;
  return eventOf(events, "stealth.event.waited") ? WAIT_MS : walkTime(events);
}

/**
 * Return a note for each step of a move, so that a walk plays a tune.
 * @type {import("../../types").Sound<Picture, GameEvent>["notes"]}
 */
export function stepNotes(events, scene) {
  const stepped = eventOf(events, "stealth.event.stepped") ? [scene.picture.player] : [];
  return (walkIn(events)?.way.slice(1).slice(-MOST_NOTES) ?? stepped).map((cell) =>
    noteOfCell(scene, cell),
  );
}

/** @type {import("../../types").Sound<Picture, GameEvent>["noises"]} */
export const NOISES = {
  "stealth.event.waited": "click",
  "stealth.event.thrown": "rattle",
  "stealth.event.crunched": "rattle",
  "stealth.event.gate_opened": "click",
  "stealth.event.gate_shut": "click",
};

/** @type {Pick<import("../../types").View, "motion" | "buttons">} */
export const guardedView = {
  motion,
  buttons: [
    { tap: "wait", key: " ", icon: "M7 4h10M7 20h10M8 4c0 5 8 6.5 8 16M16 4c0 5-8 6.5-8 16" },
    {
      tap: "decoy",
      key: "t",
      icon: "M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM8 8a5.7 5.7 0 0 0 0 8M16 8a5.7 5.7 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
    },
  ],
};
