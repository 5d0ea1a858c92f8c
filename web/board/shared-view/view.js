// The view of any game that has none of its own. It draws a `Drawing`, which is a picture as data.
import { at, centre, centredText, INK, spotlight, stroke, trail } from "../paint.js";
import { hatch } from "../regions.js";
import { plain, seams } from "../scenery/ground.js";
import { disc } from "../shapes.js";

/** @typedef {{looks: string[][], beams?: {cells: number[], colour?: string}[], danger?: number[], texts?: [number, string][]}} Drawing */

/** @type {import("../../types").View<Drawing, {cells?: number[]}>} */
export const view = {
  accent: "#ffc857",
  motion: () => 0,
  draw(pen, { scene, xray }) {
    const { looks, beams = [], danger = [], texts = [] } = scene.picture;
    plain(pen, scene, "#a3aac2", "#8c93ad");
    seams(pen, scene, "#0a102040");
    hatch(pen, scene, danger);
    for (const beam of beams) {
      trail(pen, scene, beam.cells);
      stroke(pen, beam.colour ?? "#ffc857", 0.1);
    }
    looks.forEach((names, cell) => {
      for (const name of names) {
        at(pen, centre(scene, cell), () => {
          disc(pen, 0, 0, 0.35, INK);
          centredText(pen, name.slice(0, 1), 0.4, "#fff");
        });
      }
    });
    for (const [cell, text] of texts)
      at(pen, centre(scene, cell), () => centredText(pen, text, 0.4, "#fff", INK));
    if (xray) spotlight(pen, scene, xray.steps[xray.index].marks.cells ?? []);
  },
  sound: {
    root: 440,
    scale: [0, 2, 4, 7, 9],
    voice: "bell",
    ambience: "town",
    noises: {},
    notes: () => [0],
  },
};
