// The panel of a draft's settings. The engine lists them, and this renders a control for each.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { engine } from "../../engine/client.js";
import { language, say, t } from "../../locales/words.js";
import { iconButton, notice, radioPill } from "../../ui/parts.js";
import { textField } from "./text-field.js";

/** @import { Draft } from "./draft.js" */
/** @import { SettingView as Setting } from "../../generated/frame" */
/** @import { Message } from "../../types" */
/** @typedef {Setting["value"]} Value */
/** @typedef {(next: (now: Value) => Value, text?: string) => unknown} Change */
/**
 * @typedef {{why?: Message, text?: string, source?: string}} Refused A control's rejected input:
 *   the reason, the typed text, and the draft's text at the time.
 */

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
 * @param {Setting} setting
 * @param {Change} change
 */
function counter({ label, value, span }, change) {
  const [least, most] = span ?? [0, 0];
  const name = say(label);
  /**
   * Change the number, clamped to its range. One that a file put above the range cannot rise.
   * @param {(now: number) => number} next
   */
  const within = (next) =>
    change((now) => Math.max(least, Math.min(Math.max(most, Number(now)), next(Number(now)))));
  /** @param {Event} event */
  function typed(event) {
    const count = Math.round(inputOf(event).valueAsNumber);
    inputOf(event).value = String(value);
    if (!Number.isNaN(count)) within(() => count);
  }
  return html`<div class="draft-setting">
    <span>${name}</span>
    ${iconButton("minus", t("setting.less", { name }), () => within((now) => now - 1), Number(value) > least)}
    <input type="number" inputmode="numeric" aria-label=${name} .value=${String(value)} @change=${typed} />
    ${iconButton("plus", t("setting.more", { name }), () => within((now) => now + 1), Number(value) < most)}
  </div>`;
}

/**
 * @param {Setting} setting
 * @param {Change} change
 * @param {Draft} draft
 * @param {Refused} [refused]
 */
function control(setting, change, draft, refused) {
  const { name, label, value, span, choices } = setting;
  if (span) return counter(setting, change);
  if (typeof value === "boolean") {
    return html`<label class="draft-setting setting">
      <span>${say(label)}</span>
      <input type="checkbox" role="switch" .checked=${live(value)} @change=${() => change((now) => !now)} />
    </label>`;
  }
  if (!choices.length) {
    return textField({
      name,
      label: say(label),
      value: draft.typedIn(name) ?? refused?.text ?? String(value),
      isInvalid: Boolean(refused?.why),
      typed: (text) => change(() => text, text),
      left: setting.asTyped ? () => draft.endTyping() : undefined,
    });
  }
  /** @param {Setting["choices"][number]} choice */
  const pill = ([choice, words]) =>
    radioPill(name, say(words), choice === value, () => change(() => choice));
  return html`<div class="draft-setting" role="radiogroup" aria-label=${say(label)}>
    <span>${say(label)}</span>${choices.map(pill)}
  </div>`;
}

/**
 * Group the settings by heading, and return `[heading, settings]` pairs. The title in the page's
 * language is moved to the top, since it is what a maker looks for first.
 * @param {Setting[]} all
 */
function grouped(all) {
  /** @type {Map<string, Setting[]>} */
  const groups = new Map();
  const isTitle = (/** @type {Setting} */ { name }) => name === `title ${language()}`;
  for (const setting of [...all.filter(isTitle), ...all.filter((each) => !isTitle(each))]) {
    const heading = setting.group && !isTitle(setting) ? say(setting.group) : "";
    groups.set(heading, [...(groups.get(heading) ?? []), setting]);
  }
  return [...groups];
}

/**
 * Set up the settings panel for a draft, and return the function that renders it.
 * @param {Draft} draft
 * @param {() => void} update
 * @returns {() => unknown}
 */
export function setUpPanel(draft, update) {
  /**
   * The input that is pending or was rejected for each control, by the control's name.
   * @type {Map<string, Refused>}
   */
  const refusals = new Map();
  /** @param {string} name */
  const valueNow = (name) => draft.view.settings.find((each) => each.name === name)?.value;

  /**
   * @param {string} name
   * @param {Promise<unknown>} edit
   * @param {string} [text]
   */
  async function tryOut(name, edit, text) {
    // Keep the typed text in the field until the engine has accepted or refused it.
    if (text !== undefined) refusals.set(name, { text });
    await edit;
    const why = draft.refusal;
    for (const [other, kept] of refusals) if (kept.text === undefined) refusals.delete(other);
    if (refusals.get(name)?.text !== text) return;
    if (why) refusals.set(name, { why, text, source: draft.view.source });
    else refusals.delete(name);
    draft.refusal = undefined;
    update();
  }

  /**
   * Return a control's row, with any error message below the control, where it hides nothing.
   * @param {string} name
   * @param {unknown} body
   */
  const row = (name, body) =>
    html`<div class="setting-row">${body}${notice(refusals.get(name)?.why)}</div>`;

  /** @param {Setting} setting */
  function settingRow(setting) {
    const { name, value, asTyped } = setting;
    /**
     * Queue a change. `next` gets the value as it is when the edit runs, so quick presses add up.
     * @type {Change}
     */
    const change = (next, text) => {
      const ask = (/** @type {string} */ level) =>
        engine.call("workshop.change", {
          level,
          setting: name,
          value: next(valueNow(name) ?? value),
        });
      const edit = asTyped ? draft.type(name, String(text)) : draft.edit(ask);
      return tryOut(name, edit, text);
    };
    return row(name, control(setting, change, draft, refusals.get(name)));
  }

  function shiftRow() {
    const arrows = SHIFTS.map(([name, right, down]) =>
      iconButton(name, t(`setting.shift.${name}`), () =>
        tryOut(
          "shift",
          draft.edit((level) => engine.call("workshop.shift", { level, right, down })),
        ),
      ),
    );
    return row(
      "shift",
      html`<div class="draft-setting"><span>${t("setting.shift")}</span>${arrows}</div>`,
    );
  }

  return () => {
    // Drop old errors once the draft has changed, since an edit may have fixed their cause.
    for (const [name, { why, source }] of refusals)
      if (why && source !== draft.view.source) refusals.delete(name);
    return grouped(draft.view.settings).map(
      ([
        heading,
        settings,
      ]) => html`<div class="draft-settings" role="group" aria-label=${heading || nothing}>
        ${heading ? html`<h3>${heading}</h3>` : nothing}
        ${repeat(settings, ({ name }) => name, settingRow)}
        ${settings.some(({ name }) => name === "width") ? shiftRow() : nothing}
      </div>`,
    );
  };
}
