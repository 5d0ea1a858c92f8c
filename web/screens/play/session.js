// A session holds one level open in the engine, and keeps its save up to date in storage.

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
 * @property {(message: Message) => void} warn shows news of the save, such as a repair or a merge
 * @property {() => void} [troubled] is called when the storage warning, `trouble`, comes or goes
 * @property {AbortSignal} [signal] stops replaying a long save, and stops following other tabs
 */

export class Session {
  /** @type {Position | undefined} */
  position;
  /**
   * The position cached on the last visit, which is shown until the engine has replayed the save.
   * @type {Position | undefined}
   */
  remembered;
  /** Whether a save is loading with no cached scene to show, so the board on screen is stale. */
  resuming = true;
  /**
   * The progress of replaying a long save, from 0 to 1. Undefined when no replay is running.
   * @type {number | undefined}
   */
  replayed;
  /**
   * The stored record of the level's save. Undefined if play is not saved, as in a test play.
   * @type {OpenRecord | undefined}
   */
  record;
  /** The queue that runs everything which reads or changes the position, one job at a time. */
  queue = new Queue();

  /** The engine that holds the level. A one-file game has its own, in the sandbox. */
  engine;

  #address;
  #listener;
  /** @type {import("../../engine/client.js").Bookmark} */
  #bookmark;
  /** The save's text as last loaded or written, kept to skip writing an unchanged save. */
  #lastSaveText = "";
  #givingUp = false;
  #deleted = false;
  /**
   * The warning to show if the stored save is from a newer release. Nothing is saved meanwhile.
   * @type {Message | undefined}
   */
  #newer;

  /**
   * Create a session for the level file `source`. It is saved under `address` (`game/name`), or not
   * at all if that is undefined.
   * @param {string | undefined} address
   * @param {string} source
   * @param {Listener} listener
   * @param {import("../../engine/client.js").Engine} [ownEngine]
   */
  constructor(address, source, listener, ownEngine = engine) {
    this.engine = ownEngine;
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

  /** A warning for the player while the game is not being saved, and otherwise undefined. */
  get trouble() {
    return this.#newer ?? this.record?.trouble;
  }

  /**
   * Queue a job that may change the save. Another tab's save is not loaded until the job ends.
   * @param {() => unknown} job
   */
  edit(job) {
    return this.record?.edit(job) ?? this.queue.run(job);
  }

  /**
   * Open the level in the engine and load its stored save. Start from the save `opening` instead if
   * none is stored, or if `afresh` is true.
   * @param {string} [opening]
   */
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
   * Load and show a save that another tab, an import or a merge has stored for this level.
   * @param {unknown} entry
   */
  async #follow(entry) {
    const before = /** @type {Position} */ (this.position);
    this.#deleted = false;
    const { scene, step } = await this.#load(entry);
    const moved = step !== before.step || JSON.stringify(scene) !== JSON.stringify(before.scene);
    this.#listener.changed(moved ? [{ key: "store.followed" }] : []);
  }

  /**
   * Go on with another file of the same board, such as one that has a par. Call inside `edit`.
   * @param {string} level
   */
  changeFile(level) {
    this.#bookmark = { ...this.#bookmark, level };
    return this.act("play.view", {});
  }

  /** Stop replaying a long save and start afresh. The stars and a backup of the save are kept. */
  startAfresh() {
    this.#givingUp = true;
  }

  /**
   * @template {keyof Calls} Op
   * @param {Op} op
   * @param {Calls[Op]["args"]} args
   */
  ask(op, args) {
    return this.engine.call(op, args, this.#bookmark);
  }

  /**
   * @template {keyof Tasks} Op
   * @param {Op} op
   * @param {Tasks[Op]["args"]} args
   * @param {import("../../engine/client.js").RunOptions<Tasks[Op]["progress"]>} how
   */
  run(op, args, { signal, onProgress }) {
    return this.engine.run(op, args, { signal, onProgress, bookmark: this.#bookmark });
  }

  /**
   * Call an engine op that returns the new position, then save and show that. Call inside `edit`.
   * @template {Action} Op
   * @param {Op} op
   * @param {Calls[Op]["args"]} args
   */
  async act(op, args) {
    const position = await this.ask(op, { ...args, now: Date.now() }).catch((error) => {
      // A game's own code can fail after the move has been made. A new bookmark has the next call
      // open the last save again, which is what the screen still shows.
      if (this.engine !== engine) this.#bookmark = { ...this.#bookmark };
      throw error;
    });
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
        isNewer ? null : await this.engine.run("play.salvage", values, { signal }),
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
    // If another tab deleted this level, and it is not built in, store its file again too.
    if (this.#deleted && this.#address.split("/").length > 2) {
      keepMade(this.#address, this.#bookmark.level);
    }
    this.#deleted = false;
    record.write(position.save, how);
    // Ask for persistent storage only after a win, since the browser may prompt the player.
    if (position.stars) askToPersistNowAndThen();
  }
}
