// `OpenRecord` manages a stored record while a screen edits it. It orders the edits, remembers the
// stored value that they are based on, and picks up what other tabs store. See docs/saves.md.
import { explain } from "../engine/errors.js";
import { Queue } from "../queue.js";
import { onChange, tellEveryTab } from "./changes.js";
import { same } from "./database.js";
import { flush, send, unwrittenAt } from "./outbox.js";
import { read } from "./records.js";
import { heldTyping, holdTyping } from "./typing.js";

/** @import { Entry } from "./database.js" */
/** @import { Message } from "../types" */

/**
 * The callbacks that a screen gives to an `OpenRecord`. All of them are optional.
 * @template Value
 * @typedef {object} Handlers
 * @property {(entry: Entry) => Value | Promise<Value>} [read] converts a stored entry (undefined if
 *   there is none) into the value to show, without side effects. If it throws, the next write is
 *   merged with that entry, and so cannot overwrite it.
 * @property {(value: Value, cause: "opened" | "followed") => unknown} [show] puts the value on the
 *   screen, overwriting even a field that has the focus
 * @property {(setting: string, text: string) => Promise<unknown>} [typed] applies and writes the
 *   new text of a field, which the screen passed to `OpenRecord.type`
 * @property {() => void} [deleted] is called when another tab has deleted the record. A later
 *   write stores it again.
 * @property {(message: Message) => void} [tell] shows the player how conflicting edits were merged,
 *   or why another tab's version cannot be shown
 * @property {() => void} [changed] is called when the storage warning, `trouble`, comes or goes
 * @property {Queue} [queue] runs the edits; pass one to keep other work in order with them
 */

/**
 * Maps each edit in this tab that is still queued or running to the record that it edits.
 * @type {Map<Promise<unknown>, OpenRecord<any>>}
 */
const unfinished = new Map();

/**
 * Return a promise that resolves once this tab's current edits of the wanted records have ended.
 * @param {(record: OpenRecord<unknown>) => boolean} [isWanted]
 */
export const editsEnded = (isWanted = () => true) =>
  Promise.allSettled([...unfinished].flatMap(([edit, record]) => (isWanted(record) ? [edit] : [])));

/** @template [Value=Entry] */
export class OpenRecord {
  /** @readonly */
  key;
  /** @readonly */
  queue;

  #handlers;
  /** @type {Entry} */
  #entry;
  /** How many edits are waiting or running. */
  #edits = 0;
  /**
   * The latest text typed into a field, kept so that older queued keystrokes can be skipped.
   * @type {{setting: string, text: string} | undefined}
   */
  #keystroke;
  #isUnsaved = false;
  /** @type {AbortSignal | undefined} */
  #signal;

  /**
   * @param {string} key
   * @param {Handlers<Value>} [handlers]
   */
  constructor(key, handlers = {}) {
    this.key = key;
    this.#handlers = handlers;
    this.queue = handlers.queue ?? new Queue();
  }

  /** The stored value that the screen's state is based on, or undefined if nothing is stored. */
  get entry() {
    return this.#entry;
  }

  /**
   * A warning for the player while storage is refusing to save this record, or else undefined.
   * @returns {Message | undefined}
   */
  get trouble() {
    return this.#isUnsaved ? { key: "save.unavailable" } : undefined;
  }

