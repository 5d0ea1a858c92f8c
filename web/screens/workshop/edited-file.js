// A draft of a level or a pack that is open in an editor: its view, its history and its record.

import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { portable } from "../../store/database.js";
import { OpenRecord } from "../../store/open-record.js";

/** @import { History } from "../../generated/frame" */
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
 * @typedef {{history: History, view: View}} State
 */

const noDraft = () => Promise.reject(new Refusal({ key: "workshop.no_draft" }));

/** @template {{source: string}} View */
export class EditedFile {
  /** @type {Message | undefined} why the last edit was refused */
  refusal;
  /** @type {Message | undefined} what came of a clash with another tab */
  note;
  changed = () => {};
  /** @protected @type {OpenRecord<State<View>>} */
  record;

  #kind;
  /** @type {State<View> | undefined} */
  #opened;
  /** @type {string | undefined} the setting whose keystrokes make up the last edit */
  #typingIn;
  /** @type {{setting: string, text: string} | undefined} the last keystroke, exactly as typed */
  #typed;

  /**
   * @param {Kind<View>} kind
   * @param {string} id
   */
  constructor(kind, id) {
    this.id = id;
    this.#kind = kind;
    this.record = new OpenRecord(kind.prefix + id, {
      read: async (stored) => {
        const entry = portable(stored);
        const history = await engine.call("workshop.read_history", { entry }).catch(noDraft);
        return { history, view: await kind.view(history.source) };
      },
      show: (state) => {
        this.#opened = state;
        this.#typingIn = this.#typed = this.refusal = undefined;
        this.forgetPreview();
        this.changed();
      },
      typed: (setting, text) =>
        this.#apply((source) => kind.change(source, setting, text), setting),
      tell: (note) => {
        this.note = note;
        this.changed();
      },
      changed: () => this.changed(),
    });
  }

  /** Read the draft. Nothing else may be used until this has been done. */
  async open() {
    await this.record.open();
    return this;
  }

  /**
   * Show what other tabs and imports do to the draft, for as long as a screen shows it.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    this.record.follow(signal);
  }

  /** A subclass that shows an edit before it is made forgets it here. */
  forgetPreview() {}

  get #state() {
    return /** @type {State<View>} */ (this.#opened);
  }

  get view() {
    return this.#state.view;
  }

  get canUndo() {
    return this.#state.history.canUndo;
  }

  get canRedo() {
    return this.#state.history.canRedo;
  }

  /** @returns {Message | undefined} a warning, for as long as storage is refusing the draft */
  get trouble() {
    return this.record.trouble && { key: "workshop.unsaved" };
  }

  get isBusy() {
    return this.record.queue.length > 0;
  }

  /** Return a promise that is fulfilled once every edit made so far has been done. */
  settled() {
    return this.record.queue.settled();
  }

  /** @param {(source: string) => Promise<View>} ask given the file as it is when its turn comes */
  edit(ask) {
    this.endTyping();
    return this.#reporting(this.record.edit(() => this.#apply(ask)));
  }

  /**
   * Store a keystroke. All those in one field, up to `endTyping`, are undone as one edit.
   * @param {string} setting
   * @param {string} text
   */
  type(setting, text) {
    this.#typed = { setting, text };
    return this.#reporting(this.record.type(setting, text));
  }

  /**
   * Return what a field must show while it is being typed in, since the view lags behind it.
   * Another tab's version ends this, so that the field shows that version too.
   * @param {string} setting
   */
  typedIn(setting) {
    return this.#typed?.setting === setting ? this.#typed.text : undefined;
  }

  endTyping() {
    const typed = this.#typed;
    this.record.queue.run(() => {
      this.#typingIn = undefined;
      if (this.#typed === typed) this.#typed = undefined;
    });
  }

  /** @param {1 | -1} by */
  undoOrRedo(by) {
    this.endTyping();
    const step = async () => {
      const { entry } = this.#state.history;
      const history = await engine.call("workshop.undo_or_redo", { entry, by, now: Date.now() });
      this.refusal = undefined;
      if (history) this.#store({ history, view: await this.#kind.view(history.source) });
    };
    return this.#reporting(this.record.edit(step));
  }

  /**
   * @param {(source: string) => Promise<View>} ask
   * @param {string} [typingIn] the setting, if the edit is a keystroke
   */
  async #apply(ask, typingIn) {
    this.refusal = undefined;
    try {
      const view = await ask(this.view.source);
      if (view.source === this.view.source) return;
      const history = await engine.call("workshop.record_edit", {
        entry: this.#state.history.entry,
        source: view.source,
        amends: typingIn !== undefined && typingIn === this.#typingIn,
        now: Date.now(),
      });
      this.#store({ history, view });
      this.#typingIn = typingIn;
    } finally {
      this.forgetPreview();
    }
  }

  /** @param {State<View>} state */
  #store(state) {
    this.record.write(state.history.entry);
    [this.#opened, this.#typingIn] = [state, undefined];
  }

  /** @param {Promise<unknown>} edit whose refusal is to be shown */
  async #reporting(edit) {
    try {
      await edit;
    } catch (error) {
      this.refusal = explain(error);
    }
    this.changed();
  }
}
