// This module has the shared view's sounds. A move plays the notes of the cells that it touches,
// and a chime whose pitch follows the number of pieces that are lit.
import { everyCell } from "../layout.js";
import { cellName } from "../paint.js";
import { noteOfCell } from "../tune.js";
import { arrangementOf, cellsIn, pieceKey } from "./arrangement.js";
import { motionsIn } from "./transition.js";

const MOST_NOTES = 8;

/** @type {import("../../types").Sound<import("../../generated/frame").Drawing>} */
export const sound = {
  root: 349,
  scale: [0, 2, 4, 7, 9],
  voice: "pluck",
  ambience: "town",
  noises: { "move.made": "click" },
  notes(events, scene) {
    // Undo, a win and the like are the engine's own events, and have tunes of their own.
    const told = events.filter(({ key }) => !key.startsWith("event."));
    if (!told.length) return [];
    const { pieces } = arrangementOf(scene);
    const motions = motionsIn(told).map(({ look, path }) => ({ look, path: cellsIn(scene, path) }));
    const names = told.map(({ cell, move }) => cell ?? move);
    const cells = new Set([
      ...everyCell(scene).filter((cell) => names.includes(cellName(scene, cell))),
      ...motions.flatMap(({ path }) => path.slice(1)),
    ]);
    const tune = [...cells].slice(0, MOST_NOTES).map((cell) => noteOfCell(scene, cell));
    const lit = [...pieces.values()].filter(({ isOn }) => isOn).length;
    const chimes = motions.length
      ? motions.some(({ look, path }) => pieces.get(pieceKey(look, path[path.length - 1]))?.isOn)
      : lit > 0;
    return [...(tune.length ? tune : [0]), ...(chimes ? [5 + (lit % 10)] : [])];
  },
};
