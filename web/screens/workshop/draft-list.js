// The workshop's first screen, which starts a new level, opens files, and lists packs and drafts.

import { games } from "masume:build";
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { thumbnail } from "../../board/thumbnail.js";
import { engine } from "../../engine/client.js";
import { KEYS } from "../../generated/frame";
import { say, t } from "../../locales/words.js";
import { newId, packsUsing, storeDraft } from "../../store/drafts.js";
import { ownGames } from "../../store/games.js";
import { remove } from "../../store/records.js";
import { Attempts } from "../../ui/attempts.js";
import { icon } from "../../ui/icons.js";
import { makingPath } from "../../ui/making-path.js";
import { fileOpener } from "../../ui/open-files.js";
import { engineStatus, header, iconButton, notice } from "../../ui/parts.js";
import { timeText } from "../../ui/time.js";
import { watch } from "../../ui/watch.js";
import { draftTitle, LEVEL } from "./draft.js";
import { PACK, packTitle } from "./pack/pack-draft.js";
import { storeUploads, watchDrafts } from "./stored-drafts.js";

/** @import { Game, Host, Message, Screen } from "../../types" */
/** @import { StoredDraft } from "../../store/drafts.js" */
/** @typedef {{href: string, name: string, about?: string, picture?: unknown, game?: string}} Shown */

/** @param {Game} game */
const newLevel = ({ id, cover }) => html`<a class="card" href="#/workshop/new/${id}">
  ${thumbnail(id, cover, { crop: true })}<h3>${t(`${id}.name`)}</h3>
</a>`;

/**
 * @param {Host} host
 * @returns {Screen}
 */
