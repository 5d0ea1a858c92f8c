// The page's side of the lab's map: changes in order, and the map again for a new worker.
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
 * @property {string} [fileName] of the file that it opens
 * @property {Chart} [begunOn] the map on which a stroke began
 */

/** @typedef {() => Promise<unknown>} Job */
/**
 * @typedef {object} Events
 * @property {(change: Change) => Promise<void>} apply
 * @property {(error: unknown, change?: Change) => void} failed
 * @property {Job} caughtUp nothing is waiting, though more may come meanwhile
 * @property {() => void} idle
 */

/** A field of more cells than this is made in slices, and not in one call. */
const DIRECT_CELLS = 300 * 300;
/** A change that was asked for is finished and stored, even after the lab is left. */
const NEVER = new AbortController().signal;

export class Bench {
  /** @type {Chart | undefined} the one on show */
  chart;
  walkers;
  busy = false;

  /** @type {Plan | undefined} what the engine holds, which may not be on show yet */
  #held;
  /** @type {(Change | Job)[]} */
  #waiting = [];
  #working = Promise.resolve();
  #events;

  /**
   * @param {number} walkers
   * @param {Events} events
   */
  constructor(walkers, events) {
    this.walkers = walkers;
    this.#events = events;
  }

  /**
   * While the engine is behind, the steps of one gesture are folded into one change.
   * @param {Change} change
   */
  change(change) {
    const { name, values, joins } = change;
    const last = this.#waiting.at(-1);
    if (typeof last === "object" && last.name === name && joins) {
      const trail = values.trail && [...(last.values.trail ?? []), ...values.trail];
      last.values = { ...values, trail };
    } else this.queue(change);
  }

  /**
   * Settles once nothing is waiting.
   * @param {Change | Job} next
   */
  queue(next) {
    if (!this.#waiting.includes(next)) this.#waiting.push(next);
    if (!this.busy) this.#working = this.#work();
    return this.#working;
  }

  /**
   * Have the engine make a change.
   * @param {Change} change
   */
  async ask({ name, values }) {
    const quick = values.trail && this.chart && this.chart.costs.length <= DIRECT_CELLS;
    const all = values.trail || name === "load" ? values : { ...values, walkers: this.walkers };
    const chart = await (quick ? this.direct(name, all) : this.run(name, all));
    this.#held = planOf(chart);
    return chart;
  }

  /** @param {Chart} chart */
  show(chart) {
    chart.last = chart.distance.reduce((most, steps) => Math.max(most, steps), 0);
    this.chart = chart;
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
  run(name, values, how = { signal: NEVER }) {
    return this.#withMap(() => engine.work("flow", name, values, how));
  }

  /** @param {() => Promise<any>} ask */
  async #withMap(ask) {
    try {
      return await ask();
    } catch (error) {
      const lost = error instanceof Refusal && error.reason.key === "flow.lab.closed";
      if (!lost || !this.#held) throw error;
      const values = { plan: this.#held, walkers: this.walkers };
      await engine.work("flow", "restore", values, { signal: NEVER });
      return ask();
    }
  }

  async #work() {
    const { apply, failed, caughtUp, idle } = this.#events;
    this.busy = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const change = typeof next === "object" ? next : undefined;
      await (typeof next === "object" ? apply(next) : next()).catch((error) =>
        failed(error, change),
      );
      if (!this.#waiting.length) await caughtUp().catch(failed);
    }
    this.busy = false;
    idle();
  }
}

/** @type {(name: string, values: object) => Promise<any>} */
export const direct = (name, values) =>
  engine.call("direct", { game: "flow", name, arguments: values });

/** @type {(one: Plan, other: Plan | undefined) => boolean} */
export const isSameSize = (one, other) =>
  one.width === other?.width && one.tiles.length === other.tiles.length;

/** @type {(one: Plan, other: Plan) => boolean} */
export const differ = (one, other) =>
  !isSameSize(one, other) ||
  String([one.goals, one.kind]) !== String([other.goals, other.kind]) ||
  one.tiles.some((tile, cell) => tile !== other.tiles[cell]);

/** @type {(chart: Chart) => Plan} */
export const planOf = ({ width, tiles, goals, kind }) => ({ width, tiles, goals, kind });

/** @param {Chart} chart */
export const wallShare = ({ walls, costs }) => Math.round((100 * walls) / costs.length);
