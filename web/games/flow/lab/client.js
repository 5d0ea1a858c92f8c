// Sends each change of the lab's map to the engine, and gives the map to a worker that has restarted.
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";

/** @import { About, MapData, MapState } from "../../../generated/flow" */
/** @import { Tasks } from "../../../generated/ops" */
/** @typedef {MapState & {last: number}} ShownMap `last` is the last step of the longest search, or of the wave */

/** @typedef {"paint" | "drag_start" | "drag_goal" | "choose" | "take_scenario"} PlainEdit */
/**
 * @typedef {{name: "make", recipe: Omit<Tasks["flow.make"]["args"], "walkers">}
 *   | {name: "resize_crowd"}
 *   | {name: "example", example: string}
 *   | {[Name in PlainEdit]: {name: Name} & Tasks[`flow.${Name}`]["args"]}[PlainEdit]} Edit
 */
/**
 * @typedef {object} Gesture
 * @property {boolean} [joins] the change continues the last one's gesture, which is one step of Undo
 * @property {MapState} [begunOn] the map on which a stroke began
 */
/** @typedef {Edit & Gesture} Change */

/** A stroke on a map of more cells than this runs in time slices. With a search, the limit is lower. */
const DIRECT_CELLS = 300 * 300;
const DIRECT_SEARCHED = 50 * 50;

/** @type {<Op extends keyof Tasks>(op: Op, args: Tasks[Op]["args"]) => Promise<Tasks[Op]["result"]>} */
export const runTask = (op, args) => engine.run(op, args, NEVER_CANCELLED);

export class LabClient {
  /** @type {ShownMap | undefined} the map that is on show */
  map;
  walkers;

  /** @type {MapData | undefined} the map that the engine has open, which may not be on show yet */
  #held;

  /** @param {number} walkers */
  constructor(walkers) {
    this.walkers = walkers;
  }

  /**
   * Have the engine make a change.
   * @param {Change} change
   */
  async ask(change) {
    const map = await this.withMap(() => this.#send(change));
    this.#held = dataOf(map);
    return map;
  }

  /**
   * Have the engine open a stored map.
   * @param {unknown} entry
   */
  async load(entry) {
    return this.#hold(await runTask("flow.load", { entry }));
  }

  /**
   * Have the engine open a file, or the stored map that holds it.
   * @param {Uint8Array} file
   * @param {About} about
   * @param {import("./stored-maps.js").Stored} stored
   */
  async openFile(file, about, stored) {
    const values = { file, about, stored, walkers: this.walkers, choice: this.#held?.setup };
    return this.#hold(await runTask("flow.open_file", values));
  }

  /** @param {Omit<Tasks["flow.undo"]["args"], "walkers">} step */
  async undo(step) {
    const undone = await runTask("flow.undo", { ...step, walkers: this.walkers });
    return undone && this.#hold(undone);
  }

  /** @type {<Loaded extends {map: MapState, walkers: number | null}>(loaded: Loaded) => Loaded} */
  #hold(loaded) {
    this.#held = dataOf(loaded.map);
    this.walkers = loaded.walkers ?? this.walkers;
    return loaded;
  }

  /** @param {MapState} map */
  show(map) {
    const ends = map.traces.length
      ? Int32Array.from(map.traces, ({ taken }) => taken.length)
      : map.distance;
    this.map = { ...map, last: ends.reduce((most, steps) => Math.max(most, steps), 0) };
  }

  /**
   * Run `ask`. If a restarted worker has no map open, give it the map and run `ask` again.
   * @template T
   * @param {() => Promise<T>} ask
   */
  async withMap(ask) {
    try {
      return await ask();
    } catch (error) {
      const lost = error instanceof Refusal && error.reason.key === "flow.lab.closed";
      if (!lost || !this.#held) throw error;
      await runTask("flow.restore", { data: this.#held, walkers: this.walkers });
      return ask();
    }
  }

  /** @param {Change} change */
  #send(change) {
    const { walkers, map } = this;
    const choice = this.#held?.setup;
    if (change.name === "make") return runTask("flow.make", { ...change.recipe, walkers, choice });
    if (change.name === "example")
      return runTask("flow.example", { name: change.example, walkers });
    if (change.name === "resize_crowd") return engine.call("flow.resize_crowd", { walkers });
    const { name, joins: _joins, begunOn, ...args } = change;
    const isSmall = map && map.costs.length <= (map.traces.length ? DIRECT_SEARCHED : DIRECT_CELLS);
    const op = /** @type {const} */ (`flow.${name}`);
    return begunOn && isSmall ? engine.runAtOnce(op, args) : runTask(op, args);
  }
}

/** @type {(one: MapData, other: MapData | undefined) => boolean} */
export const isSameSize = (one, other) =>
  one.width === other?.width && one.tiles.length === other.tiles.length;

/** @type {(map: MapState) => MapData} */
export const dataOf = ({ width, tiles, goals, kind, setup }) => ({
  width,
  tiles,
  goals,
  kind,
  setup,
});
