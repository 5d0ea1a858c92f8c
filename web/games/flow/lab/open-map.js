// The map on show. Each change to it, from the player or from another tab, is made here in turn.
import { MAP_KEY } from "../../../generated/flow";
import { fieldsOf } from "../../../model/entries.js";
import { Queue } from "../../../queue.js";
import { onChange } from "../../../store/changes.js";
import { editsEnded } from "../../../store/open-record.js";
import { keyOfId, pin, pinned } from "./address.js";
import { dataOf, differ, isSameSize, LabClient } from "./client.js";
import { MapRecord, UNTOUCHED } from "./map-record.js";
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

  #record;
  /** How many jobs are waiting or running. */
  #jobs = 0;
  /** @type {Change | undefined} the last job, while it is a change that has not begun */
  #waiting;
  /** @type {Step | undefined} the map before this gesture, until the gesture has changed it */
  #marked;
  /** @type {Message | undefined} a merge's conflict notice, which outranks a plain change notice */
  #clash;
  /** @type {OpenRecord | undefined} the last record that was deleted while it was open */
  #deleted;
  #touched = false;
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
    this.#record = new MapRecord(
      {
        queue: new Queue(),
        show: (_, cause) => cause === "followed" && this.#follow(this.#record.open),
        deleted: () => {
          this.#deleted = this.#record.open;
          events.update();
        },
        tell: (note) => {
          this.#clash = note;
          events.told(note);
        },
        changed: events.update,
      },
      signal,
    );
    const lastVisit = editsEnded();
    this.run(() => lastVisit.then(() => (signal.aborted ? undefined : this.#begin(id))));
    onChange(({ keys }) => {
      if (document.hidden || keys?.every((key) => !key.startsWith(MAP_KEY))) return;
      if (!this.#touched && !this.about.own) this.run(() => this.#joinOtherTab());
    }, signal);
    // The next visit must not take this one's changes for another tab's.
    signal.addEventListener("abort", () =>
      this.run(() => this.#record.store().then(storedMaps).then(changedElsewhere)),
    );
  }

  get key() {
    return this.#record.open.key;
  }

  get about() {
    return this.#record.about;
  }

  get isBusy() {
    return this.#jobs > 0;
  }

  /** @returns {Message | undefined} why the map on show is not stored, for as long as it is not */
  get trouble() {
    const { open } = this.#record;
    const isDeleted = open === this.#deleted && open.entry === undefined;
    return isDeleted ? { key: "flow.lab.deleted" } : open.trouble;
  }

  /**
   * Queue a job. What is left of a stroke is stored after the last one.
   * @param {() => Promise<unknown>} job
   * @param {string} [file] the name of the file to blame if it fails
   */
  run(job, file) {
    const { failed, idle } = this.#events;
    this.#waiting = undefined;
    this.#jobs += 1;
    this.#record.open.edit(async () => {
      await job().catch((error) => failed(error, file));
      if (this.#jobs === 1) await this.#record.store().catch(failed);
      this.#jobs -= 1;
      if (!this.isBusy) idle();
    });
  }

  /**
   * Queue a change. While the engine is busy, the steps of one gesture are coalesced.
   * @param {Change} change
   */
  change(change) {
    const last = this.#waiting;
    if (last?.name !== change.name || !change.joins) {
      this.run(() => this.#apply(change));
      this.#waiting = change;
    } else if ("trail" in last && "trail" in change) last.trail.push(...change.trail);
    else Object.assign(last, change, { joins: last.joins });
  }

  /**
   * @param {Upload} upload a `.map` file
   * @param {() => void} opened is called only if the file could be opened
   */
  openFile({ name, content }, opened) {
    this.run(async () => {
      this.#touched = true;
      await this.#record.store();
      const [before, stored] = [this.#step(), await storedMaps()];
      const { key, about, map } = await this.client.openFile(
        content,
        { ...this.about, name },
        stored,
      );
      await this.#record.takeChosen(key, stored, about);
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
    this.run(async () => {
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
    if (key && (await this.#open(key, "load"))) return;
    const { walkers, ...recipe } = OPENING;
    /** @type {Change} */
    const change = { name: "make", recipe: { ...recipe, seed: OPENING_SEED } };
    this.#show(await this.client.ask(change), change);
  }

  /**
   * Show a stored map, and say whether that could be done. If not, the map on show stays.
   * @param {string} key
   * @param {"load" | "follow" | "reopen"} why
   */
  async #open(key, why) {
    const record = await this.#record.read(key);
    try {
      await (why === "follow" ? this.#follow(record) : this.#load(record, why));
      return true;
    } catch (error) {
      const { name, fileName } = fieldsOf(record.entry);
      this.#events.failed(error, name || fileName);
      return false;
    }
  }

  /**
   * @param {OpenRecord} record
   * @param {"load" | "follow" | "reopen"} why
   */
  async #load(record, why) {
    const { about, map } = await this.client.load(record.entry);
    this.#record.take(record, about);
    this.#show(map, { name: why });
    return map;
  }

  /** A tab with no edits of its own switches to the map that another tab is editing. */
  async #joinOtherTab() {
    const key = changedElsewhere(await storedMaps());
    if (key && key !== this.key && !this.#touched && !this.about.own)
      await this.#open(key, "follow");
  }

  /** @param {OpenRecord} record holds what another tab or an import has stored */
  async #follow(record) {
    const before = this.#step();
    const map = await this.#load(record, "follow");
    if (before?.data && differ(before.data, map)) {
      if (before.key === record.key) this.undoSteps.push({ ...before, theirs: true });
      this.#events.told(this.#clash ?? { key: "flow.lab.followed" });
    }
    this.#clash = undefined;
    if (!this.isBusy) this.#events.idle();
  }

  /** @param {Change} change */
  async #apply(change) {
    if (this.#waiting === change) this.#waiting = undefined;
    const record = this.#record;
    const { joins, begunOn } = change;
    const isStroke = "trail" in change;
    // Its cells mean nothing on a map of another size, which may have come since it began.
    if (begunOn && !isSameSize(begunOn, this.client.map)) return;
    [this.#touched, this.#clash] = [true, undefined];
    if (!isStroke) await record.store();
    const before = this.#step();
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
    const record = this.#record;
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
    this.#record.unstored = { data: dataOf(map), walkers: this.client.walkers };
    await this.#record.store();
    this.#show(map, cause);
  }

  /** @type {(map: MapState, cause: Cause) => void} */
  #show(map, cause) {
    const { key, entry } = this.#record.open;
    this.client.show(map);
    if (this.#signal.aborted) return;
    if (entry !== undefined) pin(key, this.undoSteps.keptBefore(key));
    this.#events.changed(cause);
  }

  /** @returns {Step | undefined} */
  #step() {
    const { map } = this.client;
    return map && { key: this.key, about: this.about, data: dataOf(map) };
  }
}
