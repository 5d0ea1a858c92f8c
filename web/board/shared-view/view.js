// This module is the view of any game that has none of its own. It draws a `Drawing`, which is a
// picture given as data.
import { AMBER, TEAL } from "../looks/colours.js";
import { cellName } from "../paint.js";
import { hatch, region } from "../regions.js";
import { arrangementOf, cellsIn } from "./arrangement.js";
import { drawBeams } from "./beams.js";
import { drawLight, ground } from "./ground.js";
import { drawMotion, duration } from "./motion.js";
import { drawPiece, drawTexts, placeOf } from "./pieces.js";
import { drawPreview } from "./preview.js";
import { sound } from "./sound.js";
import { transitionIn } from "./transition.js";

/** @import { Drawing, Marked } from "../../generated/frame" */
/** @import { Pen } from "../paint.js" */

/** @typedef {import("../../types").Scene<Drawing>} Scene */
/** @typedef {import("../../types").StillFrame<Drawing, Marked>} StillFrame */

/**
 * Outline the cells of the X-ray's present step, and tint those of its earlier steps.
 * @type {(pen: Pen, scene: Scene, xray: NonNullable<StillFrame["xray"]>) => void}
 */
function drawXray(pen, scene, { steps, index }) {
  const cells = steps.slice(0, index + 1).map(({ marks }) => cellsIn(scene, marks?.cells));
  region(pen, scene, cells.slice(0, -1).flat(), `${TEAL}38`, "transparent");
  region(pen, scene, cells.at(-1) ?? [], `${TEAL}80`, "#ffffff", 0.05);
}

/** @type {import("../../types").View<Drawing, Marked>} */
export const view = {
  accent: AMBER,
  motion: duration,
  ground,
  still(pen, frame) {
    const { scene, preview, input, xray, won = false } = frame;
    const { pieces, danger } = arrangementOf(scene);
    const moving = transitionIn(frame)?.moving;
    /** @param {"mark" | "figure"} layer */
    function drawLayer(layer) {
      for (const piece of pieces.values()) {
        if (piece.look.layer === layer && !moving?.has(piece))
          drawPiece(pen, piece, placeOf(scene, piece));
      }
    }
    drawLight(pen, scene, won);
    if (!won) hatch(pen, scene, danger);
    if (xray) drawXray(pen, scene, xray);
    if (input?.held.length) {
      const cells = [...scene.picture.looks.keys()];
      const chosen = cells.filter((cell) => input.held.includes(cellName(scene, cell)));
      region(pen, scene, chosen, `${TEAL}50`, TEAL, 0.05);
      region(pen, scene, input.targets, `${AMBER}38`, AMBER, 0.035);
    }
    drawLayer("mark");
    drawBeams(pen, scene);
    drawLayer("figure");
    if (preview) drawPreview(pen, scene, preview);
  },
  draw(pen, frame) {
    const { scene, change } = frame;
    const transition = transitionIn(frame);
    if (change && transition) drawMotion(pen, scene, transition, change.events, change.age);
    drawTexts(pen, scene);
  },
  sound,
};