  /**
   * Read the record and show it, then apply any typed text that a reload kept from being saved.
   * This does not wait in the queue, so a queued job may call it without deadlock.
   * @returns {Promise<Value>}
   */
  async open() {
    // The player may have left this record and come back before its earlier edits were written.
    await editsEnded((other) => other.key === this.key && other.queue !== this.queue);
    const stored = await read(this.key).catch(() => this.#setUnsaved(true));
    const value = await this.#read(stored);
    await this.#show(stored, value, "opened");
    const { id, setting, text } = heldTyping();
    if (id === this.#typingId && setting && typeof text === "string") {
      await this.#handlers.typed?.(setting, text).catch(this.#tellOf);
      holdTyping();
    }
    return value;
  }

  /**
   * Keep the screen up to date with what other tabs and imports store, until `signal` aborts.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    this.#signal = signal;
    onChange(({ keys, notes }) => {
      const note = notes?.[this.key];
      if (note) this.#handlers.tell?.(note);
      // A hidden tab can skip the update, because it gets another notification when it is shown.
      if (note || (!document.hidden && (keys?.includes(this.key) ?? true))) this.catchUp();
    }, signal);
    this.catchUp();
  }

  /**
   * After the jobs already queued, read the record again and show it if it has changed. Errors go
   * to the `tell` callback, so the promise never rejects.
   * @returns {Promise<void>}
   */
  async catchUp() {
    const isPutOff = await this.queue.run(() => this.#refresh()).catch(this.#tellOf);
    if (isPutOff) await this.catchUp();
  }

  /**
   * Queue a job that applies the player's edit and may call `write`. Until the job has ended, no
   * version from another tab is shown; if one arrives, the write is merged with it.
   * @template T
   * @param {() => T | Promise<T>} job
   */
  edit(job) {
    this.#edits += 1;
    const edit = this.queue.run(async () => {
      try {
        return await job();
      } finally {
        this.#edits -= 1;
        unfinished.delete(edit);
      }
    });
    unfinished.set(edit, this);
    return edit;
  }

  /**
   * Queue a field's new text for the `typed` callback. The text survives a reload of the page, and
   * is skipped if newer text for the same field is queued behind it.
   * @param {string} setting
   * @param {string} text the whole contents of the field named by `setting`
   */
  type(setting, text) {
    const keystroke = { setting, text };
    this.#keystroke = keystroke;
    holdTyping({ id: this.#typingId, setting, text });
    return this.edit(async () => {
      if (this.#keystroke !== keystroke && this.#keystroke?.setting === setting) return;
      try {
        await this.#handlers.typed?.(setting, text);
      } finally {
        if (this.#keystroke === keystroke) holdTyping();
      }
    });
  }

  /**
   * Store a new value for the record. If storage refuses it, `trouble` gives a warning, and the
   * write stays pending: it is retried later, and is included in any export meanwhile.
   * @param {Entry} entry
   * @param {"over" | "merge" | "replace"} [how] `over` for an edit of `this.entry`, `merge` to
   *   merge with whatever is stored, or `replace` to move the stored value to a backup key
   * @returns {Promise<boolean>} whether the write succeeded
   */
  async write(entry, how = "over") {
    const over = how === "merge" ? undefined : this.#entry;
    this.#entry = entry;
    const stored = send({ key: this.key, entry, over, replaces: how === "replace" });
    // If the player has left for another screen, it may have read the old value, so notify it.
    if (this.#signal?.aborted ?? true) tellEveryTab({ keys: [this.key] });
    const isStored = await stored.then(
      () => true,
      () => false,
    );
    this.#setUnsaved(!isStored);
    return isStored;
  }

  /**
   * Read the record, and show it if it has changed. Return true if an edit got in the way, so that
   * the caller must try again after that edit.
   * @returns {Promise<boolean>}
   */
  async #refresh() {
    if (this.#signal?.aborted) return false;
    const before = this.#entry;
    const found = await flush(this.key)
      .then(() => read(this.key))
      .then(
        (stored) => ({ stored }),
        () => undefined,
      );
    if (found || unwrittenAt(this.key)) this.#setUnsaved(!found);
    if (!found || same(found.stored, before)) return false;
    const { stored } = found;
    const value = stored === undefined ? undefined : await this.#read(stored);
    if (this.#edits || this.#entry !== before) return true;
    if (stored !== undefined) await this.#show(stored, /** @type {Value} */ (value), "followed");
    else {
      this.#entry = undefined;
      this.#handlers.deleted?.();
    }
    return false;
  }

  /** @param {Entry} entry */
  #read(entry) {
    return this.#handlers.read ? this.#handlers.read(entry) : /** @type {Value} */ (entry);
  }

  /** @type {(entry: Entry, value: Value, cause: "opened" | "followed") => Promise<void>} */
  async #show(entry, value, cause) {
    const before = this.#entry;
    this.#entry = entry;
    try {
      await this.#handlers.show?.(value, cause);
    } catch (error) {
      // The screen still shows the earlier entry, so its next edit must be merged with this one.
      if (this.#entry === entry) this.#entry = before;
      throw error;
    }
  }

  get #typingId() {
    return this.key.slice(this.key.indexOf("/") + 1);
  }

  /** @param {boolean} isUnsaved */
  #setUnsaved(isUnsaved) {
    if (isUnsaved === this.#isUnsaved) return;
    this.#isUnsaved = isUnsaved;
    this.#handlers.changed?.();
  }

  /** @param {unknown} error */
  #tellOf = (error) => {
    if (!this.#signal?.aborted) this.#handlers.tell?.(explain(error));
  };
}
