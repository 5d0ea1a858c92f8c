// Tracks which record the map on show is stored in, and writes the map there.
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { MAP_KEY, OPENING } from "../../../generated/flow";
import { same } from "../../../store/database.js";
import { newId } from "../../../store/drafts.js";
import { OpenRecord } from "../../../store/open-record.js";
import { storedMaps } from "./stored-maps.js";

/** @import { About, MapData } from "../../../generated/flow" */
/** @import { Handlers } from "../../../store/open-record.js" */
/** @import { Stored } from "./stored-maps.js" */

/** @type {About} */
const UNTOUCHED = { name: "", own: false, layout: OPENING.layout };

export class MapRecord {
  about = UNTOUCHED;
  /** @type {{data: MapData, walkers: number} | undefined} what `store` has yet to write */
  unstored;
  /** @type {OpenRecord} */
  open;

  /** An id for the edits made since the record was read, by which a merge orders versions. */
  #editSession = newId();
  #following = new AbortController();
  #handlers;
  #signal;

  /**
   * @param {Handlers<unknown>} handlers the callbacks and the queue for every record that is opened
   * @param {AbortSignal} signal
   */
  constructor(handlers, signal) {
    this.#handlers = handlers;
    this.#signal = signal;
    this.open = this.#new();
    this.take(this.open, UNTOUCHED);
    signal.addEventListener("abort", () => this.#following.abort());
  }

  /**
   * Read a record without leaving the open one.
   * @param {string} key
   */
  async read(key) {
    const record = new OpenRecord(key, this.#handlers);
    await record.open();
    return record;
  }

  /**
   * Make a record the open one, or begin again from the version that another tab has stored in it.
   * @param {OpenRecord} record
   * @param {About} about
   */
  take(record, about) {
    this.#editSession = newId();
    this.about = about;
    if (record === this.open && record.entry !== undefined) return;
    this.open = record;
    this.#following.abort();
    this.#following = new AbortController();
    if (!this.#signal.aborted) record.follow(this.#following.signal);
  }

  /**
   * Take the record that the engine chose among those stored. A new one is taken if it chose none,
   * or if another tab has changed that one since.
   * @param {string | null} key
   * @param {Stored} stored
   * @param {About} about
   */
  async takeChosen(key, stored, about) {
    const record = key && (await this.read(key));
    this.take(record && same(record.entry, stored[key]) ? record : this.#new(), about);
  }

  /**
   * Switch to the spare record, which unpainted generated maps share so that they fill no list.
   * @param {string} layout
   */
  async takeSpare(layout) {
    if (this.about.own || this.open.entry === undefined) {
      const stored = await storedMaps();
      const key = await engine.run("flow.spare_key", { stored }, NEVER_CANCELLED);
      if (key || this.about.own) await this.takeChosen(key, stored, UNTOUCHED);
    }
    this.about = { ...UNTOUCHED, layout };
  }

  async store() {
    if (!this.unstored) return;
    const entry = await engine.call("flow.store", {
      ...this.unstored,
      about: this.about,
      over: this.open.entry ?? null,
      edit_session: this.#editSession,
      now: Date.now(),
    });
    this.unstored = undefined;
    this.open.write(entry);
  }

  #new() {
    return new OpenRecord(`${MAP_KEY}/${newId()}`, this.#handlers);
  }
}
