// The open map's stored record: saving each change, Undo, and syncing with other tabs.
import { engine } from "../../../engine/client.js";
import { MAP_KEY } from "../../../generated/flow";
import { fieldsOf } from "../../../model/entries.js";
import { onChange } from "../../../store/changes.js";
import { newId } from "../../../store/drafts.js";
import { dataOf, differ, isSameSize, LabClient } from "./client.js";
import { OPENING, OPENING_SEED } from "./presets.js";
import {
  changedElsewhere,
  findMap,
  keyOfId,
  listMaps,
  pin,
  pinned,
  recordOf,
} from "./stored-maps.js";

/** @import { Message } from "../../../types" */
/** @import { About, MapData, MapState } from "../../../generated/flow" */
/** @import { Change } from "./client.js" */
/** @import { Listed } from "./stored-maps.js" */
/** @typedef {Change | {name: "load" | "follow" | "reopen", joins?: false}} Cause of a new map on show */
/** @typedef {{key: string, about: About, data?: MapData, theirs?: boolean}} Step */
/**
 * @typedef {object} Events
 * @property {(cause: Cause) => void} changed
 * @property {(error: unknown, name?: string) => void} failed
 * @property {(note: Message) => void} told
 * @property {() => void} idle
 */

const UNDO_BYTES = 32e6;
const UNDO_STEPS = 50;
/** @type {About} */
const UNTOUCHED = { name: "", own: false, layout: OPENING.layout };

/** @type {Promise<unknown>} settles once the last visit has stored all of its work */
let lastVisit = Promise.resolve();

export class OpenMap {
  about = UNTOUCHED;
  /** @type {Step[]} */
  history = [];

