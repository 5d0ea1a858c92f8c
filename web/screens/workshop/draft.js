// A draft being edited: its history, the edits waiting their turn, and its record.

import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { localised, t } from "../../locales/words.js";
import { afterEdit, afterUndoOrRedo } from "../../model/draft-history.js";
import { draftEntry, draftIn, draftRecord, heldTyping, holdTyping } from "../../store/drafts.js";
import { unwrittenAt } from "../../store/outbox.js";
import { LiveAudit } from "./live-audit.js";

/** @import { Versions } from "../../model/draft-history.js" */
/** @import { Message } from "../../types" */
/** @import { DraftView } from "../../generated/frame" */

/**
 * The draft opened last, so that its tool and verdict outlast a test play.
 * @type {Draft | undefined}
 */
let latest;

/** @param {DraftView} view */
export const draftTitle = ({ title }) => localised(title) || t("workshop.untitled");

/** @param {string} level */
const viewOf = (level) => engine.call("workshop.begin", { level });

export class Draft {
  /** @type {Message | undefined} why the last edit was refused */
  refusal;
  /** @type {Message | undefined} what came of a clash with another tab */
  note;
  /** Storage did not take the last edit. */
  unsaved = false;
  /** The tool in hand. */
  tool = "";
  audit = new LiveAudit();
  changed = () => {};

  /** @type {Versions} */
  #versions;
  #record;
  #view;
  /** @type {DraftView | undefined} a stroke that the finger has not finished */
  #preview;
  /** @type {string | undefined} the setting whose keystrokes make up the last edit */
  #typingIn;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {string} id
   * @param {DraftView} view
   * @param {ReturnType<typeof draftRecord>} record
   * @param {Versions} versions
   */
  constructor(id, view, record, versions) {
    this.id = id;
    this.#record = record;
    this.#view = view;
    this.#versions = versions;
    latest = this;
  }

  /** @param {string} id */
  static async open(id) {
    const held = latest?.id === id ? latest : undefined;
    if (held) await held.#catchUp();
    if (held && held.#record.entry !== undefined) return held;
    const record = draftRecord(id);
    const stored = draftIn(id, await record.read().catch(() => undefined));
    if (!stored) throw new Refusal({ key: "workshop.no_draft" });
    const view = await viewOf(stored.source);
    const draft = new Draft(id, view, record, stored);
    const { id: typedIn, setting, text } = heldTyping();
    if (typedIn === id && setting && typeof text === "string") await draft.type(setting, text);
    return draft;
  }

  /**
   * Reload it when other tabs or imports change it, for as long as a screen shows it.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    this.#record.follow((note) => {
      this.note = note ?? this.note;
      this.#catchUp();
    }, signal);
    this.#catchUp();
  }

  get view() {
    return this.#view;
  }

  get scene() {
    return (this.#preview ?? this.#view).scene;
  }

  get canUndo() {
    return this.#versions.undo.length > 0;
  }

  get canRedo() {
    return this.#versions.redo.length > 0;
  }

  /** Settles once every edit made so far has been done. */
  settled() {
    return this.#queue;
  }

  /**
   * @param {(level: string) => Promise<DraftView>} ask given the file as it is when its turn comes
   * @param {string} [typingIn] the setting that it is a keystroke in
   */
  edit(ask, typingIn) {
    return this.#enqueue(async () => {
      this.refusal = undefined;
      const view = await ask(this.#view.source).finally(() => {
        this.#preview = undefined;
      });
      if (view.source === this.#view.source) return;
      const amends = Boolean(typingIn) && typingIn === this.#typingIn;
      this.#setVersions(afterEdit(this.#versions, view.source, amends), view);
      this.#typingIn = typingIn;
    });
  }

  /**
   * Each keystroke is stored, and all of them up to `endTyping` are one edit.
   * @param {string} setting
   * @param {string} text
   */
  async type(setting, text) {
    holdTyping({ id: this.id, setting, text });
    await this.edit(
      (level) => engine.call("workshop.change", { level, setting, value: text }),
      setting,
    );
    if (heldTyping().text === text) holdTyping();
  }

  endTyping() {
    this.#enqueue(async () => {
      this.#typingIn = undefined;
    });
  }

  /**
   * Show what a stroke would do. It is skipped if a newer one is already queued.
   * @param {Parameters<Draft["edit"]>[0]} ask
   */
  previewStroke(ask) {
    this.#enqueue(async () => {
      if (this.#waiting > 1) return;
      this.#preview = await ask(this.#view.source).catch(() => this.#preview);
    });
  }

  dropPreview() {
    this.#enqueue(async () => {
      this.#preview = undefined;
    });
  }

  /** @param {1 | -1} by */
  undoOrRedo(by) {
    return this.#enqueue(async () => {
      const versions = afterUndoOrRedo(this.#versions, by);
      this.refusal = undefined;
      if (versions) this.#setVersions(versions, await viewOf(versions.source));
    });
  }

  /**
   * The draft's file, with its solution and par if the search finds them in time.
   * @param {number} [timeoutMs] in milliseconds; with none, until the search has answered
   * @returns {Promise<string>}
   */
  async file(timeoutMs) {
    await this.settled();
    const view = this.#view;
    const report = await this.audit.searched(view, timeoutMs);
    if (!report || report.standing === "unknown") return view.source;
    const { solution, optimal } = report;
    return engine.call("workshop.proved", { level: view.source, solution, optimal });
  }

  /**
   * @param {Versions} versions
   * @param {DraftView} view
   */
  #setVersions(versions, view) {
    [this.#versions, this.#view, this.#typingIn] = [versions, view, undefined];
    this.#store().then(() => this.changed());
  }

  async #store() {
    this.unsaved = await this.#record.write(draftEntry(this.#versions)).then(
      () => false,
      () => true,
    );
  }

  #catchUp() {
    return this.#enqueue(async () => {
      const record = this.#record;
      const isNew = await record.refresh();
      this.unsaved = Boolean(unwrittenAt(record.key));
      if (!isNew) return;
      const { entry } = record;
      const stored = draftIn(this.id, entry);
      // Until the entry has loaded, the next edit must be merged with it and not overwrite it.
      record.entry = undefined;
      if (!stored) return;
      this.#view = await viewOf(stored.source);
      [record.entry, this.#versions] = [entry, stored];
      this.#preview = this.#typingIn = undefined;
    });
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#waiting += 1;
    this.#queue = this.#queue
      .then(work)
      .catch((error) => {
        this.refusal = explain(error);
      })
      .then(() => {
        this.#waiting -= 1;
        this.changed();
      });
    return this.#queue;
  }
}
