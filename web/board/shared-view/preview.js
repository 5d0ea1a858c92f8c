// This module shows what a move would do, before it is made.
import { everyCell } from "../layout.js";
import { DANGER, INK, stroke, tiles, trail } from "../paint.js";
import { region } from "../regions.js";
import { arrangementOf } from "./arrangement.js";
import { drawComingBeams } from "./beams.js";
import { drawPiece, placeOf } from "./pieces.js";
import { transitionBetween } from "./transition.js";

/** @import { Pen } from "../paint.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Drawing } from "../../generated/frame" */
/** @import { Scene } from "./view.js" */

/** @type {(arrangement: Arrangement, cell: number) => string} */
const contents = ({ looks, texts }, cell) =>
  JSON.stringify([looks[cell].map(({ name }) => name), texts.get(cell)]);

/**
 * Outline the cells that would change, and draw faintly the pieces, beams and danger that would come.
 * @type {(pen: Pen, scene: Scene, preview: import("../../types").Preview<Drawing>) => void}
 */
export function drawPreview(pen, scene, { scene: next, events, status }) {
  if (next.width !== scene.width || next.height !== scene.height) return;
  const [now, then] = [arrangementOf(scene), arrangementOf(next)];
  const { journeys, moving, switchedOn } = transitionBetween(scene, next, events);
  const newDanger = then.danger.filter((cell) => !now.danger.includes(cell));
  region(pen, scene, newDanger, "transparent", DANGER, 0.035, [0.14, 0.1]);
  drawComingBeams(pen, scene, next);
  for (const { path } of journeys.filter((each) => each.path.length > 2)) {
    trail(pen, scene, path);
    stroke(pen, `${INK}b3`, 0.12, [0.001, 0.2]);
    stroke(pen, "#ffffff", 0.07, [0.001, 0.2]);
  }
  const changed = everyCell(scene).filter((cell) => contents(now, cell) !== contents(then, cell));
  tiles(pen, scene, new Set([...changed, ...switchedOn.map(({ cell }) => cell)]));
  stroke(pen, `${INK}66`, 0.06, [0.09, 0.1]);
  stroke(pen, status === "lost" ? DANGER : "#ffffff", 0.03, [0.09, 0.1]);
  for (const piece of moving) {
    // Over a figure that is there now, the one to come is small and solid, so that both can be seen.
    const isOccupied = now.looks[piece.cell].some(({ layer }) => layer === "figure");
    const [x, y] = placeOf(scene, piece);
    if (isOccupied) drawPiece(pen, { ...piece, scale: 0.48 }, [x + 0.25, y + 0.25]);
    else drawPiece(pen, piece, [x, y], 0.5);
  }
}