  #record = recordOf();
  /** An id for the edits made since the record was read, by which a merge orders versions. */
  #editSession = newId();
  /** @type {MapData | undefined} */
  #unstored;
  /** @type {Step | undefined} the map before this gesture, until the gesture has changed it */
  #marked;
  /** @type {Message | undefined} a merge's conflict notice, which outranks a plain change notice */
  #clash;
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
    const client = new LabClient(OPENING.walkers, {
      apply: (change) => this.#apply(change),
      failed: (error, change) => events.failed(error, change?.fileName),
      caughtUp: this.#store,
      idle: events.idle,
    });
    this.client = client;
    const earlier = lastVisit;
    client.queue(() => earlier.then(() => (signal.aborted ? undefined : this.#begin(id))));
    onChange(({ keys, notes }) => {
      const note = notes?.[this.#record.key];
      if (note) events.told(note);
      this.#clash ??= note;
      // A hidden tab is told again when it is shown.
      if (document.hidden || keys?.every((key) => !key.startsWith(MAP_KEY))) return;
      client.queue(this.#follow);
    }, signal);
    signal.addEventListener("abort", () => {
      lastVisit = client.queue(() => this.#store().then(listMaps).then(changedElsewhere));
    });
  }

  undo() {
    this.client.queue(async () => {
      const step = this.history.pop();
      if (step) await this.#returnTo(step);
    });
  }

  /** @param {string | undefined} id */
  async #begin(id) {
    const maps = await listMaps();
    const { key, before } = pinned();
    const at = (/** @type {unknown} */ wanted) => maps.find((map) => map.key === wanted);
    const arrived = changedElsewhere(maps);
    const listed = id ? at(keyOfId(id)) : (arrived ?? at(key) ?? maps[0]);
    if (id && !listed) this.#events.told({ key: "flow.lab.gone" });
    if (before && listed?.key === key) this.history.push({ key: before, about: UNTOUCHED });
    if (listed && (await this.#open(listed))) return;
    const { walkers, ...recipe } = OPENING;
    /** @type {Change} */
    const change = { name: "make", recipe: { ...recipe, seed: OPENING_SEED } };
    this.#show(await this.client.ask(change), change);
  }

  /**
   * Show a stored map. One that cannot be read is left as it is, and so is the map on show.
   * @param {Listed} listed
   * @param {"load" | "follow" | "reopen"} name why it is opened
   */
  async #open(listed, name = "load") {
    try {
      const { about, walkers, map } = await this.client.load(listed.entry);
      this.#take(recordOf(listed), about);
      this.client.walkers = walkers;
      this.#show(map, { name });
      return true;
    } catch (error) {
      this.#events.failed(error, listed.fields.name || listed.fields.fileName);
      return false;
    }
  }

  #follow = async () => {
    await this.#store();
    const record = this.#record;
    const before = this.#step();
    const clash = this.#clash;
    this.#clash = undefined;
    // A tab with no edits of its own switches to the map that another tab is editing.
    const arrived = !this.#touched && !this.about.own && changedElsewhere(await listMaps());
    const changed = !arrived && (await record.refresh());
    const { key, entry } = record;
    if (changed && entry === undefined) return this.#events.told({ key: "flow.lab.deleted" });
    const listed = changed ? { key, entry, fields: fieldsOf(entry) } : arrived;
    if (!listed) return;
    if (!(await this.#open(listed, "follow"))) this.#take(recordOf(), this.about);
    else if (before?.data && this.client.map && differ(before.data, this.client.map)) {
      // All that another tab does between two changes made here is one step of Undo.
      if (changed && !this.history.at(-1)?.theirs) this.#remember({ ...before, theirs: true });
      this.#events.told(this.#clash ?? clash ?? { key: "flow.lab.followed" });
    }
  };

  /** @param {Change} change */
  async #apply(change) {
    const { joins, fileName, begunOn } = change;
    const isStroke = "trail" in change;
    // Its cells mean nothing on a map of another size, which may have come since it began.
    if (begunOn && !isSameSize(begunOn, this.client.map)) return;
    this.#touched = true;
    if (!isStroke) await this.#store();
    const before = this.#step();
    if (!joins) this.#marked = before;
    const map = await this.client.ask(change);
    const differs = !before?.data || differ(before.data, map);
    if (fileName !== undefined) await this.#takeForFile(dataOf(map), fileName);
    else if (change.name === "make") await this.#takeSpare(change.recipe.layout);
    else if (change.name === "example") await this.#takeSpare(this.about.layout);
    else if (differs && change.name !== "choose") this.about = { ...this.about, own: true };
    if (this.#marked && (differs || this.#marked.key !== this.#record.key)) {
      this.#remember(this.#marked);
      this.#marked = undefined;
    }
    if (differs || !isStroke) this.#unstored = dataOf(map);
    // Save before showing, so that a reload loses nothing but the end of a stroke in progress.
    if (!(isStroke && joins)) await this.#store();
    this.#show(map, change);
  }

  /** @param {Step} step */
  async #returnTo({ key, about, data }) {
    await this.#store();
    const isOther = key !== this.#record.key;
    // Another map is opened as it is now, since it may have been changed after it was left.
    const listed = isOther && (about.own || !data) && (await listMaps()).find((m) => m.key === key);
    if (listed) {
      if (await this.#open(listed, "reopen")) this.#unstored = this.#step()?.data;
      return this.#store();
    }
    if (!data) return;
    /** @type {Change} */
    const change = { name: "restore", data };
    const map = await this.client.ask(change);
    if (isOther && about.own) this.#take(recordOf({ key }), about);
    else if (isOther) await this.#takeSpare(about.layout);
    else this.about = { ...this.about, layout: about.layout };
    this.#unstored = data;
    await this.#store();
    this.#show(map, change);
  }

  /**
   * Generated maps share one spare record until one is painted, so that trying them fills no list.
   * @param {string} layout
   */
  async #takeSpare(layout) {
    if (this.about.own || this.#record.entry === undefined) {
      const spare = await findMap(({ own }) => own === false);
      if (spare || this.about.own) this.#take(recordOf(spare), UNTOUCHED);
    }
    this.about = { ...UNTOUCHED, layout };
  }

  /**
   * A file that was opened before, and not changed since, is not stored twice.
   * @param {MapData} data
   * @param {string} name
   */
  async #takeForFile(data, name) {
    const twin = await findMap((fields) => fields.name === name, data);
    this.#take(recordOf(twin), { ...this.about, name, own: true });
  }

  /**
   * @param {ReturnType<typeof recordOf>} record
   * @param {About} about
   */
  #take(record, about) {
    this.#record = record;
    this.#editSession = newId();
    this.about = about;
  }

  #store = async () => {
    const data = this.#unstored;
    if (!data) return;
    const record = this.#record;
    const { walkers } = this.client;
    const entry = await engine.call("flow.store", {
      data,
      about: this.about,
      walkers,
      over: record.entry ?? null,
      edit_session: this.#editSession,
      now: Date.now(),
    });
    this.#unstored = undefined;
    record.write(entry).catch(() => this.#events.told({ key: "save.unavailable" }));
  };

  /**
   * @param {MapState} map
   * @param {Cause} cause
   */
  #show(map, cause) {
    const { key, entry } = this.#record;
    this.client.show(map);
    if (this.#signal.aborted) return;
    const before = this.history.findLast((step) => step.key !== key && step.about.own)?.key;
    if (entry !== undefined) pin(key, before);
    this.#events.changed(cause);
  }

  /** @returns {Step | undefined} */
  #step() {
    const { map } = this.client;
    return map && { key: this.#record.key, about: this.about, data: dataOf(map) };
  }

  /** @param {Step} step */
  #remember(step) {
    const { history } = this;
    history.push(step);
    const bytes = () => history.reduce((sum, { data }) => sum + (data?.tiles.length ?? 0), 0);
    while (history.length > UNDO_STEPS || bytes() > UNDO_BYTES) history.shift();
  }
}