export function draftListScreen(host) {
  const [levels, packs] = [watchDrafts(host, LEVEL), watchDrafts(host, PACK)];
  const inStudio = watch(host, [], ownGames);
  /**
   * The drafts deleted on this visit, by storage key. They stay listed so as to offer Undo.
   * @type {Map<string, {draft: StoredDraft, usedBy?: Message, undo: () => Promise<void>}>}
   */
  const deleted = new Map();
  /**
   * The ids of the drafts that were made from the files opened last.
   * @type {string[]}
   */
  let opened = [];
  const attempts = new Attempts(host);

  /** @param {Promise<import("../../generated/frame").Upload[]>} coming */
  const open = (coming) =>
    attempts.run(async () => {
      opened = [];
      const { levels: ids, pack } = await storeUploads(await coming, host.signal);
      if (pack) return host.go(`#/workshop/pack/${pack}`);
      if (ids.length === 1) return host.go(`#/workshop/${ids[0]}`);
      opened = ids;
      await levels.known.refresh();
    });

  const fileButton = fileOpener(host, "levels", open);

  /** @param {string[]} drafts */
  const newPack = (drafts) =>
    attempts.run(async () => {
      const pack = await engine.call("pack_draft.blank", { pack_id: newId() });
      const { source } = await engine.call("pack_draft.add", { pack, drafts });
      host.signal.throwIfAborted();
      host.go(`#/workshop/pack/${await storeDraft(KEYS.PACK_DRAFT, source)}`);
    });

  /** @type {(key: string, draft: StoredDraft) => Promise<void>} */
  const toggle = (key, draft) =>
    attempts.run(async () => {
      const gone = deleted.get(key);
      if (!gone) {
        opened = opened.filter((id) => id !== draft.id);
        return deleted.set(key, {
          draft,
          usedBy: await packsUsing(key),
          undo: await remove([key]),
        });
      }
      await gone.undo();
      await Promise.all([levels.known.refresh(), packs.known.refresh()]);
      deleted.delete(key);
    });

  /** @type {(draft: StoredDraft) => Shown} */
  function showLevel(draft) {
    const [view, href] = [levels.viewOf(draft), `#/workshop/${draft.id}`];
    if (!view) return { href, name: t("workshop.untitled") };
    const { game, scene } = view;
    const picture = thumbnail(game, scene);
    return { href, game, picture, name: draftTitle(view), about: t(`${game}.name`) };
  }

  /** @type {(draft: StoredDraft) => Shown} */
  function showPack(draft) {
    const [view, href] = [packs.viewOf(draft), `#/workshop/pack/${draft.id}`];
    if (!view) return { href, name: t("pack.untitled") };
    const ids = view.rows.filter(({ chapter }) => !chapter).map(({ key }) => key);
    const first = levels.known.value.drafts.find(({ id }) => id === ids[0]);
    const about = t("pack.size", { count: ids.length });
    return { ...(first && showLevel(first)), href, name: packTitle(view), about };
  }

  /** @type {(key: string, draft: StoredDraft, shown: Shown) => unknown} */
  function row(key, draft, { href, name, about, picture, game }) {
    const gone = deleted.get(key);
    const facts = gone ? [t("workshop.deleted")] : [about, draft.edited && timeText(draft.edited)];
    return html`<li class="draft ${gone ? "gone" : ""}" style="--accent: ${game ? views[game].accent : "inherit"}">
      <a href=${gone ? nothing : href}>
        ${picture ?? html`<span></span>`}
        <span><strong>${name}</strong><small>${facts.filter(Boolean).join(" · ")}</small>${gone?.usedBy ? html`<small role="alert">${say(gone.usedBy)}</small>` : nothing}</span>
      </a>
      ${iconButton(gone ? "undo" : "bin", t(gone ? "workshop.restore" : "workshop.delete", { name }), () => toggle(key, draft))}
    </li>`;
  }

  /** @type {(prefix: string, stored: StoredDraft[], show: typeof showLevel, none: string) => unknown} */
  function list(prefix, stored, show, none) {
    const drafts = [
      ...stored.filter(({ id }) => !deleted.has(prefix + id)),
      ...[...deleted].flatMap(([key, { draft }]) => (key === prefix + draft.id ? [draft] : [])),
    ].sort((one, other) => other.edited - one.edited);
    if (!levels.known.isRead || !packs.known.isRead) return nothing;
    if (!drafts.length) return html`<p class="aside">${t(none)}</p>`;
    return html`<ul class="drafts">${repeat(
      drafts,
      ({ id }) => id,
      (draft) => row(prefix + draft.id, draft, show(draft)),
    )}</ul>`;
  }

  const openedNote = () => html`<div class="slab opened">
    <p role="status">${t("workshop.opened", { count: opened.length })}</p>
    <button class="pill primary" @click=${() => newPack(opened)}>${t("workshop.pack_these")}</button>
  </div>`;

  return {
    title: () => t("workshop.title"),
    render() {
      const unread = levels.known.value.unread + packs.known.value.unread;
      return html`<div class="page draft-list">
        ${header({ back: "#/", title: t("workshop.title"), subtitle: t("workshop.about") })}
        ${notice(levels.known.warning)}
        ${makingPath("workshop", inStudio.value.length)}
        <section>
          <h2>${t("workshop.new")}</h2>
          <div class="kinds">${games.filter(({ editable }) => editable).map(newLevel)}</div>
          ${fileButton(t("workshop.open"))} ${opened.length > 1 ? openedNote() : nothing}
        </section>
        <section>
          <h2>${t("workshop.packs")}</h2>
          ${list(KEYS.PACK_DRAFT, packs.known.value.drafts, showPack, "workshop.no_packs")}
          <button class="pill" @click=${() => newPack([])}>${icon("plus")} ${t("workshop.new_pack")}</button>
        </section>
        <section>
          <h2>${t("workshop.drafts")}</h2>
          ${list(KEYS.DRAFT, levels.known.value.drafts, showLevel, "workshop.no_drafts")}
          ${unread ? html`<p class="aside">${t("workshop.unread", { count: unread })}</p>` : nothing}
        </section>
        <div class="floating">${notice(attempts.failure, attempts.dismiss)} ${engineStatus()}</div>
      </div>`;
    },
  };
}
