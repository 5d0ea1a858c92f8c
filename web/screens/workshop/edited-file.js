// A draft of a level or a pack that is open in an editor. It applies edits through the engine,
// keeps the undo history, and saves each change.

import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { portable } from "../../store/database.js";
import { blankAt } from "../../store/drafts.js";
import { OpenRecord } from "../../store/open-record.js";

/** @import { History } from "../../generated/frame" */
/** @import { Message } from "../../types" */

/**
 * @template View
 * @typedef {object} Kind
 * @property {string} prefix the prefix of the storage keys of this kind of draft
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
  /**
   * The reason why the engine refused the last edit, if it did.
   * @type {Message | undefined}
   */
  refusal;
  /**
   * A message for the player about conflicting edits from another tab, if there were any.
   * @type {Message | undefined}
   */
  note;
  changed = () => {};
  /** @protected @type {OpenRecord<State<View>>} */
  record;

  #kind;
  /** @type {State<View> | undefined} */
  #opened;
  /**
   * The field that the last edit was typed in. More typing there joins the same undo step.
   * @type {string | undefined}
   */
  #typingIn;
  /**
   * The field that is being typed in and its exact text, which the engine may not have applied yet.
   * @type {{setting: string, text: string} | undefined}
   */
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
        const entry = stored === undefined ? await blankAt(kind.prefix + id) : portable(stored);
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

  /** Load the draft from storage, and return this object. Call it before any other method. */
  async open() {
    await this.record.open();
    return this;
  }

  /**
   * Keep the draft up to date with changes from other tabs and imports, until `signal` aborts.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    this.record.follow(signal);
  }

  /** Discard any preview of an unfinished edit. Subclasses that show previews override this. */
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

  /**
   * A warning for the player while storage is refusing to save the draft, and otherwise undefined.
   * @returns {Message | undefined}
   */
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

  /**
   * Queue an edit. When its turn comes, `ask` gets the draft's text and returns the edited view.
   * @param {(source: string) => Promise<View>} ask
   */
  edit(ask) {
    this.endTyping();
    return this.#reporting(this.record.edit(() => this.#apply(ask)));
  }

  /**
   * Apply and save a field's new text. All typing in a field until `endTyping` is one undo step.
   * @param {string} setting
   * @param {string} text
   */
  type(setting, text) {
    this.#typed = { setting, text };
    return this.#reporting(this.record.type(setting, text));
  }

  /**
   * Return the text being typed in this field, or undefined if there is none. The field must show
   * this, since `view` lags behind the typing. A version from another tab clears it.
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
   * @param {string} [typingIn] the name of the field, if the edit comes from typing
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

  /**
   * Wait for an edit, put any error in `refusal` for the screen to show, and notify the screen.
   * @param {Promise<unknown>} edit
   */
  async #reporting(edit) {
    try {
      await edit;
    } catch (error) {
      this.refusal = explain(error);
    }
    this.changed();
  }
}
