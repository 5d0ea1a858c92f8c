// The map on show. Each change is made by the engine, noted in the history, stored and then shown.
import { engine } from "../../../engine/client.js";
import { OPENING, OPENING_SEED } from "../../../generated/flow";
import { Queue } from "../../../queue.js";
import { portable } from "../../../store/database.js";
import { editsEnded } from "../../../store/open-record.js";
import { dataOf, isSameSize, LabClient } from "./client.js";
import { MapHistory, markForReload } from "./history.js";
import { Jobs } from "./jobs.js";
import { MapRecord } from "./map-record.js";
import { OtherTabs } from "./other-tabs.js";
import { storedMaps } from "./stored-maps.js";

/** @import { Message } from "../../../types" */
/** @import { MapState } from "../../../generated/flow" */
/** @import { Upload } from "../../../generated/frame" */
/** @import { OpenRecord } from "../../../store/open-record.js" */
/** @import { Change } from "./client.js" */
/**
 * Why another map is shown. `Cause` in the engine's `lab/history.py` explains the names.
 * @typedef {Change | {name: "opening" | "load" | "follow" | "open_file" | "undo", joins?: false}} Cause
 */
/**
 * The callbacks by which the open map tells the screen what has happened.
 * @typedef {object} Events
 * @property {(cause: Cause) => void} changed
 * @property {(error: unknown, name?: string) => void} failed
 * @property {(note: Message) => void} told
 * @property {() => void} idle is called when the last job in the queue has ended
 * @property {() => void} update is called when `trouble` has changed
 */

export class OpenMap {
  client = new LabClient(OPENING.walkers);
  history = new MapHistory();
  record;
  jobs;

  #tabs;
  #signal;
  #events;

  /**
   * @param {string | undefined} id the id of the map to open. Without one, the engine chooses a map.
   * @param {AbortSignal} signal
   * @param {Events} events
   */
  constructor(id, signal, events) {
    this.#signal = signal;
    this.#events = events;
    this.#tabs = new OtherTabs(this, events, signal);
    const handlers = { ...this.#tabs.handlers, queue: new Queue(), changed: events.update };
    this.record = new MapRecord(handlers, signal);
    this.jobs = new Jobs(this.record, events);
    const ready = Promise.all([editsEnded(), engine.started()]);
    this.jobs.run(() => ready.then(() => (signal.aborted ? undefined : this.#begin(id))));
  }

  get key() {
    return this.record.open.key;
  }

  get about() {
    return this.record.about;
  }

  /** @returns {Message | undefined} a warning, for as long as the map on show is not in storage */
  get trouble() {
    return this.#tabs.isDeleted ? { key: "flow.lab.deleted" } : this.record.open.trouble;
  }

  /** @param {Change} change */
  change(change) {
    this.jobs.change(change, (whole) => this.#apply(whole));
  }

  /**
   * @param {Upload} upload a `.map` file or a table of costs
   * @param {() => void} opened is called only if the file could be opened
   */
  openFile({ name, content }, opened) {
    this.jobs.run(async () => {
      this.#tabs.noteEdit();
      await this.record.store();
      const stored = await storedMaps();
      const named = { ...this.about, name };
      const { key, about, map } = await this.client.openFile(content, named, stored);
      await this.record.takeChosen(key, stored, about);
      await this.#show(map, { name: "open_file" });
      if (key && about.name !== name)
        this.#events.told({ key: "flow.lab.kept_already", file: name });
      opened();
    }, name);
  }

  undo() {
    this.jobs.run(async () => {
      const { record } = this;
      const last = this.history.pop();
      if (!last) return;
      await record.store();
      const earlier = await record.read(last.step.key);
      const values = { ...last, key: this.key, about: this.about, entry: earlier.entry };
      const undone = await this.client.undo(values);
      if (!undone) return;
      if (undone.record === "earlier") record.take(earlier, undone.about);
      else if (undone.record === "spare") await record.takeSpare(undone.about.layout);
      else record.about = undone.about;
      await this.#show(undone.map, { name: "undo" });
    });
  }

  /** @param {string | undefined} id */
  async #begin(id) {
    const key = await this.history.begin(id);
    if (id && !key) this.#events.told({ key: "flow.lab.gone" });
    if (key && (await this.open(key, "load"))) return;
    const { walkers, ...recipe } = OPENING;
    const map = await this.client.ask({ name: "make", recipe: { ...recipe, seed: OPENING_SEED } });
    await this.#show(map, { name: "opening" });
  }

  /**
   * Show a stored map. If it cannot be read, report the error and return undefined.
   * @param {string} key
   * @param {"load" | "follow"} why
   */
  async open(key, why) {
    const record = await this.record.read(key);
    return this.load(record, why).catch(async (error) => {
      const name = await engine.call("flow.name_of", { entry: portable(record.entry) });
      this.#events.failed(error, name);
    });
  }

  /**
   * @param {OpenRecord} record
   * @param {"load" | "follow"} why
   */
  async load(record, why) {
    const { about, map } = await this.client.load(record.entry);
    this.record.take(record, about);
    return this.#show(map, { name: why });
  }

  /** @param {Change} change */
  async #apply(change) {
    const { record } = this;
    // A stroke's cells mean nothing on a map of another size, which may have come since it began.
    if (change.begunOn && !isSameSize(change.begunOn, this.client.map)) return;
    this.#tabs.noteEdit();
    if (!("trail" in change)) await record.store();
    const map = await this.client.ask(change);
    if (change.name === "make") await record.takeSpare(change.recipe.layout);
    else if (change.name === "example") await record.takeSpare(this.about.layout);
    await this.#show(map, change);
  }

  /** @type {(map: MapState, cause: Cause) => Promise<import("../../../generated/flow").Noted>} */
  async #show(map, cause) {
    const { record, client } = this;
    const noted = await this.history.note(map, record, cause);
    record.about = noted.about;
    if (noted.store !== "no") record.unstored = { data: dataOf(map), walkers: client.walkers };
    // The map is stored before it is shown, so a reload loses at most the end of a stroke.
    if (noted.store === "now") await record.store();
    client.show(map);
    if (this.#signal.aborted) return noted;
    if (record.open.entry !== undefined) markForReload(noted);
    this.#events.changed(cause);
    return noted;
  }
}
