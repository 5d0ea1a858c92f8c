// The dialog in which the player picks level drafts or files to add to a pack.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { thumbnail } from "../../../board/thumbnail.js";
import { engine } from "../../../engine/client.js";
import { t } from "../../../locales/words.js";
import { fileOpener } from "../../../ui/open-files.js";
import { closeSheet, openSheet, sheet } from "../../../ui/sheet.js";
import { draftTitle } from "../draft.js";
import { storeUploads } from "../stored-drafts.js";

/** @import { Host } from "../../../types" */

/**
 * @param {Host} host
 * @param {import("./pack-draft.js").PackDraft} draft
 * @param {import("../../../ui/attempts.js").Attempts} attempts
 */
export function draftPicker(host, draft, attempts) {
  /**
   * The ids of the ticked drafts, in the order of ticking. Undefined until the dialog opens.
   * @type {Set<string> | undefined}
   */
  let chosen;

  const fileButton = fileOpener(host, "levels", addFiles);

  /** @param {string[]} drafts */
  const add = (drafts) =>
    draft.file.edit((pack) => engine.call("pack_draft.add", { pack, drafts }));

  function addChosen() {
    closeSheet("add");
    add([...(chosen ?? [])]);
  }

  /** @param {Promise<import("../../../generated/frame").Upload[]>} coming */
  function addFiles(coming) {
    closeSheet("add");
    attempts.run(async () => {
      const { levels } = await storeUploads(await coming, host.signal, { levelsOnly: true });
      await draft.levels.known.refresh();
      await add(levels);
    });
  }

  /** @param {import("../../../store/drafts.js").StoredDraft} stored */
  function choice(stored) {
    const view = draft.levels.viewOf(stored);
    if (!view) return nothing;
    function toggle() {
      if (!chosen?.delete(stored.id)) chosen?.add(stored.id);
      host.update();
    }
    return html`<label class="draft-choice">
      ${thumbnail(view.game, view.scene)}
      <span><strong>${draftTitle(view)}</strong><small>${t(`${view.game}.name`)}</small></span>
      <input type="checkbox" .checked=${live(Boolean(chosen?.has(stored.id)))} @change=${toggle} />
    </label>`;
  }

  function body() {
    const inPack = new Set(draft.ids);
    const others = draft.levels.known.value.drafts.filter(({ id }) => !inPack.has(id));
    const count = chosen?.size ?? 0;
    return html`${others.length ? others.sort((one, other) => other.edited - one.edited).map(choice) : html`<p>${t("pack.no_drafts")}</p>`}
      <div class="choices at-foot">
        ${fileButton(t("pack.add_files"))}
        ${count ? html`<button class="pill primary" @click=${addChosen}>${t("pack.add_chosen", { count })}</button>` : nothing}
      </div>`;
  }

  return {
    open() {
      chosen = new Set();
      host.update();
      openSheet("add");
    },
    render: () => sheet("add", t("pack.add"), chosen && body()),
  };
}
