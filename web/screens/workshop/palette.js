// Renders the editor's tools as radio buttons, each pictured by a cell that the tool has painted.
import { html } from "lit-html";
import { closeUp } from "../../board/close-up.js";
import { say, t } from "../../locales/words.js";
import { icon, iconOf } from "../../ui/icons.js";

/** @import { ToolView } from "../../generated/frame" */

/**
 * SVG icon paths for the tools that have no painted cell to use as their picture.
 * @type {Record<string, string>}
 */
const ICONS = {
  erase: "M8.5 19.5 4 15l9.5-9.5 6 6-8 8zM9 10l6 6M11.5 19.5H20",
  look: "M2.5 12Q12 1 21.5 12 12 23 2.5 12zM14 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
};

/**
 * @param {string} game
 * @param {ToolView[]} tools
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function palette(game, tools, chosen, choose) {
  /** @param {ToolView} tool */
  const choice = ({ name, label, sample }) => html`<label class="tool">
    <input
      type="radio"
      name="tool"
      value=${name}
      aria-label=${say(label)}
      .checked=${name === chosen}
      @change=${() => choose(name)}
    />
    <span class="picture">${sample ? closeUp(game, sample.scene, sample.cell) : name in ICONS ? iconOf(ICONS[name]) : icon("pencil")}</span>
    <span class="name">${say(label)}</span>
  </label>`;
  // Spread the tools evenly over as few rows as possible, with at most eight in a row.
  const columns = Math.ceil(tools.length / Math.ceil(tools.length / 8));
  return html`<div class="palette ${tools.length > 16 ? "crowded" : ""}" style="--columns: ${columns}" role="radiogroup" aria-label=${t("workshop.tools")}>
    ${tools.map(choice)}
  </div>`;
}
