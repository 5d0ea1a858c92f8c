// A draft's settings. The engine lists them, and this only gives each its control.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { language, say, t } from "../../locales/words.js";
import { iconButton, notice } from "../parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { Dial, Value } from "./types" */

/** @type {[name: "left" | "up" | "down" | "right", right: number, down: number][]} */
const SHIFTS = [
  ["left", -1, 0],
  ["up", 0, -1],
  ["down", 0, 1],
  ["right", 1, 0],
];

/** @param {Event} event */
const inputOf = ({ target }) => /** @type {HTMLInputElement} */ (target);

/**
 * @param {Dial} dial
 * @param {(next: (now: Value) => Value) => unknown} turn
 */
function counter({ label, value, span }, turn) {
  const [least, most] = span ?? [0, 0];
  const name = say(label);
  /** A file may hold more than the dial goes to. @param {(now: number) => number} next */
  const within = (next) =>
    turn((now) => Math.max(least, Math.min(Math.max(most, Number(now)), next(Number(now)))));
  /** @param {Event} event */
  function typed(event) {
    const count = Math.round(inputOf(event).valueAsNumber);
    inputOf(event).value = String(value);
    if (!Number.isNaN(count)) within(() => count);
  }
  return html`<div class="dial">
    <span>${name}</span>
    ${iconButton("minus", t("dial.less", { name }), () => within((now) => now - 1), Number(value) > least)}
    <input type="number" inputmode="numeric" aria-label=${name} .value=${String(value)} @change=${typed} />
    ${iconButton("plus", t("dial.more", { name }), () => within((now) => now + 1), Number(value) < most)}
  </div>`;
}

/**
 * @param {Draft} draft
 * @param {Dial} dial
 */
function control(draft, dial) {
  const { name, label, value, span, choices } = dial;
  /** Quick presses count from where the ones before left it. @param {(now: Value) => Value} next */
  const turn = (next) =>
    draft.edit("turn", ({ dials }) => ({
      dial: name,
      value: next(dials.find((each) => each.name === name)?.value ?? value),
    }));
  if (span) return counter(dial, turn);
  if (typeof value === "boolean") {
    return html`<label class="dial setting">
      <span>${say(label)}</span>
      <input type="checkbox" role="switch" .checked=${live(value)} @change=${() => turn((now) => !now)} />
    </label>`;
  }
  if (choices.length) {
    /** @param {Dial["choices"][number]} choice */
    const pill = ([choice, words]) => html`<label class="pill radio">
      <input type="radio" name=${name} .checked=${live(choice === value)} @change=${() => turn(() => choice)} />
      ${say(words)}
    </label>`;
    return html`<div class="dial" role="radiogroup" aria-label=${say(label)}>
      <span>${say(label)}</span>${choices.map(pill)}
    </div>`;
  }
  /** @param {Event} event */
  async function typed(event) {
    const input = inputOf(event);
    const text = input.value;
    await turn(() => text);
    if (draft.refusal) input.value = String(value);
  }
  return html`<label class="field">
    ${say(label)}<input type="text" maxlength="1000" autocapitalize="off" .value=${value} @change=${typed} />
  </label>`;
}

/** @param {Draft} draft */
function shifter(draft) {
  const arrows = SHIFTS.map(([name, right, down]) =>
    iconButton(name, t(`dial.shift.${name}`), () => draft.edit("shift", () => ({ right, down }))),
  );
  return html`<div class="dial"><span>${t("dial.shift")}</span>${arrows}</div>`;
}

/** @param {Draft} draft */
export function dialsPanel(draft) {
  /** @type {Map<string, Dial[]>} */
  const groups = new Map();
  // The title in the maker's own language is the one that they look for first.
  const isTitle = (/** @type {Dial} */ { name }) => name === `title ${language()}`;
  const { dials: all } = draft.page;
  for (const dial of [...all.filter(isTitle), ...all.filter((each) => !isTitle(each))]) {
    const heading = dial.group && !isTitle(dial) ? say(dial.group) : "";
    groups.set(heading, [...(groups.get(heading) ?? []), dial]);
  }
  const sections = [...groups].map(
    ([heading, dials]) => html`<div class="dials" role="group" aria-label=${heading || nothing}>
      ${heading ? html`<h3>${heading}</h3>` : nothing}
      ${repeat(
        dials,
        ({ name }) => name,
        (dial) => control(draft, dial),
      )}
      ${dials.some(({ name }) => name === "width") ? shifter(draft) : nothing}
    </div>`,
  );
  return html`${sections}<div class="floating">${notice(draft.refusal)}</div>`;
}
