// The map on show as a record: storing each change, Undo, and following other tabs.
import { onChange } from "../../store/changes.js";
import { fieldsOf } from "../../store/records.js";
import { Bench, differ, direct, isSameSize, planOf } from "./bench.js";
import { OPENING, OPENING_SEED } from "./presets.js";
import { arrival, findMap, KEY, keyOfId, listMaps, newId, pin, pinned, recordOf } from "./shelf.js";

/** @import { Message } from "../../types" */
/** @import { Change, Chart, Plan } from "./bench.js" */
/** @import { Listed } from "./shelf.js" */
/** @typedef {{name: string, own: boolean, layout: string}} About `lab/record.py` explains these. */
/** @typedef {{key: string, about: About, plan?: Plan, theirs?: boolean}} Step */
/**
 * @typedef {object} Events
 * @property {(change: Change) => void} changed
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

export class Work {
  about = UNTOUCHED;
  /** @type {Step[]} */
  history = [];

  #record = recordOf();
  /** Names the edits made here since the record was read, so that a merge can trace them. */
  #sitting = newId();
  /** @type {Plan | undefined} */
  #unstored;
  /** @type {Step | undefined} the map before this gesture, until the gesture has changed it */
  #marked;
  /** @type {Message | undefined} what a merge has said, which is more than that the map changed */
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
    const bench = new Bench(OPENING.walkers, {
      apply: (change) => this.#apply(change),
      failed: (error, change) => events.failed(error, change?.fileName),
      caughtUp: this.#store,
      idle: events.idle,
    });
    this.bench = bench;
    const earlier = lastVisit;
    bench.queue(() => earlier.then(() => (signal.aborted ? undefined : this.#begin(id))));
    onChange(({ keys, notes }) => {
      const note = notes?.[this.#record.key];
      if (note) events.told(note);
      this.#clash ??= note;
      // A hidden tab is told again when it is shown.
      if (document.hidden || keys?.every((key) => !key.startsWith(KEY))) return;
      bench.queue(this.#follow);
    }, signal);
    signal.addEventListener("abort", () => {
      lastVisit = bench.queue(() => this.#store().then(listMaps).then(arrival));
    });
  }

  undo() {
    this.bench.queue(async () => {
      const step = this.history.pop();
      if (step) await this.#returnTo(step);
    });
  }

  /** @param {string | undefined} id */
  async #begin(id) {
    const maps = await listMaps();
    const { key, before } = pinned();
    const at = (/** @type {unknown} */ wanted) => maps.find((map) => map.key === wanted);
    const arrived = arrival(maps);
    const listed = id ? at(keyOfId(id)) : (arrived ?? at(key) ?? maps[0]);
    if (id && !listed) this.#events.told({ key: "flow.lab.gone" });
    if (before && listed?.key === key) this.history.push({ key: before, about: UNTOUCHED });
    if (listed && (await this.#open(listed))) return;
    const { walkers, ...map } = OPENING;
    const change = { name: "make", values: { ...map, seed: OPENING_SEED } };
    this.#show(await this.bench.ask(change), change);
  }

  /**
   * Show a stored map. One that cannot be read is left as it is, and so is the map on show.
   * @param {Listed} listed
   * @param {Change["name"]} name what to call this change
   */
  async #open(listed, name = "load") {
    try {
      const change = { name: "load", values: { entry: listed.entry } };
      const { about, walkers, ...chart } = await this.bench.ask(change);
      this.#take(recordOf(listed), about);
      this.bench.walkers = walkers;
      this.#show(chart, { ...change, name });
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
    // A tab in which nothing has been done yet goes wherever the work is.
    const arrived = !this.#touched && !this.about.own && arrival(await listMaps());
    const changed = !arrived && (await record.refresh());
    const { key, entry } = record;
    if (changed && entry === undefined) return this.#events.told({ key: "flow.lab.deleted" });
    const listed = changed ? { key, entry, fields: fieldsOf(entry) } : arrived;
    if (!listed) return;
    if (!(await this.#open(listed, "follow"))) this.#take(recordOf(), this.about);
    else if (before?.plan && this.bench.chart && differ(before.plan, this.bench.chart)) {
      // All that another tab does between two changes made here is one step of Undo.
      if (changed && !this.history.at(-1)?.theirs) this.#remember({ ...before, theirs: true });
      this.#events.told(this.#clash ?? clash ?? { key: "flow.lab.followed" });
    }
  };

  /** @param {Change} change */
  async #apply(change) {
    const { name, values, joins, fileName, begunOn } = change;
    // Its cells mean nothing on a map of another size, which may have come since it began.
    if (begunOn && !isSameSize(begunOn, this.bench.chart)) return;
    this.#touched = true;
    if (!values.trail) await this.#store();
    const before = this.#step();
    if (!joins) this.#marked = before;
    const chart = await this.bench.ask(change);
    const differs = !before?.plan || differ(before.plan, chart);
    if (fileName !== undefined) await this.#takeForFile(planOf(chart), fileName);
    else if (name === "make") await this.#takeSpare(String(values.layout));
    else if (differs) this.about = { ...this.about, own: true };
    if (this.#marked && (differs || this.#marked.key !== this.#record.key)) {
      this.#remember(this.#marked);
      this.#marked = undefined;
    }
    if (differs || !values.trail) this.#unstored = planOf(chart);
    // What is on show would outlive a reload, except for the last moment of a stroke under way.
    if (!(values.trail && joins)) await this.#store();
    this.#show(chart, change);
  }

  /** @param {Step} step */
  async #returnTo({ key, about, plan }) {
    await this.#store();
    const isOther = key !== this.#record.key;
    // Another map is opened as it is now, since it may have been changed after it was left.
    const listed = isOther && (about.own || !plan) && (await listMaps()).find((m) => m.key === key);
    if (listed) {
      if (await this.#open(listed, "restore")) this.#unstored = this.#step()?.plan;
      return this.#store();
    }
    if (!plan) return;
    const change = { name: "restore", values: { plan } };
    const chart = await this.bench.ask(change);
    if (isOther && about.own) this.#take(recordOf({ key }), about);
    else if (isOther) await this.#takeSpare(about.layout);
    else this.about = { ...this.about, layout: about.layout };
    this.#unstored = plan;
    await this.#store();
    this.#show(chart, change);
  }

  /**
   * Generated maps share one record until one is painted, so that trying them fills no list.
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
   * @param {Plan} plan
   * @param {string} name
   */
  async #takeForFile(plan, name) {
    const twin = await findMap((fields) => fields.name === name, plan);
    this.#take(recordOf(twin), { ...this.about, name, own: true });
  }

  /**
   * @param {ReturnType<typeof recordOf>} record
   * @param {About} about
   */
  #take(record, about) {
    this.#record = record;
    this.#sitting = newId();
    this.about = about;
  }

  #store = async () => {
    const plan = this.#unstored;
    if (!plan) return;
    const record = this.#record;
    const { walkers } = this.bench;
    const version = { over: record.entry ?? null, sitting: this.#sitting, now: Date.now() };
    const entry = await direct("store", { plan, ...this.about, walkers, ...version });
    this.#unstored = undefined;
    record.write(entry).catch(() => this.#events.told({ key: "save.unavailable" }));
  };

  /**
   * @param {Chart} chart
   * @param {Change} change
   */
  #show(chart, change) {
    const { key, entry } = this.#record;
    this.bench.show(chart);
    if (this.#signal.aborted) return;
    const before = this.history.findLast((step) => step.key !== key && step.about.own)?.key;
    if (entry !== undefined) pin(key, before);
    this.#events.changed(change);
  }

  /** @returns {Step | undefined} */
  #step() {
    const { chart } = this.bench;
    return chart && { key: this.#record.key, about: this.about, plan: planOf(chart) };
  }

  /** @param {Step} step */
  #remember(step) {
    const { history } = this;
    history.push(step);
    const bytes = () => history.reduce((sum, { plan }) => sum + (plan?.tiles.length ?? 0), 0);
    while (history.length > UNDO_STEPS || bytes() > UNDO_BYTES) history.shift();
  }
}
