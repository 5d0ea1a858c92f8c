// Sends each change of the lab's map to the engine, and gives the map to a worker that has restarted.
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";

/** @import { About, MapData, MapState } from "../../../generated/flow" */
/** @import { Tasks } from "../../../generated/ops" */
/** @typedef {MapState & {last: number}} ShownMap `last` is the last step of the longest search, or of the wave */

/**
 * @typedef {{name: "make", recipe: Omit<Tasks["flow.make"]["args"], "walkers">}
 *   | {name: "resize_crowd"}
 *   | ({name: "paint"} & Tasks["flow.paint"]["args"])
 *   | ({name: "drag_start"} & Tasks["flow.drag_start"]["args"])
 *   | ({name: "choose"} & Tasks["flow.choose"]["args"])
 *   | ({name: "take_scenario"} & Tasks["flow.take_scenario"]["args"])
 *   | {name: "example", example: string}
 *   | ({name: "drag_goal"} & Tasks["flow.drag_goal"]["args"])} Edit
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
    return this.#hold(await engine.run("flow.load", { entry }, NEVER_CANCELLED));
  }

  /**
   * Have the engine open a file, or the stored map that holds it.
   * @param {Uint8Array} file
   * @param {About} about
   * @param {import("./stored-maps.js").Stored} stored
   */
  async openFile(file, about, stored) {
    const values = { file, about, stored, walkers: this.walkers, choice: this.#held?.setup };
    return this.#hold(await engine.run("flow.open_file", values, NEVER_CANCELLED));
  }

  /** @param {Omit<Tasks["flow.undo"]["args"], "walkers">} step */
  async undo(step) {
    const values = { ...step, walkers: this.walkers };
    const undone = await engine.run("flow.undo", values, NEVER_CANCELLED);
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
      await engine.run(
        "flow.restore",
        { data: this.#held, walkers: this.walkers },
        NEVER_CANCELLED,
      );
      return ask();
    }
  }

  /** @param {Edit} edit */
  #send(edit) {
    const { walkers } = this;
    const choice = this.#held?.setup;
    switch (edit.name) {
      case "make":
        return engine.run("flow.make", { ...edit.recipe, walkers, choice }, NEVER_CANCELLED);
      case "resize_crowd":
        return engine.call("flow.resize_crowd", { walkers });
      case "paint":
        return this.#stroke("flow.paint", { paint: edit.paint, trail: edit.trail });
      case "example":
        return engine.run("flow.example", { name: edit.example, walkers }, NEVER_CANCELLED);
      case "choose":
        return engine.run("flow.choose", { choice: edit.choice }, NEVER_CANCELLED);
      case "take_scenario":
        return engine.run("flow.take_scenario", { scenario: edit.scenario }, NEVER_CANCELLED);
      case "drag_start":
        return this.#stroke("flow.drag_start", { trail: edit.trail });
      case "drag_goal":
        return this.#stroke("flow.drag_goal", { goal: edit.goal, trail: edit.trail });
    }
  }

  /**
   * @template {"flow.paint" | "flow.drag_goal" | "flow.drag_start"} Op
   * @param {Op} op
   * @param {Tasks[Op]["args"]} args
   * @returns {Promise<MapState>}
   */
  #stroke(op, args) {
    const isSmall =
      this.map &&
      this.map.costs.length <= (this.map.traces.length ? DIRECT_SEARCHED : DIRECT_CELLS);
    return isSmall ? engine.runAtOnce(op, args) : engine.run(op, args, NEVER_CANCELLED);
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
