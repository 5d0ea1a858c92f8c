// A pack that is open in the pack editor, with its level drafts and the audit of each.
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { KEYS } from "../../../generated/frame";
import { localised, t } from "../../../locales/words.js";
import { LEVEL, provedFile } from "../draft.js";
import { LiveAudit } from "../live-audit.js";
import { watchDrafts } from "../stored-drafts.js";

/** @import { DraftView, PackDraftView } from "../../../generated/frame" */
/** @import { EditedFile } from "../edited-file.js" */
/** @import { Host } from "../../../types" */

/** @type {import("../edited-file.js").Kind<PackDraftView>} */
export const PACK = {
  prefix: KEYS.PACK_DRAFT,
  view: (pack) => engine.call("pack_draft.view", { pack }),
  change: (pack, setting, value) => engine.call("pack_draft.change", { pack, setting, value }),
};

/** @param {PackDraftView} view */
export const packTitle = ({ title }) => localised(title) || t("pack.untitled");

export class PackDraft {
  audit = new LiveAudit();
  file;
  levels;

  #signal;
  /** @type {Promise<void> | undefined} */
  #auditing;

  /**
   * @param {Host} host
   * @param {EditedFile<PackDraftView>} file
   */
  constructor(host, file) {
    this.file = file;
    this.#signal = host.signal;
    this.levels = watchDrafts(host, LEVEL);
    file.changed = this.audit.changed = host.update;
    file.follow(host.signal);
    host.signal.addEventListener("abort", () => this.audit.stop());
  }

  get view() {
    return this.file.view;
  }

  /** The draft ids of the pack's levels, in order. */
  get ids() {
    return this.view.rows.flatMap(({ key, chapter }) => (chapter ? [] : key));
  }

  /** @param {string} id */
  storedLevel(id) {
    return this.levels.known.value.drafts.find((draft) => draft.id === id);
  }

  /**
   * Return whether a level's draft has been deleted, or no longer loads.
   * @param {string} id
   */
  isGone(id) {
    const stored = this.storedLevel(id);
    return stored ? this.levels.isDamaged(stored) : this.levels.known.isRead;
  }

  /** @param {string} id */
  levelView(id) {
    const stored = this.storedLevel(id);
    return stored && this.levels.viewOf(stored);
  }

  /** Audit, in turn, each level that has no full report. Resolves when all have one. */
  audited() {
    const isDue = (/** @type {DraftView | undefined} */ view) =>
      view && !this.audit.reportOn(view)?.checks;
    const next = () => this.ids.map((id) => this.levelView(id)).find(isDue);
    const work = async () => {
      for (let view = next(); view && !this.#signal.aborted; view = next()) {
        await this.audit.finished(view);
      }
    };
    this.#auditing ??= work().finally(() => {
      this.#auditing = undefined;
    });
    return this.#auditing;
  }

  /** Wait for all edits and audits, and return each level's id, view and audit report. */
  async #checkedLevels() {
    await this.file.settled();
    await this.levels.known.refresh();
    await Promise.all(
      this.ids
        .map((id) => this.storedLevel(id))
        .map((each) => each && this.levels.ask(each.source)),
    );
    // Audit twice, since the first call may only join an earlier pass that was about to end.
    await this.audited().then(() => this.audited());
    this.#signal.throwIfAborted();
    return this.ids.flatMap((id) => {
      const view = this.levelView(id);
      return view ? [{ id, view, report: this.audit.reportOn(view) }] : [];
    });
  }

  async sortByDifficulty() {
    const figures = (await this.#checkedLevels()).flatMap(({ id, report }) =>
      typeof report?.difficulty === "number" ? [[id, report.difficulty]] : [],
    );
    const difficulty = Object.fromEntries(figures);
    await this.file.edit((pack) => engine.call("pack_draft.sort", { pack, difficulty }));
  }

  /** Return the files of the finished pack, with the solution and par written into each level. */
  async files() {
    const checked = await this.#checkedLevels();
    const pack = this.view.source;
    const proved = checked.map(async ({ id, view, report }) => [
      id,
      await provedFile(view, report),
    ]);
    const levels = Object.fromEntries(await Promise.all(proved));
    return engine.run("pack_draft.publish", { pack, levels }, NEVER_CANCELLED);
  }
}
