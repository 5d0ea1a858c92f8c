// A level that is open in the workshop's editor, with the preview of the stroke being drawn, and
// its audit (the search for a solution, and the level checks).

import { engine } from "../../engine/client.js";
import { KEYS } from "../../generated/frame";
import { localised, t } from "../../locales/words.js";
import { EditedFile } from "./edited-file.js";
import { LiveAudit } from "./live-audit.js";

/** @import { DraftView, Report } from "../../generated/frame" */

/** @type {import("./edited-file.js").Kind<DraftView>} */
export const LEVEL = {
  prefix: KEYS.DRAFT,
  view: (level) => engine.call("workshop.begin", { level }),
  change: (level, setting, value) => engine.call("workshop.change", { level, setting, value }),
};

/** The selected tool by draft id, kept here so that it is still selected after a test play. */
const selectedTools = new Map();

/** @param {DraftView} view */
export const draftTitle = ({ title }) => localised(title) || t("workshop.untitled");

/**
 * Return a draft's level file, with the solution and par from its audit `report` written in. If the
 * audit has no answer, return the file unchanged.
 * @param {DraftView} view
 * @param {Report | undefined} report
 */
export async function provedFile({ source }, report) {
  if (!report || report.standing === "unknown") return source;
  const { solution, optimal } = report;
  return engine.call("workshop.proved", { level: source, solution, optimal });
}

/** @extends {EditedFile<DraftView>} */
export class Draft extends EditedFile {
  audit = new LiveAudit();

  /**
   * The draft as it would be after the stroke that is still being drawn.
   * @type {DraftView | undefined}
   */
  #preview;

  /** @param {string} id */
  constructor(id) {
    super(LEVEL, id);
  }

  /** @returns {string} */
  get tool() {
    return selectedTools.get(this.id) ?? "";
  }

  set tool(name) {
    selectedTools.set(this.id, name);
  }

  get scene() {
    return (this.#preview ?? this.view).scene;
  }

  /**
   * Preview the result of an unfinished stroke without saving it. Skip it if newer work is queued.
   * @param {Parameters<Draft["edit"]>[0]} ask
   */
  previewStroke(ask) {
    const { queue } = this.record;
    queue.run(async () => {
      if (queue.length > 1) return;
      this.#preview = await ask(this.view.source).catch(() => this.#preview);
      this.changed();
    });
  }

  dropPreview() {
    this.record.queue.run(() => this.forgetPreview()).then(this.changed);
  }

  /** @override */
  forgetPreview() {
    this.#preview = undefined;
  }

  /**
   * Return the draft's file, with its solution and par if the search finds them in time.
   * @param {number} [timeoutMs] how long to wait for the search; by default, until it ends
   */
  async file(timeoutMs) {
    await this.settled();
    const { view } = this;
    return provedFile(view, await this.audit.searched(view, timeoutMs));
  }
}
