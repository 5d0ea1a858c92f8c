// This module is Light's view. It always draws the current position, and animation only plays over
// that.
import { extent } from "../../board/layout.js";
import { AMBER } from "../../board/looks/colours.js";
import { sweep } from "../../board/looks/lighthouse.js";
import { sea } from "../../board/looks/sea.js";
import { at, centre, eventOf, phase } from "../../board/paint.js";
import { BLOSSOM, DAWN, DUSK, MIST, MOON, RAIN, SNOW } from "../../board/scenery/weather.js";
import { blended, gradient, slab } from "../../board/shapes.js";
import { groundOf, paintPieces } from "../../board/tiles.js";
import { beams, ghostBeams, spark, without } from "./beams.js";
import { drawKindling, drawPreview, RING_MS } from "./effects.js";
import { drawBadges, drawProof, drawRings, drawRopes, drawWays } from "./marks.js";
import { LOOKS, TILES, turningIn } from "./tiles.js";
import { drawXray, tracedSoFar } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { GameEvent, Marks, Picture } from "../../generated/light" */

/** @typedef {import("../../types").StillFrame<Picture, Marks, GameEvent>} StillFrame */

const RUN_MS = 420;
const WIN_MS = 1900;

/** @type {(pen: Pen, frame: StillFrame) => void} */
function drawLight(pen, { scene, preview, xray, won, switches }) {
  const { beams: now, may = [], proof } = scene.picture;
  if (xray) return beams(pen, scene, now, 0.14);
  if (won) {
    const [width, height] = extent(scene);
    const gold = gradient(pen, [0, 0], [0, height], "#ffb45866", "#ff7a5c1f");
    blended(pen, "screen", () => slab(pen, [0, 0, width, height], gold));
  }
  if (proof) drawWays(pen, scene, proof);
  if (switches?.includes("reach") && !won) {
    ghostBeams(pen, scene, without(scene, may, proof?.branches.flat() ?? []), "#8fe3ff");
  }
  const leaving = preview ? without(scene, now, preview.scene.picture.beams) : [];
  beams(pen, scene, leaving, 0.4);
  beams(pen, scene, without(scene, now, leaving));
  if (preview) ghostBeams(pen, scene, without(scene, preview.scene.picture.beams, now));
}

/** @type {(pen: Pen, frame: StillFrame) => void} */
function drawPieces(pen, frame) {
  const { scene, xray } = frame;
  const { tiles, lit, woken, proof, pinned = [] } = scene.picture;
  const lighting = xray
    ? { lit: tracedSoFar(lit, xray), woken: tracedSoFar(woken, xray) }
    : { lit, woken };
  const turning = proof ? () => false : turningIn(frame);
  // A proof ignores the present angle of a mirror that it has not settled, so such mirrors are
  // faint.
  const settled = proof && [...pinned, ...proof.steps.flat()];
  const isFaint = (/** @type {number} */ cell) =>
    TILES[tiles[cell]] === LOOKS.mirror && settled?.includes(cell) === false;
  paintPieces(pen, scene, TILES, lighting, (cell) => !turning(cell) && !isFaint(cell));
  pen.globalAlpha = 0.45;
  paintPieces(pen, scene, TILES, lighting, isFaint);
  pen.globalAlpha = 1;
}

/** @type {import("../../types").View<Picture, Marks, GameEvent>} */
export const view = {
  accent: AMBER,
  weathers: [DUSK, MOON, RAIN, SNOW, MIST, DAWN, BLOSSOM],
  motion: (events) => (eventOf(events, "event.won") ? WIN_MS : RING_MS),
  ground: groundOf(TILES, sea),
  still(pen, frame) {
    const { scene, preview, xray, input } = frame;
    const { proof } = scene.picture;
    drawRopes(pen, scene);
    drawLight(pen, frame);
    drawPieces(pen, frame);
    if (preview) drawPreview(pen, scene, preview.scene.picture);
    if (input?.held.length) drawRings(pen, scene, input.targets, `${AMBER}b0`, [0.05, 0.1]);
    if (proof) drawProof(pen, scene, proof);
    drawBadges(pen, scene);
    if (xray)
      drawXray(
        pen,
        scene,
        xray.steps.map((step) => step.marks),
        xray.index,
      );
  },
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    if (!change || scene.picture.proof) return;
    const { before, events, age } = change;
    const { lit } = scene.picture;
    paintPieces(pen, scene, TILES, { lit, age }, turningIn(frame));
    drawBadges(pen, scene);
    if (xray) return;
    if (age < RUN_MS)
      spark(pen, scene, without(scene, scene.picture.beams, before.picture.beams), age / RUN_MS);
    drawKindling(pen, scene, change);
    for (const cell of eventOf(events, "event.won") ? lit : []) {
      at(pen, centre(scene, cell), () => sweep(pen, phase(age, WIN_MS)));
    }
  },
  buttons: [
    { tap: "pin", key: "p", isMark: true, icon: "M9 4h6l-.8 6 3.3 4h-11l3.3-4zM12 14v6.5" },
    {
      tap: "reach",
      key: "v",
      isSwitch: true,
      icon: "M3 17h2.5M9 17h3v-2.5M12 10.5V7h2.5M18.5 7H21M16 17h2",
    },
  ],
  sound: {
    root: 392,
    scale: [0, 2, 4, 7, 9],
    voice: "bell",
    ambience: "sea",
    noises: {
      "light.event.turned": "click",
      "light.event.darkened": "breath",
      "light.event.woke": "clash",
      "event.pinned": "knock",
      "event.unpinned": "knock",
    },
    notes(events, { picture: { lit } }) {
      const count = events.filter(({ key }) => key === "light.event.lit").length;
      return [...lit.keys()].slice(lit.length - count);
    },
  },
};
