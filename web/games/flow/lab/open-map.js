// The map on show. It makes each change, and decides which record the result is stored in.
import { fieldsOf } from "../../../model/entries.js";
import { Queue } from "../../../queue.js";
import { editsEnded } from "../../../store/open-record.js";
import { keyOfId, pin, pinned } from "./address.js";
import { dataOf, differ, isSameSize, LabClient } from "./client.js";
import { Jobs } from "./jobs.js";
import { MapRecord, UNTOUCHED } from "./map-record.js";
import { OtherTabs } from "./other-tabs.js";
import { OPENING, OPENING_SEED } from "./presets.js";
import { changedElsewhere, storedMaps } from "./stored-maps.js";
import { UndoSteps } from "./undo-steps.js";

/** @import { Message } from "../../../types" */
/** @import { MapState } from "../../../generated/flow" */
/** @import { Upload } from "../../../generated/frame" */
/** @import { OpenRecord } from "../../../store/open-record.js" */
/** @import { Change } from "./client.js" */
/** @import { Step } from "./undo-steps.js" */
/** @typedef {Change | {name: "load" | "follow" | "reopen", joins?: false}} Cause of a new map on show */
/**
 * @typedef {object} Events
 * @property {(cause: Cause) => void} changed
 * @property {(error: unknown, name?: string) => void} failed
 * @property {(note: Message) => void} told
 * @property {() => void} idle
 * @property {() => void} update is called when `trouble` has changed
 */

export class OpenMap {
  client = new LabClient(OPENING.walkers);
  undoSteps = new UndoSteps();
  record;
  jobs;

  /** @type {Step | undefined} the map before this gesture, until the gesture has changed it */
  #marked;
  #tabs;
  #signal;
  #events;

  /**
   * @param {string | undefined} id of the map to open, or else the latest is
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
    const lastVisit = editsEnded();
    this.jobs.run(() => lastVisit.then(() => (signal.aborted ? undefined : this.#begin(id))));
  }

  get key() {
    return this.record.open.key;
  }

  get about() {
    return this.record.about;
  }

  /** @returns {Message | undefined} why the map on show is not stored, for as long as it is not */
  get trouble() {
    return this.#tabs.isDeleted ? { key: "flow.lab.deleted" } : this.record.open.trouble;
  }

  /** @param {Change} change */
  change(change) {
    this.jobs.change(change, (whole) => this.#apply(whole));
  }

  /**
   * @param {Upload} upload a `.map` file
   * @param {() => void} opened is called only if the file could be opened
   */
  openFile({ name, content }, opened) {
    this.jobs.run(async () => {
      this.#tabs.noteEdit();
      await this.record.store();
      const [before, stored] = [this.step(), await storedMaps()];
      const { key, about, map } = await this.client.openFile(
        content,
        { ...this.about, name },
        stored,
      );
      await this.record.takeChosen(key, stored, about);
      if (before?.data && (before.key !== this.key || differ(before.data, map))) {
        this.undoSteps.push(before);
      }
      await this.#storeAndShow(map, { name: "load" });
      if (key && about.name !== name)
        this.#events.told({ key: "flow.lab.kept_already", file: name });
      opened();
    }, name);
  }

  undo() {
    this.jobs.run(async () => {
      const step = this.undoSteps.pop();
      if (step) await this.#returnTo(step);
    });
  }

  /** @param {string | undefined} id */
  async #begin(id) {
    const stored = await storedMaps();
    const { key: last, before } = pinned();
    const arrived = changedElsewhere(stored);
    const wanted = id ? [keyOfId(id)] : [arrived, last, Object.keys(stored)[0]];
    const key = wanted.find((each) => each && each in stored);
    if (id && !key) this.#events.told({ key: "flow.lab.gone" });
    if (before && key === last) this.undoSteps.push({ key: before, about: UNTOUCHED });
    if (key && (await this.open(key, "load"))) return;
    const { walkers, ...recipe } = OPENING;
    /** @type {Change} */
    const change = { name: "make", recipe: { ...recipe, seed: OPENING_SEED } };
    this.#show(await this.client.ask(change), change);
  }

  /**
   * Show a stored map, and say whether that could be done. If not, the map on show stays.
   * @param {string} key
   * @param {"load" | "follow"} why
   */
  async open(key, why) {
    const record = await this.record.read(key);
    try {
      await this.load(record, why);
      return true;
    } catch (error) {
      const { name, fileName } = fieldsOf(record.entry);
      this.#events.failed(error, name || fileName);
      return false;
    }
  }

  /**
   * @param {OpenRecord} record
   * @param {"load" | "follow"} why
   */
  async load(record, why) {
    const { about, map } = await this.client.load(record.entry);
    this.record.take(record, about);
    this.#show(map, { name: why });
  }

  /** @param {Change} change */
  async #apply(change) {
    const { record } = this;
    const { joins, begunOn } = change;
    const isStroke = "trail" in change;
    // Its cells mean nothing on a map of another size, which may have come since it began.
    if (begunOn && !isSameSize(begunOn, this.client.map)) return;
    this.#tabs.noteEdit();
    if (!isStroke) await record.store();
    const before = this.step();
    if (!joins) this.#marked = before;
    const map = await this.client.ask(change);
    const differs = !before?.data || differ(before.data, map);
    if (change.name === "make") await record.takeSpare(change.recipe.layout);
    else if (change.name === "example") await record.takeSpare(this.about.layout);
    else if (differs && change.name !== "choose") record.about = { ...this.about, own: true };
    if (this.#marked && (differs || this.#marked.key !== this.key)) {
      this.undoSteps.push(this.#marked);
      this.#marked = undefined;
    }
    if (differs || !isStroke) record.unstored = { data: dataOf(map), walkers: this.client.walkers };
    // Save before showing, so that a reload loses nothing but the end of a stroke in progress.
    if (!(isStroke && joins)) await record.store();
    this.#show(map, change);
  }

  /** @param {Step} step */
  async #returnTo({ key, about, data }) {
    const { record } = this;
    await record.store();
    const isOther = key !== this.key;
    const kept = isOther && (about.own || !data) && (await record.read(key));
    if (kept && kept.entry !== undefined) {
      // Another map is opened as it is now, since it may have been changed after it was left.
      const loaded = await this.client.load(kept.entry);
      record.take(kept, loaded.about);
      return this.#storeAndShow(loaded.map, { name: "reopen" });
    }
    if (!data) return;
    /** @type {Change} */
    const change = { name: "restore", data };
    const map = await this.client.ask(change);
    if (kept) record.take(kept, about);
    else if (isOther) await record.takeSpare(about.layout);
    else record.about = { ...this.about, layout: about.layout };
    await this.#storeAndShow(map, change);
  }

  /** @type {(map: MapState, cause: Cause) => Promise<void>} */
  async #storeAndShow(map, cause) {
    this.record.unstored = { data: dataOf(map), walkers: this.client.walkers };
    await this.record.store();
    this.#show(map, cause);
  }

  /** @type {(map: MapState, cause: Cause) => void} */
  #show(map, cause) {
    const { key, entry } = this.record.open;
    this.client.show(map);
    if (this.#signal.aborted) return;
    if (entry !== undefined) pin(key, this.undoSteps.keptBefore(key));
    this.#events.changed(cause);
  }

  /** @returns {Step | undefined} */
  step() {
    const { map } = this.client;
    return map && { key: this.key, about: this.about, data: dataOf(map) };
  }
}
