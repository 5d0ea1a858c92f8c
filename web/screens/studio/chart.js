// Draws the chart of a level's positions. Each column is a number of moves from the start, with the
// positions that can still be won above the line and the rest below it.
import { html, nothing, svg } from "lit-html";
import { t } from "../../locales/words.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 112, 4];
/** This much room is left for the labels above and below the columns. */
const LABEL = 17;
const MOST_COLUMNS = 100;
const WIDEST_COLUMN = 24;

/**
 * @param {[number, number][]} depths the positions that can and cannot be won, at each depth
 * @param {number | null} par
 */
export function chart(depths, par) {
  if (!depths.length) return html`<div class="chart"></div>`;
  const merged = Math.ceil(depths.length / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(depths.length / merged) }, (_, column) =>
    depths.slice(column * merged, (column + 1) * merged).reduce(([a, b], [c, d]) => [a + c, b + d]),
  );
  const width = Math.min(WIDEST_COLUMN, (WIDTH - 2 * MARGIN - 12) / columns.length);
  const middleOf = (/** @type {number} */ depth) =>
    MARGIN + (Math.floor(depth / merged) + 0.5) * width;
  // Both sides have one scale. It goes by the square root, so that a lone position can be seen.
  const most = [0, 1].map((side) => Math.sqrt(Math.max(1, ...columns.map((each) => each[side]))));
  const scale = Math.min((HEIGHT - 2 * LABEL) / (most[0] + most[1]), 20);
  const line = Math.max(LABEL + 6, HEIGHT / 2 + (scale * (most[0] - most[1])) / 2);
  const heightOf = (/** @type {number} */ count) =>
    count && Math.max(1.5, Math.sqrt(count) * scale);
  /** @type {(column: number, top: number, height: number, kind: string) => unknown} */
  const bar = (column, top, height, kind) =>
    svg`<rect class=${kind} x=${MARGIN + (column + 0.1) * width} y=${top} width=${0.8 * width} height=${height} rx=${Math.min(2, width / 5)} />`;
  const [alive, dead] = [0, 1].map((side) => depths.reduce((sum, each) => sum + each[side], 0));
  const win = svg`<line x1=${middleOf(0)} x2=${middleOf(par ?? 0)} y1=${line} y2=${line} />
    <circle cx=${middleOf(0)} cy=${line} r="3" /><circle cx=${middleOf(par ?? 0)} cy=${line} r="7.5" />
    <text class="par" x=${middleOf(par ?? 0)} y=${line + 3}>${par}</text>`;
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("studio_page.chart", { alive, dead })}>
    ${columns.map(([up], column) => bar(column, line - 1.5 - heightOf(up), heightOf(up), "alive"))}
    ${columns.map(([, down], column) => bar(column, line + 1.5, heightOf(down), "dead"))}
    ${par ? win : nothing}
    <text class="alive" x=${MARGIN} y="10">${t("studio_page.chart_alive")}</text>
    <text class="dead" x=${MARGIN} y=${HEIGHT - 4}>${t("studio_page.chart_dead")}</text>
  </svg>`;
}
