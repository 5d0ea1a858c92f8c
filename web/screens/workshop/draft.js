// A draft being edited: its history, the edits waiting their turn, and its record.

import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { own, t } from "../../locales/words.js";
import { afterEdit, afterTravel } from "../../model/draft-history.js";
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

/** @param {DraftView} page */
export const draftTitle = ({ title }) => own(title) || t("workshop.untitled");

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
  #page;
  /** @type {DraftView | undefined} a stroke that the finger has not finished */
  #sketch;
  /** @type {string | undefined} the setting whose keystrokes make up the last edit */
  #typingIn;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {string} id
   * @param {DraftView} page
   * @param {ReturnType<typeof draftRecord>} record
   * @param {Versions} versions
   */
  constructor(id, page, record, versions) {
    this.id = id;
    this.#record = record;
    this.#page = page;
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
    const page = await viewOf(stored.source);
    const draft = new Draft(id, page, record, stored);
    const { id: typedIn, setting, text } = heldTyping();
    if (typedIn === id && setting && typeof text === "string") await draft.type(setting, text);
    return draft;
  }

  /**
   * Take up what other tabs and imports do to it, for as long as a screen shows it.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    this.#record.follow((note) => {
      this.note = note ?? this.note;
      this.#catchUp();
    }, signal);
    this.#catchUp();
  }

  get page() {
    return this.#page;
  }

  get scene() {
    return (this.#sketch ?? this.#page).scene;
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
    return this.#inTurn(async () => {
      this.refusal = undefined;
      const page = await ask(this.#page.source).finally(() => {
        this.#sketch = undefined;
      });
      if (page.source === this.#page.source) return;
      const amends = Boolean(typingIn) && typingIn === this.#typingIn;
      this.#turnTo(afterEdit(this.#versions, page.source, amends), page);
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
    this.#inTurn(async () => {
      this.#typingIn = undefined;
    });
  }

  /**
   * Show what a stroke would do. One that another has overtaken is skipped.
   * @param {Parameters<Draft["edit"]>[0]} ask
   */
  sketch(ask) {
    this.#inTurn(async () => {
      if (this.#waiting > 1) return;
      this.#sketch = await ask(this.#page.source).catch(() => this.#sketch);
    });
  }

  dropSketch() {
    this.#inTurn(async () => {
      this.#sketch = undefined;
    });
  }

  /** @param {1 | -1} by */
  travel(by) {
    return this.#inTurn(async () => {
      const versions = afterTravel(this.#versions, by);
      this.refusal = undefined;
      if (versions) this.#turnTo(versions, await viewOf(versions.source));
    });
  }

  /**
   * The draft's file, with its solution and par if the search finds them in time.
   * @param {number} [patience] in milliseconds; with none, until the search has answered
   * @returns {Promise<string>}
   */
  async file(patience) {
    await this.settled();
    const page = this.#page;
    const report = await this.audit.searched(page, patience);
    if (!report || report.standing === "unknown") return page.source;
    const { solution, optimal } = report;
    return engine.call("workshop.proved", { level: page.source, solution, optimal });
  }

  /**
   * @param {Versions} versions
   * @param {DraftView} page
   */
  #turnTo(versions, page) {
    [this.#versions, this.#page, this.#typingIn] = [versions, page, undefined];
    this.#store().then(() => this.changed());
  }

  async #store() {
    this.unsaved = await this.#record.write(draftEntry(this.#versions)).then(
      () => false,
      () => true,
    );
  }

  #catchUp() {
    return this.#inTurn(async () => {
      const record = this.#record;
      const isNew = await record.refresh();
      this.unsaved = Boolean(unwrittenAt(record.key));
      if (!isNew) return;
      const { entry } = record;
      const stored = draftIn(this.id, entry);
      // Unless it is taken up, the next edit is not made from it, and must not overwrite it.
      record.entry = undefined;
      if (!stored) return;
      this.#page = await viewOf(stored.source);
      [record.entry, this.#versions] = [entry, stored];
      this.#sketch = this.#typingIn = undefined;
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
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
