// A slider with a step button on each side, for anything that has numbered steps.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../locales/words.js";
import { iconButton } from "./parts.js";

/**
 * @param {object} steps
 * @param {number} steps.index
 * @param {number} steps.last
 * @param {string} steps.text what a screen reader says of this step
 * @param {(index: number, stepped: boolean) => void} steps.seek
 * @param {unknown} [steps.lead] a control to put first
 */
export function scrubber({ index, last, text, seek, lead }) {
  /** @param {Event} event */
  const scrub = ({ target }) => seek(/** @type {HTMLInputElement} */ (target).valueAsNumber, false);
  return html`<div class="stepper">
    ${lead} ${iconButton("back", t("xray.previous"), () => seek(Math.max(0, index - 1), true))}
    <input
      type="range"
      max=${last}
      .value=${live(String(index))}
      aria-label=${t("xray.step")}
      aria-valuetext=${text}
      @input=${scrub}
    />
    ${iconButton("forward", t("xray.next"), () => seek(Math.min(last, index + 1), true))}
    <span class="count" aria-hidden="true">${index} / ${last}</span>
  </div>`;
}
