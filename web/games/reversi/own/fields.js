// The fields of a player's own rival: its name and face, and its sliders.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { COLOURS, LONGEST_NAME, LOOKS, SLIDERS } from "../../../generated/reversi";
import { t } from "../../../locales/words.js";
import { iconButton } from "../../../ui/parts.js";
import { face } from "../faces.js";

/**
 * @typedef {object} Editing
 * @property {import("./stored.js").StoredRival} stored
 * @property {(setting: string, text?: string) => unknown} change
 * @property {(setting: string, text: string) => unknown} type
 */

/** @param {Editing} editing */
export function identity({ stored, change, type }) {
  const { name, face: chosen } = stored.rival;
  const [look, colour] = chosen.split("-");
  /** @type {(part: string, value: string, made: string) => unknown} */
  const option = (
    part,
    value,
    made,
  ) => html`<label class="radio ${made === chosen ? "chosen" : ""}">
    <input type="radio" name=${part} aria-label=${t(`reversi.own.${value}`)} .checked=${made === chosen} @change=${() => change("face", made)} />
    ${face(made)}
  </label>`;
  /** @type {(part: string, options: unknown[]) => unknown} */
  const group = (part, options) =>
    html`<div class="faces" role="radiogroup" aria-label=${t(`reversi.own.${part}`)}>${options}</div>`;
  /** @param {Event} event */
  const rename = ({ target }) => type("name", /** @type {HTMLInputElement} */ (target).value);
  return html`<div class="identity">
      ${face(chosen)}
      <label class="field">${t("reversi.own.name")}
        <input maxlength=${LONGEST_NAME} placeholder=${t("reversi.rival.own")} .value=${live(stored.field("name", name))} @input=${rename} />
      </label>
    </div>
    ${group(
      "look",
      LOOKS.map((each) => option("look", each, `${each}-${colour}`)),
    )}
    ${group(
      "colour",
      COLOURS.map((each) => option("colour", each, `${look}-${each}`)),
    )}`;
}

/** @param {Editing} editing */
export function sliders({ stored, change, type }) {
  const { sliders: set, undo } = stored.rival;
  const rows = Object.entries(SLIDERS).map(([name, { least, most }]) => {
    /** @param {Event} event */
    const move = ({ target }) => type(name, /** @type {HTMLInputElement} */ (target).value);
    const value = stored.field(name, set[name]);
    return html`<label class="slider">
      <span>${t(`reversi.own.slider.${name}`)}</span> <b aria-hidden="true">${value}</b>
      <input type="range" min=${least} max=${most} .value=${live(value)} @input=${move} />
    </label>`;
  });
  return html`<div class="about-sliders">
      <p class="aside">${t("reversi.own.sliders.about")}</p>
      ${iconButton("undo", t("reversi.own.undo"), () => change("undo"), undo.length > 0)}
    </div>
    <div class="sliders">${rows}</div>`;
}
