// The page's side of the lab's map: changes in order, Undo, and the map again for a new worker.
import { engine, Refusal } from "../../engine/client.js";

/** @typedef {{origins: Int32Array, cells: Int32Array, lags: Uint8Array}} Crowd */
/**
 * A map and its field, as `lab/ops.py` gives them.
 * @typedef {object} Chart
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} costs 0 for a wall, and more than 1 for mud
 * @property {Uint8Array} tiles the character of each cell in a file
 * @property {string} kind the type in a file's header
 * @property {number[]} goals
 * @property {Int32Array} distance
 * @property {Uint8Array} arrows
 * @property {number} reached
 * @property {number} last the greatest distance
 * @property {number} walls
 * @property {import("../../types").Message | null} obstacle how walls keep the wave in, if they do
 * @property {number} mostBytes how much of a file is worth reading
 * @property {Crowd} crowd
 */
/** @typedef {Pick<Chart, "width" | "tiles" | "goals" | "kind">} Plan */
/**
 * @typedef {object} Change
 * @property {string} name the engine's op
 * @property {Record<string, unknown> & {trail?: number[]}} values
 * @property {boolean} [joins] it carries on a gesture, which Undo takes back whole
 * @property {string} [fileName] what to call the map from now on
 */

/** A field of more cells than this is made in slices, and not in one call. */
const DIRECT_CELLS = 300 * 300;
const UNDO_BYTES = 32e6;
const UNDO_STEPS = 50;

export class Bench {
  /** @type {Chart | undefined} */
  chart;
  walkers;
  /** @type {Plan[]} */
  history = [];
  busy = false;

  /** @type {Change[]} */
  #waiting = [];
  /** @type {Plan | undefined} the map before this stroke, until the stroke has changed it */
  #marked;
  #signal;
  #events;

  /**
   * @param {number} walkers
   * @param {AbortSignal} signal
   * @param {{changed(change: Change): void, failed(error: unknown, change: Change): void, idle(): void}} events
   */
  constructor(walkers, signal, events) {
    this.walkers = walkers;
    this.#signal = signal;
    this.#events = events;
  }

  /**
   * While the engine is behind, the steps of one gesture are folded into one change.
   * @param {Change} change
   */
  change(change) {
    const { name, values, joins } = change;
    const last = this.#waiting.at(-1);
    if (last?.name === name && joins) {
      const trail = values.trail && [...(last.values.trail ?? []), ...values.trail];
      last.values = { ...values, trail };
    } else this.#waiting.push(change);
    if (!this.busy) this.#work();
  }

  /**
   * @param {string} name
   * @param {object} values
   */
  direct(name, values) {
    return this.#withMap(() => direct(name, values));
  }

  /**
   * @param {string} name
   * @param {object} values
   * @param {Parameters<typeof engine.work>[3]} how
   */
  run(name, values, how = { signal: this.#signal }) {
    return this.#withMap(() => engine.work("flow", name, values, how));
  }

  /** @param {() => Promise<any>} ask */
  async #withMap(ask) {
    try {
      return await ask();
    } catch (error) {
      const lost = error instanceof Refusal && error.reason.key === "flow.lab.closed";
      if (!lost || !this.chart) throw error;
      const values = { ...planOf(this.chart), walkers: this.walkers };
      await engine.work("flow", "restore", values, { signal: this.#signal });
      return ask();
    }
  }

  async #work() {
    this.busy = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const change = next;
      await this.#apply(change).catch((error) => this.#events.failed(error, change));
    }
    this.busy = false;
    this.#events.idle();
  }

  /** @param {Change} change */
  async #apply(change) {
    const { name, joins } = change;
    const values = change.values.trail
      ? change.values
      : { ...change.values, walkers: this.walkers };
    const before = this.chart;
    if (!joins) this.#marked = before && name !== "restore" ? planOf(before) : undefined;
    const quick = change.values.trail && before && before.costs.length <= DIRECT_CELLS;
    /** @type {Chart} */
    const chart = await (quick ? this.direct(name, values) : this.run(name, values));
    chart.last = chart.distance.reduce((most, steps) => Math.max(most, steps), 0);
    this.chart = chart;
    if (this.#marked && differ(this.#marked, chart)) {
      const { history } = this;
      history.push(this.#marked);
      this.#marked = undefined;
      const bytes = () => history.reduce((sum, { tiles }) => sum + tiles.length, 0);
      while (history.length > UNDO_STEPS || bytes() > UNDO_BYTES) history.shift();
    }
    this.#events.changed(change);
  }
}

/** @type {(name: string, values: object) => Promise<any>} */
const direct = (name, values) => engine.call("direct", { game: "flow", name, arguments: values });

/** @type {(one: Plan, other: Plan) => boolean} */
const differ = (one, other) =>
  String([one.width, one.tiles.length, one.goals, one.kind]) !==
    String([other.width, other.tiles.length, other.goals, other.kind]) ||
  one.tiles.some((tile, cell) => tile !== other.tiles[cell]);

/** @type {(chart: Chart) => Plan} */
export const planOf = ({ width, tiles, goals, kind }) => ({ width, tiles, goals, kind });

/** @param {Chart} chart */
export const wallShare = ({ walls, costs }) => Math.round((100 * walls) / costs.length);
