// Renders the rows of the pack editor: chapter headings, and levels with their audit verdicts.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { thumbnail } from "../../../board/thumbnail.js";
import { engine } from "../../../engine/client.js";
import { language, localised, say, t } from "../../../locales/words.js";
import { announce } from "../../../ui/announce.js";
import { icon } from "../../../ui/icons.js";
import { iconButton } from "../../../ui/parts.js";
import { openSheet, sheet, sheetButton } from "../../../ui/sheet.js";
import { draftTitle } from "../draft.js";
import { textField } from "../text-field.js";
import { summary, toneMark } from "../verdict.js";
import { dragRow } from "./drag.js";

/** @import { RowView } from "../../../generated/frame" */
/** @import { PackDraft } from "./pack-draft.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Return a field that edits one of the pack's texts, such as its title, in the page's language.
 * @param {PackDraft} draft
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} words
 */
export const wordsField = (draft, name, label, words) =>
  textField({
    name,
    label,
    value:
      draft.file.typedIn(`${name} ${language()}`) ??
      words[language()] ??
      Object.values(words)[0] ??
      "",
    typed: (text) => draft.file.type(`${name} ${language()}`, text),
    left: () => draft.file.endTyping(),
  });

/**
 * @param {PackDraft} draft
 * @param {() => void} update
 */
export function packRows(draft, update) {
  /**
   * The row for which the options menu was opened.
   * @type {RowView | undefined}
   */
  let chosen;

  /** @param {RowView} row */
  function nameOf({ key, chapter }) {
    if (chapter) return localised(chapter) || t("pack.chapter");
    const view = draft.levelView(key);
    if (view) return draftTitle(view);
    return t(draft.isGone(key) ? "pack.deleted_draft" : "workshop.untitled");
  }

  /** @type {(row: RowView, by: number) => Promise<void>} */
  async function move(row, by) {
    const { key } = row;
    let from = 0;
    await draft.file.edit((pack) => {
      // Look the row up inside the queued edit, since an earlier edit may have moved it.
      from = draft.view.rows.findIndex((each) => each.key === key);
      return engine.call("pack_draft.move", { pack, key, by });
    });
    const { rows } = draft.view;
    const index = Math.max(0, Math.min(rows.length - 1, from + by));
    announce([{ key: "pack.moved", name: nameOf(row), number: index + 1, count: rows.length }]);
    // Focus the row's handle again, because moving an element in the DOM drops its focus.
    document
      .querySelectorAll("button.handle")
      [index]?.closest("button")
      ?.focus({ preventScroll: Math.abs(by) > 1 });
  }

  /** @param {RowView} row */
  function handle(row) {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      move(row, ARROWS[event.key]);
    }
    return html`<button
      class="round handle"
      aria-label=${t("pack.move", { name: nameOf(row) })}
      @pointerdown=${(/** @type {PointerEvent} */ event) => dragRow(event, (by) => move(row, by))}
      @keydown=${onKey}
      @click=${(/** @type {MouseEvent} */ { detail }) => detail || openMenu(row)}
    >${icon("grip")}</button>`;
  }

  /** @param {RowView} row */
  function openMenu(row) {
    chosen = row;
    update();
    openSheet("row");
  }

  /** @param {RowView} row */
  function level(row) {
    const [view, number] = [draft.levelView(row.key), draft.ids.indexOf(row.key) + 1];
    if (!view) {
      const gone = html`<strong><b>${number}</b> ${nameOf(row)}</strong><small class="judged">${t("pack.level_gone")}</small>`;
      return html`<div class="body bad"><span></span><span>${draft.isGone(row.key) ? gone : nothing}</span></div>`;
    }
    const { tone, lines, report } = summary({ audit: draft.audit, view });
    const figure = report?.difficulty ?? undefined;
    const facts = [
      t(`${view.game}.name`),
      figure !== undefined && t("pack.difficulty", { figure: figure.toFixed(1) }),
    ];
    return html`<a class="body ${tone}" href="#/workshop/${row.key}" style="--accent: ${views[view.game].accent}">
      <span class="picture">${thumbnail(view.game, view.scene)} ${toneMark(tone)}</span>
      <span>
        <strong><b>${number}</b> ${draftTitle(view)}</strong>
        <small>${facts.filter(Boolean).join(" · ")}</small>
        <small class="judged">${lines.map(say).join(" ")}</small>
      </span>
    </a>`;
  }

  /** @param {RowView} row */
  const item = (row) => html`<li class="pack-row ${row.chapter ? "chapter" : ""}">
    ${handle(row)}
    ${row.chapter ? wordsField(draft, row.key, t("pack.chapter"), row.chapter) : level(row)}
    ${iconButton("more", t("pack.options", { name: nameOf(row) }), () => openMenu(row))}
  </li>`;

  /** @param {RowView} row */
  function menu(row) {
    const { key } = row;
    const { rows } = draft.view;
    const index = rows.findIndex((each) => each.key === key);
    /** @type {(label: string, action: () => unknown) => unknown} */
    const button = (label, action) => sheetButton("row", label, action);
    async function beginChapter() {
      const number = rows.slice(0, index).filter((each, at) => each.chapter || !at).length + 1;
      const title = { [language()]: t("pack.chapter_number", { number }) };
      await draft.file.edit((pack) =>
        engine.call("pack_draft.begin_chapter", { pack, key, title }),
      );
      const name = draft.view.rows[index]?.key;
      document.querySelector(`input[name="${name}"]`)?.closest("input")?.select();
    }
    const takeOut = () =>
      draft.file.edit((pack) => engine.call("pack_draft.remove", { pack, key }));
    return [
      index > 0 ? button("pack.up", () => move(row, -1)) : nothing,
      index < rows.length - 1 ? button("pack.down", () => move(row, 1)) : nothing,
      row.chapter || rows[index - 1]?.chapter
        ? nothing
        : button("pack.begin_chapter", beginChapter),
      button(row.chapter ? "pack.remove_chapter" : "pack.remove", takeOut),
    ];
  }

  return () => html`<ol class="pack-rows">${repeat(draft.view.rows, ({ key }) => key, item)}</ol>
    ${sheet("row", chosen ? nameOf(chosen) : t("pack.title"), chosen && menu(chosen))}`;
}
