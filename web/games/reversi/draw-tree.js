// Draws one step of a minimax search: the path to the current node, with each node's siblings.
import { at, box, centredText, circle, fill, INK, path, stroke } from "../../board/paint.js";
import { t } from "../../locales/words.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { Node, Tree } from "../../generated/reversi" */

const GOLD = "#ffe08a";
const PALE = "#e4f7e2";
const LINE_COLOURS = { waiting: "#7f8da8", open: GOLD, done: "#8fdc8a", pruned: "#ff6b6b" };
const [MIDDLE, TOP, ACROSS, DOWN] = [4.4, 1.1, 1.38, 1.26];

/** @type {(pen: Pen, node: Node) => void} */
function drawNode(pen, { move, value, state }) {
  box(pen, [-0.6, -0.4, 1.2, 0.8], 0.2);
  fill(pen, "#16213a");
  stroke(pen, LINE_COLOURS[state], state === "open" ? 0.06 : 0.03);
  const worth = state === "pruned" ? "✕" : value.replace("-", "−") || "?";
  at(pen, [0, -0.2], () => centredText(pen, move, 0.27, "#b8c4dc"));
  at(pen, [0, move ? 0.15 : 0], () => centredText(pen, worth, 0.34, PALE));
}

/** @type {(pen: Pen, tiles: string) => void} */
function drawSmallBoard(pen, tiles) {
  box(pen, [0.14, 0.14, 1.72, 1.72], 0.08);
  fill(pen, "#2c6b4a");
  [...tiles].forEach((tile, cell) => {
    if (tile === "-") return;
    circle(pen, 0.09, 0.3 + (cell % 8) * 0.2, 0.3 + (cell >> 3) * 0.2);
    fill(pen, tile === "X" ? INK : "#ffffff");
  });
}

/** @type {(pen: Pen, tree: Tree) => void} */
export function drawTree(pen, { rows, tiles, visited }) {
  box(pen, [0, 0, 8, 8], 0.1);
  fill(pen, INK);
  drawSmallBoard(pen, tiles);
  at(pen, [6.5, 0.35], () => centredText(pen, t("reversi.tree.values_for"), 0.28, PALE));
  at(pen, [6.5, 0.8], () => centredText(pen, t("reversi.tree.nodes", { visited }), 0.28, PALE));
  let parent = MIDDLE;
  rows.forEach(({ side, nodes }, depth) => {
    const y = TOP + depth * DOWN;
    const xs = nodes.map((_, nth) => MIDDLE + (nth - (nodes.length - 1) / 2) * ACROSS);
    nodes.forEach((node, nth) => {
      if (side) {
        path(pen, [parent, y - DOWN + 0.4, xs[nth], y - 0.4], false);
        stroke(pen, LINE_COLOURS[node.state], 0.04, node.state === "pruned" ? [0.08, 0.1] : []);
      }
      at(pen, [xs[nth], y], () => drawNode(pen, node));
    });
    if (side) at(pen, [0.52, y], () => centredText(pen, side === "X" ? "max" : "min", 0.3, PALE));
    parent = xs[nodes.findIndex(({ state }) => state === "open")];
  });
}
