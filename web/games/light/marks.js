// This module draws the marks round Light's pieces: the ropes of linked mirrors, colours, pins, and
// the proof that a hint shows.
import { neighbours } from "../../board/layout.js";
import { AMBER, letters } from "../../board/looks/colours.js";
import {
  at,
  centre,
  centredText,
  circle,
  DANGER,
  INK,
  STEPS,
  stroke,
  trail,
} from "../../board/paint.js";
import { curve, disc, slab } from "../../board/shapes.js";
import { t } from "../../locales/words.js";
import { ghostBeams, without } from "./beams.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Picture, Proof } from "../../generated/light" */
/** @typedef {import("../../types").Scene<Picture>} Scene */

const ROPE = "#d9b47a";
const LINK_MARKS = ["●", "▲", "■", "◆"];
const CROSS = "M-.08-.08L.08 .08M.08-.08L-.08 .08";
const FAILING = { paint: DANGER, dashes: [0.12, 0.12] };

/**
 * These style the two paths of a proof that lead to different beacons. They differ in their dashes
 * too, so that hue is never the only sign.
 */
const BRANCHES = [
  { paint: "#ff9ee8", dashes: [0.34, 0.16] },
  { paint: "#a8f58c", dashes: [0.001, 0.124] },
];

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawRopes(pen, scene) {
  for (const group of scene.picture.linked) {
    trail(pen, scene, group);
    stroke(pen, `${INK}90`, 0.075);
    stroke(pen, ROPE, 0.04, [0.07, 0.07]);
  }
}

/** @type {(pen: Pen, scene: Scene, cell: number, corner: [number, number], paint: string, draw: () => void) => void} */
function badge(pen, scene, cell, [dx, dy], paint, draw) {
  const [x, y] = centre(scene, cell);
  at(pen, [x + dx, y + dy], () => {
    disc(pen, 0, 0, 0.15, INK);
    disc(pen, 0, 0, 0.125, paint);
    draw();
  });
}

/**
 * Draw the badges of linked mirrors, coloured pieces and pinned mirrors. A linked mirror needs its
 * group's badge because a rope may also pass under mirrors that it does not hold.
 * @type {(pen: Pen, scene: Scene) => void}
 */
export function drawBadges(pen, scene) {
  const { linked, colours, pinned = [] } = scene.picture;
  linked.forEach((group, index) => {
    for (const cell of group) {
      badge(pen, scene, cell, [0.32, -0.14], ROPE, () =>
        centredText(pen, LINK_MARKS[index] ?? index + 1, 0.15, INK),
      );
    }
  });
  for (const [cell, colour] of colours) {
    const [x, y] = centre(scene, cell);
    letters(pen, [x, y + 0.34], colour, 0.27);
  }
  for (const cell of pinned) {
    badge(pen, scene, cell, [-0.32, 0.14], AMBER, () =>
      curve(pen, "M-.06 0L-.015 .05L.06-.05", INK, 0.04),
    );
  }
}

/** @type {(pen: Pen, scene: Scene, cells: number[], paint: string, dashes?: number[]) => void} */
export function drawRings(pen, scene, cells, paint, dashes) {
  for (const cell of cells) {
    circle(pen, 0.46, ...centre(scene, cell));
    stroke(pen, `${INK}b0`, 0.09, dashes);
    stroke(pen, paint, 0.05, dashes);
  }
}

/**
 * Draw in dashes the paths that light might still take in a hint's proof.
 * @type {(pen: Pen, scene: Scene, proof: Proof) => void}
 */
export function drawWays(pen, scene, { dashed, branches }) {
  ghostBeams(pen, scene, without(scene, dashed, branches.flat()), "#ffffff");
  for (const [index, branch] of branches.entries()) {
    ghostBeams(pen, scene, branch, BRANCHES[index].paint, BRANCHES[index].dashes);
  }
}

/**
 * Write "Supposed" beside the mirror that a proof starts from, since the picture is not the real
 * board. The label keeps a readable size on a large board, and stays inside the board's edges.
 * @type {(pen: Pen, scene: Scene, cell: number) => void}
 */
function labelSupposed(pen, scene, cell) {
  const [x, y] = centre(scene, cell);
  const scale = Math.max(scene.width, scene.height * 0.85) / 5;
  const [half, away] = [0.52 * scale, 0.42 + 0.12 * scale];
  const across = Math.min(Math.max(x, half), scene.width - half);
  at(pen, [across, y + (y + 1 < scene.height ? away : -away)], () => {
    pen.scale(scale, scale);
    slab(pen, [-0.5, -0.12, 1, 0.24], "#ffffff", 0.12);
    centredText(pen, t("light.proof.supposed"), 0.175, INK);
  });
}

/**
 * Ring and number the mirrors whose angles a proof assumes, and mark where the light then fails.
 * @type {(pen: Pen, scene: Scene, proof: Proof) => void}
 */
export function drawProof(pen, scene, { steps, ringed, ends, branches, forks }) {
  steps.forEach((cells, index) => {
    const paint = index === steps.length - 1 ? "#ffffff" : "#8fa3d1";
    drawRings(pen, scene, cells, paint);
    for (const cell of cells) {
      badge(pen, scene, cell, [-0.33, -0.33], paint, () =>
        centredText(pen, index || "?", 0.2, INK),
      );
    }
  });
  if (steps.length) labelSupposed(pen, scene, steps[0][0]);
  drawRings(pen, scene, forks, DANGER);
  for (const cell of forks) {
    badge(pen, scene, cell, [0.33, -0.33], DANGER, () =>
      centredText(pen, branches.length ? "Y" : "!", 0.2, INK),
    );
  }
  ringed.forEach((cell, index) => {
    const { paint, dashes } = branches.length ? BRANCHES[index] : FAILING;
    drawRings(pen, scene, [cell], paint, dashes);
  });
  for (const [cell, heading] of ends) {
    const [[x, y], [dx, dy]] = [centre(scene, cell), STEPS[heading]];
    // A cross stands just inside the board's edge, or just before the piece that stops the light.
    const share = neighbours(scene, cell)[heading] < 0 ? 0.41 : 0.58;
    at(pen, [x + dx * share, y + dy * share], () => {
      curve(pen, CROSS, INK, 0.11);
      curve(pen, CROSS, DANGER, 0.055);
    });
  }
}
