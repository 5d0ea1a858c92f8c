// The workshop's first screen: a new level of any game, a file, or one of your drafts.

import { games } from "masume:build";
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { thumbnail } from "../../board/thumbnail.js";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { LEVEL_BYTES } from "../../generated/frame";
import { t } from "../../locales/words.js";
import { addDraft, deleteDraft, readDrafts } from "../../store/drafts.js";
import { fileButton } from "../../ui/files.js";
import { engineStatus, header, iconButton, notice } from "../../ui/parts.js";
import { timeText } from "../../ui/time.js";
import { watch } from "../../ui/watch.js";
import { draftTitle } from "./draft.js";

/** @import { Game, Host, Message, Screen } from "../../types" */
/** @import { StoredDraft } from "../../store/drafts.js" */
/** @import { DraftView } from "../../generated/frame" */

// One byte more than the limit is enough for the engine to refuse a file of any size.
const MOST_READ = LEVEL_BYTES + 1;

/** @param {Game} game */
const newLevel = ({ id, cover }) => html`<a class="card" href="#/workshop/new/${id}">
  ${thumbnail(id, cover, true)}<h3>${t(`${id}.name`)}</h3>
</a>`;

/**
 * @param {Host} host
 * @returns {Screen}
 */
export function draftListScreen(host) {
  /** @type {Map<string, DraftView | undefined>} by source */
  const draftViews = new Map();
  /** @type {Map<string, {draft: StoredDraft, undo: () => Promise<void>}>} They stay listed, with Undo, until the screen is left. */
  const deleted = new Map();
  /** @type {Message | undefined} */
  let warning;
  // A second press on Delete must not replace the undo with an empty one.
  let busy = false;

  async function read() {
    const found = await readDrafts();
    for (const { source } of found.drafts.filter((draft) => !draftViews.has(draft.source))) {
      draftViews.set(source, undefined);
      const shown = (/** @type {DraftView} */ view) => draftViews.set(source, view);
      // One that no longer loads has no picture, and says why when it is opened.
      engine.call("workshop.begin", { level: source }).then(shown, explain).then(host.update);
    }
    return found;
  }
  const known = watch(host, { drafts: [], unread: 0 }, read);

  /** @param {File} file */
  async function open(file) {
    try {
      const level = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
      const { source } = await engine.call("workshop.begin", { level });
      location.assign(await addDraft(source));
    } catch (error) {
      warning = { key: "workshop.bad_file", name: file.name, cause: explain(error) };
      host.update();
    }
  }

  /** @param {StoredDraft} draft */
  async function toggle(draft) {
    const gone = deleted.get(draft.id);
    if (busy) return;
    busy = true;
    try {
      if (gone)
        await gone
          .undo()
          .then(known.refresh)
          .then(() => deleted.delete(draft.id));
      else deleted.set(draft.id, { draft, undo: await deleteDraft(draft.id) });
    } catch {
      warning = { key: "save.unavailable" };
    }
    busy = false;
    host.update();
  }

  /** @param {StoredDraft} draft */
  function row(draft) {
    const view = draftViews.get(draft.source);
    const name = view ? draftTitle(view) : t("workshop.untitled");
    const gone = deleted.has(draft.id);
    const when = draft.edited && timeText(draft.edited);
    const about = gone ? t("workshop.deleted") : [view && t(`${view.game}.name`), when];
    return html`<li class="draft ${gone ? "gone" : ""}" style="--accent: ${view ? views[view.game].accent : "inherit"}">
      <a href=${gone ? nothing : `#/workshop/${draft.id}`}>
        ${view ? thumbnail(view.game, view.scene) : html`<span></span>`}
        <span><strong>${name}</strong><small>${[about].flat().filter(Boolean).join(" · ")}</small></span>
      </a>
      ${iconButton(gone ? "undo" : "bin", t(gone ? "workshop.restore" : "workshop.delete", { name }), () => toggle(draft))}
    </li>`;
  }

  return {
    title: () => t("workshop.title"),
    render() {
      const { drafts: stored, unread } = known.value;
      const drafts = [
        ...stored.filter(({ id }) => !deleted.has(id)),
        ...[...deleted.values()].map(({ draft }) => draft),
      ].sort((one, other) => other.edited - one.edited);
      return html`<div class="page draft-list">
        ${header({ back: "#/", title: t("workshop.title"), subtitle: t("workshop.about") })}
        ${notice(warning ?? known.warning)}
        <section>
          <h2>${t("workshop.new")}</h2>
          <div class="kinds">${games.filter(({ editable }) => editable).map(newLevel)}</div>
          ${fileButton(t("workshop.open"), open)}
        </section>
        <section>
          <h2>${t("workshop.drafts")}</h2>
          ${drafts.length ? html`<ul class="drafts">${repeat(drafts, ({ id }) => id, row)}</ul>` : html`<p class="aside">${t("workshop.no_drafts")}</p>`}
          ${unread ? html`<p class="aside">${t("workshop.unread", { count: unread })}</p>` : nothing}
        </section>
        <div class="floating">${engineStatus()}</div>
      </div>`;
    },
  };
}
