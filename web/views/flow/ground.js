// The catchments. Each gate has a pattern as well as a colour.
import { at, centre, fill, floor, moreContrast, stroke, TURN, tiles } from "../../board/paint.js";
import { GATE_COLOURS, PEAT, ripples, stone } from "./pieces.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "../flow.js" */

const CORNERS = [
  [-0.27, -0.27],
  [0.27, -0.27],
  [-0.27, 0.27],
  [0.27, 0.27],
];

/** @type {Record<string, (pen: Pen, x: number, y: number) => void>} */
const MOTIFS = {
  A(pen, x, y) {
    pen.moveTo(x + 0.015, y);
    pen.arc(x, y, 0.015, 0, TURN);
  },
  B(pen, x, y) {
    pen.moveTo(x - 0.09, y + 0.09);
    pen.lineTo(x + 0.09, y - 0.09);
  },
  C(pen, x, y) {
    pen.moveTo(x - 0.07, y);
    pen.lineTo(x + 0.07, y);
    pen.moveTo(x, y - 0.07);
    pen.lineTo(x, y + 0.07);
  },
  D: (pen, x, y) => pen.rect(x - 0.06, y - 0.06, 0.12, 0.12),
};

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} wave only cells this near a gate are coloured
 */
export function drawGround(pen, scene, wave) {
  const { tiles: kinds, owners, distance } = scene.picture;
  const cells = [...distance.keys()];
  const mud = cells.filter((cell) => kinds[cell] === "~");
  /** @param {string} owner */
  const heldBy = (owner) =>
    cells.filter((cell) => owners[cell] === owner && distance[cell] <= wave);
  floor(pen, scene);
  for (const [letter, colour] of Object.entries(GATE_COLOURS)) {
    const held = heldBy(letter);
    tiles(pen, scene, held);
    fill(pen, `${colour}26`);
    pen.beginPath();
    for (const [x, y] of held.map((cell) => centre(scene, cell))) {
      for (const [dx, dy] of CORNERS) MOTIFS[letter](pen, x + dx, y + dy);
    }
    stroke(pen, `${colour}70`, 0.035);
  }
  // A pool lies within its tile, so that the catchment still shows round it.
  pen.beginPath();
  for (const [x, y] of mud.map((cell) => centre(scene, cell))) {
    pen.roundRect(x - 0.41, y - 0.41, 0.82, 0.82, 0.36);
  }
  fill(pen, PEAT);
  pen.save();
  pen.beginPath();
  pen.scale(0.7, 0.7);
  for (const [x, y] of mud.map((cell) => centre(scene, cell))) ripples(pen, [x / 0.7, y / 0.7]);
  stroke(pen, wave < Infinity ? "#6b533b" : "#a5835c", 0.06);
  pen.restore();
  for (const cell of cells) if (kinds[cell] === "#") at(pen, centre(scene, cell), () => stone(pen));
}

const kept = document.createElement("canvas");
/** @type {Scene | undefined} */
let keptScene;
moreContrast.addEventListener("change", () => {
  keptScene = undefined;
});

/**
 * Under living streams the same ground is wanted at every frame, so it is drawn once.
 * @param {Pen} pen whose canvas the scene fills
 * @param {Scene} scene
 */
export function drawKeptGround(pen, scene) {
  const { width, height } = pen.canvas;
  if (scene !== keptScene || width !== kept.width || height !== kept.height) {
    keptScene = scene;
    const keeper = /** @type {Pen} */ (Object.assign(kept, { width, height }).getContext("2d"));
    Object.assign(keeper, { lineCap: "round", lineJoin: "round" }).setTransform(pen.getTransform());
    drawGround(keeper, scene, Infinity);
  }
  pen.drawImage(kept, 0, 0, scene.width, scene.height);
}
