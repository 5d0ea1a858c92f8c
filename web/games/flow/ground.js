// Colours each cell by the gate that it leads to. Each gate has a pattern as well as a colour.
import { centre, fill, floor, moreContrast, stroke, TURN, tiles } from "../../board/paint.js";
import { paintTiles } from "../../board/tiles.js";
import { GATE_COLOURS } from "./pieces.js";
import { TILES } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Scene } from "./view.js" */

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
  const { owners, distance } = scene.picture;
  const cells = [...distance.keys()];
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
  paintTiles(pen, scene, (tile) => TILES[tile].ground, { dimmed: wave < Infinity });
}

const cache = document.createElement("canvas");
/** @type {Scene | undefined} */
let cachedScene;
moreContrast.addEventListener("change", () => {
  cachedScene = undefined;
});

/**
 * While the streams are animated every frame has the same ground, so it is cached.
 * @param {Pen} pen whose canvas the scene fills
 * @param {Scene} scene
 */
export function drawCachedGround(pen, scene) {
  const { width, height } = pen.canvas;
  if (scene !== cachedScene || width !== cache.width || height !== cache.height) {
    cachedScene = scene;
    const cachePen = /** @type {Pen} */ (Object.assign(cache, { width, height }).getContext("2d"));
    Object.assign(cachePen, { lineCap: "round", lineJoin: "round" }).setTransform(
      pen.getTransform(),
    );
    drawGround(cachePen, scene, Infinity);
  }
  pen.drawImage(cache, 0, 0, scene.width, scene.height);
}
