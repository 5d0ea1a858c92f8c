// The one owner of a record that a screen has open: it orders the screen's edits, remembers which
// entry they were made from, and follows what other tabs store. docs/saves.md shows its use.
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
 * What a screen does with its record. Every part is optional.
 * @template Value
 * @typedef {object} Handlers
 * @property {(entry: Entry) => Value | Promise<Value>} [read] turns an entry into what the screen
 *   shows, and changes nothing. It is given undefined if the record opens with nothing stored. If
 *   it throws, the next write is merged with that entry, and so cannot overwrite it.
 * @property {(value: Value, cause: "opened" | "followed") => unknown} [show] puts the value on the
 *   screen, in fields that have the focus too
 * @property {(setting: string, text: string) => Promise<unknown>} [typed] makes an edit of a
 *   keystroke that was given to `type`, and writes it
 * @property {() => void} [deleted] is called when another tab has deleted the record. A later
 *   write stores it again.
 * @property {(message: Message) => void} [tell] is given news for the player: what came of a clash,
 *   or why another tab's version cannot be shown
 * @property {() => void} [changed] is called when `trouble` has changed
 * @property {Queue} [queue] the screen's own, if it has other work to keep in order with the edits
 */

/** @type {Map<Promise<unknown>, OpenRecord<any>>} each edit that has not ended, and its record */
const unfinished = new Map();

/**
 * Wait for the edits that are under way in this tab.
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
  /** @type {{setting: string, text: string} | undefined} the last keystroke, until its turn comes */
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

  /** The entry that the screen's state was made from. It is undefined if there is none. */
  get entry() {
    return this.#entry;
  }

  /** @returns {Message | undefined} a warning, for as long as storage is refusing this record */
  get trouble() {
    return this.#isUnsaved ? { key: "save.unavailable" } : undefined;
  }

  /**
   * Read the record and show it, then make any keystroke that a reload cut short.
   * It does not join the queue, so a job may call it.
   * @returns {Promise<Value>}
   */
  async open() {
    // The player may be back before the edits of their last visit have been written.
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
   * Show each version that another tab, an import or a merge stores, until the signal aborts.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    this.#signal = signal;
    onChange(({ keys, notes }) => {
      const note = notes?.[this.key];
      if (note) this.#handlers.tell?.(note);
      // A hidden tab is told again when it is shown.
      if (note || (!document.hidden && (keys?.includes(this.key) ?? true))) this.catchUp();
    }, signal);
    this.catchUp();
  }

  /**
   * Show the stored version if it is new, once the jobs before it have ended.
   * @returns {Promise<void>} It never rejects.
   */
  async catchUp() {
    const isPutOff = await this.queue.run(() => this.#refresh()).catch(this.#tellOf);
    if (isPutOff) await this.catchUp();
  }

  /**
   * Queue something that the player did to what is on show, and that may call `write`. No other
   * tab's version is shown before it has ended: the two are merged instead.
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
   * Queue a keystroke for the `typed` handler. It survives a reload, and is skipped if a later
   * one in the same field is waiting behind it.
   * @param {string} setting
   * @param {string} text all that the field now holds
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
   * Store an entry that the engine wrote. If storage refuses it, `trouble` says so, and it is
   * tried again later and is in any export meanwhile.
   * @param {Entry} entry
   * @param {"over" | "merge" | "replace"} [how] `over` is for an edit of `this.entry`, `merge` for
   *   an entry that was not made from it, and `replace` keeps what is stored aside
   * @returns {Promise<boolean>} whether storage took it
   */
  async write(entry, how = "over") {
    const over = how === "merge" ? undefined : this.#entry;
    this.#entry = entry;
    const stored = send({ key: this.key, entry, over, replaces: how === "replace" });
    // The player has gone on to a screen that may have read the record before this write.
    if (this.#signal?.aborted ?? true) tellEveryTab({ keys: [this.key] });
    const isStored = await stored.then(
      () => true,
      () => false,
    );
    this.#setUnsaved(!isStored);
    return isStored;
  }

  /** @returns {Promise<boolean>} true if an edit is waiting, so this must be done again after it */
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
