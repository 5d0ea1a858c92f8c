// Draws Light. The scene is always drawn as it now is, and motion only plays over it.
import { extent } from "../../board/layout.js";
import { at, centre, eventOf, phase } from "../../board/paint.js";
import { sweep } from "../../board/scenery/lighthouse.js";
import { BLOSSOM, DAWN, DUSK, MIST, MOON, RAIN, SNOW } from "../../board/scenery/weather.js";
import { blended, gradient, slab } from "../../board/shapes.js";
import { groundOf, paintPieces } from "../../board/tiles.js";
import { beams, ghostBeams, spark, without } from "./beams.js";
import { drawKindling, drawPreview, RING_MS } from "./effects.js";
import { AMBER } from "./pieces.js";
import { water } from "./sea.js";
import { TILES, turningIn } from "./tiles.js";
import { drawXray } from "./xray.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Marks, Picture } from "../../generated/light" */

/** @typedef {import("../../types").StillFrame<Picture, Marks>} StillFrame */

const RUN_MS = 420;
const WIN_MS = 1900;

/** @type {(pen: Pen, frame: StillFrame) => void} */
function drawLight(pen, { scene, preview, xray, won }) {
  const now = scene.picture.beams;
  if (xray) return beams(pen, scene, now, 0.14);
  if (won) {
    const [width, height] = extent(scene);
    const gold = gradient(pen, [0, 0], [0, height], "#ffb45866", "#ff7a5c1f");
    blended(pen, "screen", () => slab(pen, [0, 0, width, height], gold));
  }
  const leaving = preview ? without(scene, now, preview.scene.picture.beams) : [];
  beams(pen, scene, leaving, 0.4);
  beams(pen, scene, without(scene, now, leaving));
  if (preview) ghostBeams(pen, scene, without(scene, preview.scene.picture.beams, now));
}

/** @type {import("../../types").View<Picture, Marks>} */
export const view = {
  accent: AMBER,
  weathers: [DUSK, MOON, RAIN, SNOW, MIST, DAWN, BLOSSOM],
  motion: (events) => (eventOf(events, "event.won") ? WIN_MS : RING_MS),
  ground: groundOf(TILES, water),
  still(pen, frame) {
    const { scene, preview, xray } = frame;
    const turning = turningIn(frame);
    const marks = xray?.steps.map((step) => step.marks);
    const reached = xray && marks?.slice(0, xray.index + 1).flatMap(({ ray }) => ray?.to ?? []);
    drawLight(pen, frame);
    paintPieces(pen, scene, TILES, { lit: reached ?? scene.picture.lit }, (cell) => !turning(cell));
    if (preview) drawPreview(pen, scene, preview.scene.picture);
    if (xray && marks) drawXray(pen, scene, marks, xray.index);
  },
  draw(pen, frame) {
    const { scene, change, xray } = frame;
    if (!change) return;
    const { before, events, age } = change;
    const { lit } = scene.picture;
    paintPieces(pen, scene, TILES, { lit, age }, turningIn(frame));
    if (xray) return;
    if (age < RUN_MS)
      spark(pen, scene, without(scene, scene.picture.beams, before.picture.beams), age / RUN_MS);
    drawKindling(pen, scene, change);
    for (const cell of eventOf(events, "event.won") ? lit : []) {
      at(pen, centre(scene, cell), () => sweep(pen, phase(age, WIN_MS)));
    }
  },
  sound: {
    root: 392,
    scale: [0, 2, 4, 7, 9],
    voice: "bell",
    ambience: "sea",
    noises: { "light.event.turned": "click", "light.event.darkened": "breath" },
    notes(events, { picture: { lit } }) {
      const count = events.filter(({ key }) => key === "light.event.lit").length;
      return [...lit.keys()].slice(lit.length - count);
    },
  },
};
