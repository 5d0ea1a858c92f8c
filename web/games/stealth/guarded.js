// Draws a player among guards, for Stealth and for Nightfall.
// Hatching and ghosts are those of the next turn, or of the move being previewed.
import {
  at,
  between,
  centre,
  circle,
  DANGER,
  easeOut,
  eventOf,
  fill,
  hatch,
  phase,
  stroke,
  tiles,
} from "../../board/paint.js";
import { exit, GOLD, record, TEAL, thief } from "./figures.js";
import { drawGuards, ghosts, glances, routes, walk } from "./patrol.js";
import { arc, fading, numbers, ripple, shade, soundTime } from "./sound.js";
import { overXray, underXray } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Message } from "../../types" */
/** @import { Marks, Picture as StealthPicture } from "../../generated/stealth" */

/** @typedef {Omit<StealthPicture, "record" | "carrying"> & {carrying?: boolean}} Picture */
/** @typedef {import("../../types").Frame<Picture, Marks>} Frame */

const WALK_MS = 140;
const BURST_MS = 900;

/** @param {Message[] | undefined} events */
export function throwIn(events) {
  const event = /** @type {unknown} */ (eventOf(events, "stealth.event.thrown"));
  return /** @type {import("./sound.js").Throw | undefined} */ (event);
}

/**
 * The position that a previewed throw or turn of a mirror would make of this very turn.
 * @template {Picture} Shown
 * @param {import("../../types").Frame<Shown, unknown>} frame
 */
export function previewedPicture({ preview }) {
  const alters = throwIn(preview?.events) ?? eventOf(preview?.events, "light.event.turned");
  return alters && preview?.scene.picture;
}

/**
 * The colour of the rings round the thief, if these events deserve any.
 * @param {Message[]} events
 */
function burstOf(events) {
  if (eventOf(events, "event.won")) return TEAL;
  if (eventOf(events, "event.lost")) return DANGER;
  return (
    (eventOf(events, "stealth.event.record") ?? eventOf(events, "nightfall.event.opened")) && GOLD
  );
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {() => void} drawTiles draws the walls and the game's own things
 */
function drawFloorplan(pen, frame, drawTiles) {
  const { scene, preview, change, input, xray } = frame;
  const { picture } = scene;
  const [aimed, thrown] = [throwIn(preview?.events), throwIn(change?.events)];
  if (aimed) shade(pen, scene, aimed.wave, fading);
  else if (xray) underXray(pen, scene, xray.steps[xray.index].marks);
  if (change && thrown) ripple(pen, scene, picture.player, thrown, change.age);
  const reacting = previewedPicture(frame)?.guards;
  hatch(pen, scene, reacting?.flatMap((guard) => guard.sees) ?? picture.danger);
  drawTiles();
  if (input?.held.length) {
    tiles(pen, scene, input.targets);
    if (!aimed) fill(pen, `${TEAL}24`);
    stroke(pen, aimed ? `${TEAL}55` : TEAL, 0.03);
  }
  routes(pen, scene, picture.guards);
  for (const path of aimed?.paths ?? []) walk(pen, scene, path, GOLD);
  at(pen, centre(scene, picture.exit), () => exit(pen, picture.open));
  const coming = picture.guards.map(({ next, nextFacing }) => ({
    at: next[0],
    facing: nextFacing,
  }));
  ghosts(pen, scene, picture.guards, reacting ?? coming);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {number} share of the walk from the position before
 */
function drawThief(pen, { scene, change }, share) {
  const { player, carrying, caughtBy } = scene.picture;
  const burst = change && burstOf(change.events);
  at(pen, between(scene, change?.before.picture.player ?? player, player, share), () => {
    if (scene.picture.guards.some((guard) => guard.at === player)) {
      pen.translate(-0.2, 0.16);
      pen.scale(0.7, 0.7);
    }
    thief(pen);
    if (caughtBy !== null) {
      circle(pen, 0.47);
      stroke(pen, DANGER, 0.06);
    }
    for (const delay of change && burst ? [0, 150, 300] : []) {
      const spread = easeOut(phase(change?.age ?? 0, BURST_MS - 300, delay));
      pen.globalAlpha = spread && 1 - spread;
      circle(pen, 0.4 + 1.5 * spread);
      stroke(pen, burst ?? TEAL, 0.07);
    }
    pen.globalAlpha = 1;
    pen.translate(0.24, 0.22);
    pen.scale(0.55, 0.55);
    if (carrying) record(pen);
  });
}

/**
 * @param {Pen} pen
 * @param {Frame["scene"]} scene
 * @param {NonNullable<Frame["preview"]>} preview
 */
function drawPreview(pen, scene, { scene: { picture }, events, status }) {
  const aimed = throwIn(events);
  if (aimed) {
    numbers(
      pen,
      scene,
      aimed.wave.filter(([, steps]) => steps > 0),
    );
    arc(pen, scene, picture.player, aimed.landing);
  }
  at(pen, centre(scene, picture.player), () => {
    circle(pen, 0.47);
    if (status === "lost") stroke(pen, DANGER, 0.06, [0.1, 0.12]);
    pen.globalAlpha = 0.45;
    if (picture.player !== scene.picture.player) thief(pen);
  });
}

/**
 * Everything that stands on the floor.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {() => void} drawTiles
 */
export function drawGuarded(pen, frame, drawTiles) {
  const { scene, change, preview, xray } = frame;
  const { picture } = scene;
  const share = change ? easeOut(phase(change.age, WALK_MS)) : 1;
  drawFloorplan(pen, frame, drawTiles);
  drawGuards(pen, scene, picture, (change?.before ?? scene).picture.guards, share);
  drawThief(pen, frame, share);
  if (picture.caughtBy === null && !previewedPicture(frame)) glances(pen, scene, picture.guards);
  if (preview) drawPreview(pen, scene, preview);
  else if (xray) overXray(pen, scene, xray.steps[xray.index].marks, picture.guards);
}

/** @type {Pick<import("../../types").View, "motion" | "buttons" | "sounds">} */
export const guardedView = {
  motion(events) {
    const thrown = throwIn(events);
    return thrown ? soundTime(thrown) : burstOf(events) ? BURST_MS : WALK_MS;
  },
  buttons: [
    { tap: "wait", key: " ", icon: "M7 4h10M7 20h10M8 4c0 5 8 6.5 8 16M16 4c0 5-8 6.5-8 16" },
    {
      tap: "decoy",
      key: "t",
      icon: "M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM8 8a5.7 5.7 0 0 0 0 8M16 8a5.7 5.7 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
    },
  ],
  sounds: {
    "stealth.event.stepped": [0.22, 0.08, 170, 0, 0.004, 0.04, 0, 1, -4],
    "stealth.event.waited": [0.15, 0, 300, 0, 0.002, 0.03],
    "stealth.event.thrown": [
      0.45, 0, 1180, 0, 0.01, 0.22, 1, 1, 0, 0, -290, 0.07, 0, 0, 0, 0, 0.09,
    ],
    "stealth.event.record": [0.45, 0, 660, 0.01, 0.06, 0.3, 0, 1, 0, 0, 330, 0.06],
  },
};
