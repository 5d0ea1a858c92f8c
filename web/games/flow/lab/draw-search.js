// Draws the state of one search after the step `wave`. One unit of the canvas is one cell.
import {
  at,
  centre,
  centredText,
  circle,
  INK,
  stroke,
  TURN,
  tiles,
  trail,
} from "../../../board/paint.js";
import { curve, shape } from "../../../board/shapes.js";
import { FIGURE_PARTS } from "../../../generated/flow";
import { clamp } from "./camera.js";
import { drawCells, drawTerrain, LEGIBLE, mix, pathMaker, pixel, UNREACHED } from "./draw-map.js";

/** @import { Pen } from "../../../board/paint.js" */
/** @import { Trace } from "../../../generated/flow" */
/** @import { Camera } from "./camera.js" */
/** @import { MapView } from "./draw-map.js" */

/** The least side of a cell, in CSS pixels, at which g, h and f all fit on it. */
const ALL_FIGURES = 34;
/** The radius of the ring round a small cell, in CSS pixels. */
const RING = 11;
const [EARLY, LATE] = [
  [40, 74, 132],
  [44, 132, 150],
];
const TAKEN = Array.from({ length: 64 }, (_, step) => mix(EARLY, LATE, step / 63));
const TAKEN_FLOOR = TAKEN.map((shade) => pixel(shade));
const TAKEN_MUD = TAKEN.map((shade) => pixel(mix(shade, [120, 82, 44], 0.6)));
const QUEUED = pixel([214, 246, 190]);
const [JUMP, NEW_JUMP] = ["#b79cff", "#ff9ec4"];

/** @type {(trace: Trace, name: "g" | "h" | "f", entry: number, parts?: number) => number} */
export const figure = (trace, name, entry, parts = 10) =>
  Math.round((trace[name][entry] * parts) / FIGURE_PARTS) / parts;

/**
 * Return the numbers of the entries that are in a search's queue after a step.
 * @type {(trace: Trace, step: number) => number[]}
 */
export function queueAt({ queuedAt, leftAt, taken }, step) {
  const queue = [];
  const now = Math.min(step, taken.length);
  for (let entry = 0; queuedAt[entry] <= now; entry++) if (leftAt[entry] > now) queue.push(entry);
  return queue;
}

/** @type {(pen: Pen, camera: Camera, shown: MapView, trace: Trace) => void} */
export function drawSearch(pen, camera, { map, wave, layers }, trace) {
  const { taken, cells, parents, leftAt } = trace;
  const step = Math.min(wave, taken.length);
  const entries = new Int32Array(map.costs.length).fill(-1);
  for (const entry of taken.subarray(0, step)) entries[cells[entry]] = entry;
  for (const entry of queueAt(trace, step)) entries[cells[entry]] = entry;
  drawCells(pen, camera, (cell) => {
    const entry = entries[cell];
    if (entry < 0) return UNREACHED[map.costs[cell]];
    if (leftAt[entry] > step) return QUEUED;
    const age = layers.shade ? Math.floor((63 * leftAt[entry]) / taken.length) : 32;
    return (map.costs[cell] > 1 ? TAKEN_MUD : TAKEN_FLOOR)[age];
  });
  drawTerrain(pen, camera, map, (cell) => entries[cell] < 0);
  if (trace.method === "jps") drawJumps(pen, camera, map, trace, step);

  const way = [];
  for (let entry = taken[step - 1] ?? -1; entry >= 0; entry = parents[entry])
    way.push(cells[entry]);
  const isDone = step === taken.length;
  const width = Math.max(0.14, 2.5 / camera.unit);
  if (!isDone || trace.path.length) {
    trail(pen, map, way);
    stroke(pen, `${INK}90`, width * 1.7);
    stroke(pen, isDone ? "#ffc857" : "#ffffffb0", isDone ? width : width / 2);
  }
  if (!isDone) {
    tiles(pen, map, way.slice(0, 1));
    stroke(pen, "#ffffff", width / 1.5);
  }
  // The cell that the caption names gets a ring where its outline would be too small to find.
  if (!isDone && way.length && camera.unit < LEGIBLE.numbers) {
    at(pen, centre(map, way[0]), () => circle(pen, RING / camera.unit));
    stroke(pen, INK, 4 / camera.unit);
    stroke(pen, "#ffffff", 2 / camera.unit);
  }
  if (layers.figures && camera.unit >= LEGIBLE.numbers)
    drawFigures(pen, camera, map, trace, entries, step);
}

/**
 * Draw each jump so far as a line that ends in a dot at its jump point. This step's are brighter.
 * @type {(pen: Pen, camera: Camera, map: MapView["map"], trace: Trace, step: number) => void}
 */
function drawJumps(pen, { unit }, map, { cells, parents, queuedAt }, step) {
  // A jump stops at the edges of cells that are large enough to show their figures.
  const gap = unit < LEGIBLE.numbers ? 0 : 0.5;
  const dot = Math.max(0.11, clamp(unit, 1.3, 2) / unit);
  for (const isNew of [false, true]) {
    const [lines, dots] = [new Path2D(), new Path2D()];
    for (let entry = 1; queuedAt[entry] < step + Number(isNew); entry++) {
      if (isNew && queuedAt[entry] < step) continue;
      const [[x, y], [u, v]] = [centre(map, cells[parents[entry]]), centre(map, cells[entry])];
      const [dx, dy] = [gap * Math.sign(u - x), gap * Math.sign(v - y)];
      lines.moveTo(x + dx, y + dy);
      lines.lineTo(u - dx, v - dy);
      dots.moveTo(u - dx, v - dy);
      dots.arc(u - dx, v - dy, dot, 0, TURN);
    }
    curve(pen, lines, isNew ? NEW_JUMP : JUMP, dot * (isNew ? 1 : 0.6));
    shape(pen, dots, isNew ? NEW_JUMP : JUMP);
  }
}

/** @type {(pen: Pen, camera: Camera, map: MapView["map"], trace: Trace, entries: Int32Array, step: number) => void} */
function drawFigures(pen, camera, map, trace, entries, step) {
  const forEachCell = pathMaker(pen, camera);
  forEachCell(([x, y], cell) => {
    const entry = entries[cell];
    if (entry < 0) return;
    const [ink, edge] = trace.leftAt[entry] > step ? [INK] : ["#eef4ff", `${INK}90`];
    /** @type {(text: string | number, drop: number, size: number) => void} */
    const write = (text, drop, size) =>
      at(pen, [x, y + drop], () => centredText(pen, text, size, ink, edge));
    const main = trace.orderedBy ?? "g";
    const whole = String(figure(trace, main, entry, 1));
    if (camera.unit < ALL_FIGURES) return write(whole, 0, Math.min(0.55, 1.3 / whole.length));
    const sum = `${figure(trace, "g", entry)}+${figure(trace, "h", entry)}`;
    write(sum, 0.27, map.setup.diagonal ? 0.19 : 0.25);
    write(figure(trace, main, entry), -0.13, 0.38);
  });
}
