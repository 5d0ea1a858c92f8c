// A draft of a level or a pack: its history, the edits waiting their turn, and its record.

import { explain, Refusal } from "../../engine/errors.js";
import { afterEdit, afterUndoOrRedo } from "../../model/draft-history.js";
import { draftEntry, draftIn, heldTyping, holdTyping } from "../../store/drafts.js";
import { unwrittenAt } from "../../store/outbox.js";
import { OpenRecord } from "../../store/records.js";

/** @import { Versions } from "../../model/draft-history.js" */
/** @import { Message } from "../../types" */

/**
 * @template View
 * @typedef {object} Kind
 * @property {string} prefix of its keys
 * @property {(source: string) => Promise<View>} view
 * @property {(source: string, setting: string, value: string) => Promise<View>} change
 */
/**
 * @template View
 * @typedef {{id: string, record: OpenRecord, versions: Versions, view: View}} Stored
 */

/** @template {{source: string}} View */
export class EditedFile {
  /** @type {Message | undefined} why the last edit was refused */
  refusal;
  /** @type {Message | undefined} what came of a clash with another tab */
  note;
  /** Storage did not take the last edit. */
  unsaved = false;
  changed = () => {};

  /** @type {Versions} */
  #versions;
  #record;
  #kind;
  #view;
  /** @type {string | undefined} the setting whose keystrokes make up the last edit */
  #typingIn;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Edits in the queue, the one under way too. */
  waiting = 0;

  /**
   * @param {Kind<View>} kind
   * @param {Stored<View>} stored
   */
  constructor(kind, { id, record, versions, view }) {
    this.id = id;
    this.#kind = kind;
    this.#record = record;
    this.#versions = versions;
    this.#view = view;
  }

  /**
   * @template {{source: string}} View
   * @param {Kind<View>} kind
   * @param {string} id
   * @returns {Promise<Stored<View>>}
   */
  static async read(kind, id) {
    const record = new OpenRecord(kind.prefix + id);
    const versions = draftIn(id, await record.read().catch(() => undefined));
    if (!versions) throw new Refusal({ key: "workshop.no_draft" });
    return { id, record, versions, view: await kind.view(versions.source) };
  }

  /** Take up a keystroke that a reload cut short. */
  async resumeTyping() {
    const { id, setting, text } = heldTyping();
    if (id === this.id && setting && typeof text === "string") await this.type(setting, text);
  }

  /** Catch up with storage, and give whether it is still there. */
  async isStored() {
    await this.#catchUp();
    return this.#record.entry !== undefined;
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

  /** For a subclass that shows an edit before it is made. */
  forgetPreview() {}

  get view() {
    return this.#view;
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
   * @param {(source: string) => Promise<View>} ask given the file as it is when its turn comes
   * @param {string} [typingIn] the setting that it is a keystroke in
   */
  edit(ask, typingIn) {
    return this.enqueue(async () => {
      this.refusal = undefined;
      const view = await ask(this.#view.source).finally(() => this.forgetPreview());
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
    await this.edit((source) => this.#kind.change(source, setting, text), setting);
    if (heldTyping().text === text) holdTyping();
  }

  endTyping() {
    this.enqueue(async () => {
      this.#typingIn = undefined;
    });
  }

  /** @param {1 | -1} by */
  undoOrRedo(by) {
    return this.enqueue(async () => {
      const versions = afterUndoOrRedo(this.#versions, by);
      this.refusal = undefined;
      if (versions) this.#setVersions(versions, await this.#kind.view(versions.source));
    });
  }

  /**
   * @param {Versions} versions
   * @param {View} view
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
    return this.enqueue(async () => {
      const record = this.#record;
      const isNew = await record.refresh();
      this.unsaved = Boolean(unwrittenAt(record.key));
      if (!isNew) return;
      const { entry } = record;
      const stored = draftIn(this.id, entry);
      // Until the entry has loaded, the next edit must be merged with it and not overwrite it.
      record.entry = undefined;
      if (!stored) return;
      this.#view = await this.#kind.view(stored.source);
      [record.entry, this.#versions] = [entry, stored];
      this.#typingIn = undefined;
      this.forgetPreview();
    });
  }

  /** @param {() => Promise<void>} work */
  enqueue(work) {
    this.waiting += 1;
    this.#queue = this.#queue
      .then(work)
      .catch((error) => {
        this.refusal = explain(error);
      })
      .then(() => {
        this.waiting -= 1;
        this.changed();
      });
    return this.#queue;
  }
}
