// Draws a line graph with a shaded area, for a game's evaluation or Learner's progress.
import { html, svg } from "lit-html";

/**
 * @param {object} graph in which all coordinates run from 0 to 1, across and up
 * @param {[number, number][]} graph.points
 * @param {number} graph.base the height that the area is shaded to
 * @param {number} graph.rule the height of a dashed line
 * @param {string} graph.label
 * @param {[string, string]} graph.ends what the top and the bottom mean
 * @param {number} [graph.cursor] the position across of an upright line
 * @param {[number, number][]} [graph.marks]
 */
export function graph({ points, base, rule, label, ends, cursor, marks = [] }) {
  const place = (/** @type {number[]} */ [x, y]) => `${100 * x} ${100 - 100 * y}`;
  const line = points.map(place).join("L");
  const floor = [points.at(-1), points[0]].map((point) => place([point?.[0] ?? 0, base]));
  return html`<div class="graph" role="img" aria-label=${label}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="rule" d="M${place([0, rule])}H100" />
      ${line ? svg`<path class="area" d="M${line}L${floor.join("L")}z" /><path d="M${line}" />` : ""}
      ${cursor === undefined ? "" : svg`<path class="cursor" d="M${100 * cursor} 0V100" />`}
      ${marks.map((mark) => svg`<path class="mark" d="M${place(mark)}h0" />`)}
    </svg>
    <span>${ends[0]}</span><span>${ends[1]}</span>
  </div>`;
}
