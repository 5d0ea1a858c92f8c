// The sheet in which the selected level is named, resized, moved, deleted and told what it teaches.
import { html, nothing } from "lit-html";
import { live as liveValue } from "lit-html/directives/live.js";
import { t } from "../../locales/words.js";
import { iconButton, notice } from "../../ui/parts.js";
import { closeSheet, sheet } from "../../ui/sheet.js";
import { textField } from "../workshop/text-field.js";
import { notesOf } from "./verdict-pane.js";

/** @import { Studio } from "./studio.js" */

/** @param {Studio} studio */
export function levelSheet(studio) {
  const { live, sandbox } = studio;
  if (!live.reading) return nothing;
  const { written, outline } = live.reading;
  const { title, teaches } = outline.levels[live.level];

  /** @type {(name: string, value: unknown, change: (by: number) => unknown, most?: number) => unknown} */
  const stepper = (name, value, change, most = Infinity) => html`<div class="row">
    <span>${t(`studio_page.${name}`)}</span>
    ${iconButton("minus", t(`studio_page.${name}_less`), () => change(-1), value !== 1)}
    <output aria-label=${t(`studio_page.${name}`)}>${value}</output>
    ${iconButton("plus", t(`studio_page.${name}_more`), () => change(1), value !== most)}
  </div>`;
  /** @type {(columns: number, rows: number) => unknown} */
  const resize = (columns, rows) =>
    studio.editLevels((at) => sandbox.call("studio.resize", { ...at, columns, rows }));
  /** @param {number} by */
  const reorder = (by) =>
    studio.editLevels((at) => sandbox.call("studio.move_level", { ...at, by }), by);
  /** @param {string} text */
  const rename = (text) =>
    studio.editLevels((at) => sandbox.call("studio.name_level", { ...at, title: text }));
  async function remove() {
    closeSheet("level");
    await studio.editLevels((at) => sandbox.call("studio.remove_level", at));
    studio.select(live.level);
  }
  /** @param {string} note */
  function teaching(note) {
    const taught = teaches.includes(note);
    const toggle = () =>
      studio.editLevels((at) => sandbox.call("studio.teach", { ...at, note, taught: !taught }));
    return html`<label class="row"><span>${t("studio_page.teaches", { note: { en: note } })}</span>
      <input type="checkbox" role="switch" .checked=${liveValue(taught)} @change=${toggle} /></label>`;
  }

  const body = html`${notice(studio.refusal)}
    ${textField({ name: "title", label: t("studio_page.name"), value: title, typed: rename })}
    <div class="settings">
      ${stepper("width", written.width, (by) => resize(by, 0))}
      ${stepper("height", written.height, (by) => resize(0, by))}
      ${stepper("place", live.level + 1, reorder, outline.levels.length)}
      ${notesOf(studio).map(teaching)}
    </div>
    ${outline.levels.length > 1 ? html`<button class="pill" @click=${remove}>${t("studio_page.delete_level")}</button>` : nothing}`;
  return sheet("level", t("studio_page.level", { number: live.level + 1 }), body);
}
