// One level open in the engine, and its save kept up to date in storage.

import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { Queue } from "../../queue.js";
import { readScene } from "../../store/caches.js";
import { keepMade } from "../../store/made.js";
import { OpenRecord } from "../../store/open-record.js";
import { askToPersistNowAndThen } from "../../store/persistence.js";

/** @import { Calls, Tasks } from "../../generated/ops" */
/** @import { Message, Position } from "../../types" */
/** @typedef {{[Op in keyof Calls]: Calls[Op]["result"] extends Position ? Op : never}[keyof Calls]} Action */
/**
 * @typedef {object} Listener
 * @property {(events: Message[]) => void} changed
 * @property {(message: Message) => void} warn is given news of the save, such as a repair or a merge
 * @property {() => void} [troubled] is called when `trouble` has changed
 * @property {AbortSignal} [signal] ends a long replay, and the following of other tabs
 */

export class Session {
  /** @type {Position | undefined} */
  position;
  /**
   * The position as it was stored, to be shown until the engine has replayed the save.
   * @type {Position | undefined}
   */
  remembered;
  /** There is a save but no cached scene, so the board shown may not be the one in play. */
  resuming = true;
  /** @type {number | undefined} the share of a long save that has been replayed */
  replayed;
  /** @type {OpenRecord | undefined} none for play that is not saved */
  record;
  /** Everything that reads or changes the position goes through this, in order. */
  queue = new Queue();

  #address;
  #listener;
  /** @type {import("../../engine/client.js").Bookmark} */
  #bookmark;
  /** The engine's text of the save that was last read or written. */
  #lastSaveText = "";
  #givingUp = false;
  #deleted = false;
  /** @type {Message | undefined} set while the stored save is from a later release */
  #newer;

  /**
   * @param {string | undefined} address none for play that is not saved
   * @param {string} source
   * @param {Listener} listener
   */
  constructor(address, source, listener) {
    this.#address = address ?? "";
    this.#listener = listener;
    this.#bookmark = { level: source, saved: null };
    if (!address) return;
    this.record = new OpenRecord(KEYS.SAVE + address, {
      queue: this.queue,
      show: (entry, cause) => cause === "followed" && this.#follow(entry),
      deleted: () => {
        this.#deleted = true;
      },
      tell: listener.warn,
      changed: listener.troubled,
    });
  }

  /** Why play is not being saved, for as long as it is not. */
  get trouble() {
    return this.#newer ?? this.record?.trouble;
  }

  /**
   * Queue a job that may change the save. Another tab's version is not shown until it has ended.
   * @param {() => unknown} job
   */
  edit(job) {
    return this.record?.edit(job) ?? this.queue.run(job);
  }

  /** @param {string} [opening] a save to begin from, if the level has none or is begun `afresh` */
  async open(opening, afresh = false) {
    const stored = await this.record?.open();
    const begins = opening !== undefined && (stored === undefined || afresh);
    const pictured = stored === undefined ? undefined : (await readScene(this.#address))?.position;
    this.remembered = !begins && pictured?.save === stored ? pictured : undefined;
    this.resuming = (begins || stored !== undefined) && !this.remembered;
    this.#listener.changed([]);
    await this.#load(begins ? opening : stored);
    if (begins) this.#write("merge");
    this.resuming = false;
    this.#listener.changed([]);
    if (this.#listener.signal) this.record?.follow(this.#listener.signal);
  }

  /**
   * Show the save that another tab, an import or a merge has stored.
   * @param {unknown} entry
   */
  async #follow(entry) {
    const before = /** @type {Position} */ (this.position);
    this.#deleted = false;
    const { scene, step } = await this.#load(entry);
    const moved = step !== before.step || JSON.stringify(scene) !== JSON.stringify(before.scene);
    this.#listener.changed(moved ? [{ key: "store.followed" }] : []);
  }

  /** Stop a long replay. The stars stay, and the moves are kept aside. */
  startAfresh() {
    this.#givingUp = true;
  }

  /**
   * @template {keyof Calls} Op
   * @param {Op} op
   * @param {Calls[Op]["args"]} args
   */
  ask(op, args) {
    return engine.call(op, args, this.#bookmark);
  }

  /**
   * @template {keyof Tasks} Op
   * @param {Op} op
   * @param {Tasks[Op]["args"]} args
   * @param {import("../../engine/client.js").RunOptions<Tasks[Op]["progress"]>} how
   */
  run(op, args, { signal, onProgress }) {
    return engine.run(op, args, { signal, onProgress, bookmark: this.#bookmark });
  }

  /**
   * Make a call that answers with the position, show it, and save it. Call this within `edit`.
   * @template {Action} Op
   * @param {Op} op
   * @param {Calls[Op]["args"]} args
   */
  async act(op, args) {
    const position = await this.ask(op, { ...args, now: Date.now() });
    this.position = position;
    if (position.save !== this.#lastSaveText) this.#write();
    this.#listener.changed(position.events);
  }

  /**
   * @param {unknown} entry
   * @returns {Promise<Position>}
   */
  async #load(entry) {
    const saved = entry === undefined ? null : String(entry);
    this.#newer = undefined;
    try {
      return await this.#replay(saved);
    } catch (error) {
      if (!(error instanceof Refusal && error.reason.key.startsWith("save."))) throw error;
      const isNewer = error.reason.key === "save.newer";
      const values = {
        level: this.#bookmark.level,
        saved: saved ?? "",
        with_moves: !this.#givingUp,
      };
      const signal = this.#listener.signal ?? new AbortController().signal;
      this.#givingUp = false;
      if (isNewer) this.#newer = error.reason;
      const position = await this.#replay(
        isNewer ? null : await engine.run("play.salvage", values, { signal }),
      );
      if (!isNewer) this.#listener.warn(error.reason);
      this.#write("replace");
      return position;
    }
  }

  /** @param {string | null} saved */
  async #replay(saved) {
    /** @param {number | undefined} share */
    const onReplay = (share) => {
      const shown = Math.floor(100 * (this.replayed ?? -1));
      this.replayed = share;
      if (share !== undefined) {
        this.#listener.signal?.throwIfAborted();
        if (this.#givingUp) throw new Refusal({ key: "save.given_up" });
      }
      if (Math.floor(100 * (share ?? -1)) !== shown) this.#listener.changed([]);
    };
    this.#bookmark = { level: this.#bookmark.level, saved, onReplay };
    const position = await this.ask("play.view", { now: Date.now() });
    [this.position, this.#lastSaveText] = [position, position.save];
    return position;
  }

  /** @param {"merge" | "replace"} [how] */
  #write(how) {
    const { record, position } = this;
    if (!record || !position || this.#newer) return;
    this.#lastSaveText = position.save;
    // Play goes on after a deletion elsewhere, and a level that is not shipped must come back too.
    if (this.#deleted && this.#address.split("/").length > 2) {
      keepMade(this.#address, this.#bookmark.level);
    }
    this.#deleted = false;
    record.write(position.save, how);
    // Asking for persistent storage may prompt the player, so it waits for a win.
    if (position.stars) askToPersistNowAndThen();
  }
}
