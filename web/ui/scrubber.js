// A slider with Previous and Next buttons, for stepping through a replay or an algorithm.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../locales/words.js";
import { iconButton } from "./parts.js";

/**
 * Options for drawing the slider as a row of numbered boxes, one for each step.
 * @typedef {object} Strip
 * @property {string} label
 * @property {string} first the text shown for step 0
 * @property {string} [last] the text shown for the last step, in place of its number
 * @property {boolean[]} marks for each step, whether to highlight it
 */

/**
 * About this many step numbers fit across a phone. A longer strip numbers only some of its steps.
 */
const MOST_NUMBERS = 13;

/** @type {(strip: Strip, index: number) => unknown} */
function numbered({ first, last, marks }, index) {
  const every = Math.ceil(marks.length / MOST_NUMBERS);
  const step = (/** @type {boolean} */ isMarked, /** @type {number} */ at) =>
    html`<i class="${at === index ? "current" : ""} ${isMarked ? "marked" : ""}">
      ${at === index || isMarked || at % every === 0 ? (at === marks.length - 1 && last) || at || first : nothing}
    </i>`;
  return html`<span class="numbers" aria-hidden="true">${marks.map(step)}</span>`;
}

/**
 * @param {object} steps
 * @param {number} steps.index
 * @param {number} steps.last
 * @param {string} steps.text what a screen reader says for the current step
 * @param {(index: number, stepped: boolean) => void} steps.seek
 * @param {unknown} [steps.lead] an extra control to put before the slider, such as Play
 * @param {Strip} [steps.strip]
 */
export function scrubber({ index, last, text, seek, lead, strip }) {
  /** @param {Event} event */
  const scrub = ({ target }) => seek(/** @type {HTMLInputElement} */ (target).valueAsNumber, false);
  const slider = html`<input
    type="range"
    max=${last}
    .value=${live(String(index))}
    aria-label=${strip?.label ?? t("xray.step")}
    aria-valuetext=${text}
    @input=${scrub}
  />`;
  return html`<div class="stepper">
    ${lead} ${iconButton("back", t("xray.previous"), () => seek(Math.max(0, index - 1), true))}
    ${strip ? html`<span class="strip" style="--steps: ${last + 1}">${slider} ${numbered(strip, index)}</span>` : slider}
    ${iconButton("forward", t("xray.next"), () => seek(Math.min(last, index + 1), true))}
    ${strip ? nothing : html`<span class="count" aria-hidden="true">${index} / ${last}</span>`}
  </div>`;
}
