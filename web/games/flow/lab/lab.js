// The state of the lab's controls, and what each of them does to the map and to its animation.

import { prefersReducedMotion } from "../../../board/board.js";
import { OPENING, OPENING_SEED, STOPS } from "../../../generated/flow";
import { clamp } from "./camera.js";
import { Comparison } from "./comparison.js";
import { CrowdView } from "./crowd.js";
import { Notices } from "./notices.js";
import { OpenMap } from "./open-map.js";
import { Scenarios } from "./scenarios.js";
import { Viewport } from "./viewport.js";

/** @import { Host } from "../../../types" */
/** @import { Choice, ScenarioFile } from "../../../generated/flow" */
/** @import { Change } from "./client.js" */
/** @import { Layers } from "./draw-map.js" */
/** @typedef {typeof OPENING} Recipe */

const RING_MS = 130;
const LONGEST_WAVE_MS = 6000;
/** A hidden tab gets no animation frames, and this limit stops it leaping ahead on its return. */
const LONGEST_FRAME_MS = 250;

export class Lab {
  /** @type {"wall" | "mud" | "erase" | "goal"} */
  tool = "wall";
  /** @type {keyof typeof import("../../../generated/flow").MUDS} what the Mud tool paints */
  mud = "mud";
  /** @type {"layers" | "map" | undefined} */
  tray;
  /** @type {Layers} */
  layers = { shade: true, numbers: false, arrows: true, crowd: true, figures: true };
  playing = !prefersReducedMotion();
  recipe = OPENING;
  comparison = new Comparison();

  /** The step that the animation has reached. After the last it is Infinity, so edits show at once. */
  #wave = Infinity;
  /** @type {Choice | undefined} */
  #chosen;
  /** @type {Scenarios | undefined} */
  #scenarios;
  #seed = OPENING_SEED;
  #lastFrame = 0;
  #host;

  /**
   * @param {Host} host
   * @param {string} [id] of the map to open
   */
  constructor(host, id) {
    this.#host = host;
    this.notices = new Notices(host);
    this.openMap = new OpenMap(id, host.signal, {
      changed: (change) => this.#changed(change),
      failed: this.notices.fail,
      told: this.notices.tell,
      idle: () => {
        if (host.signal.aborted) return;
        this.comparison.run(this.client, host.update).catch(this.notices.fail);
        this.update();
      },
      update: host.update,
    });
    this.client = this.openMap.client;
    this.crowdView = new CrowdView(this.client, (error) => {
      this.playing = false;
      this.notices.fail(error);
    });
    this.viewport = new Viewport(this, host.signal);
    host.signal.addEventListener("abort", () => this.comparison.stop());
  }

  update = () => {
    this.viewport.invalidate();
    this.#host.update();
  };

  /** @returns {import("./draw-map.js").MapView | undefined} */
  get shown() {
    const { map } = this.client;
    if (!map) return undefined;
    return { map, wave: Math.min(Math.floor(this.#wave), map.last), layers: this.layers };
  }

  /** @param {Partial<Pick<Lab, "tool" | "mud" | "tray" | "layers" | "playing">>} choices */
  set(choices) {
    Object.assign(this, choices);
    this.#lastFrame = performance.now();
    this.update();
  }

  /**
   * Return whether a layer counts as on. The fireflies' layer is off while the crowd is empty.
   * @param {keyof Layers} layer
   */
  shows(layer) {
    return this.layers[layer] && (layer !== "crowd" || this.recipe.walkers > 0);
  }

  /** @param {keyof Layers} layer */
  toggle(layer) {
    if (layer === "crowd" && !this.recipe.walkers) this.resizeCrowd(OPENING.walkers);
    else this.set({ layers: { ...this.layers, [layer]: !this.layers[layer] } });
  }

  /** @param {number} wave */
  seek(wave, playing = false) {
    this.#wave = wave < (this.shown?.map.last ?? 0) ? Math.max(0, wave) : Infinity;
    this.set({ playing });
  }

  /** @param {number} rings how many steps to move the animation. Going on from the end restarts it. */
  step(rings) {
    const again = rings > 0 && this.#wave === Infinity;
    this.seek(again ? 0 : (this.shown?.wave ?? 0) + rings);
  }

  /** Advance the animation by the time since it was last drawn, and return whether it still runs. */
  advance() {
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastFrame, LONGEST_FRAME_MS);
    this.#lastFrame = now;
    const { shown, crowdView } = this;
    if (!shown || !this.playing) return false;
    const { last, width, height } = shown.map;
    this.#wave += elapsed / Math.min(RING_MS, LONGEST_WAVE_MS / last);
    if (this.#wave >= last) this.#wave = Infinity;
    if (this.shown?.wave !== shown.wave) this.#host.update();
    const walking =
      this.layers.crowd && !shown.map.traces.length && crowdView.crowd.cells.length > 0;
    // Walkers go faster over a large map, whose cells are small.
    if (walking) crowdView.advance(elapsed / Math.max(70, 280 - 2 * Math.max(width, height)));
    return walking || this.#wave < Infinity;
  }

  /**
   * @param {Partial<Recipe>} changes
   * @param {boolean} joins whether a slider is still being dragged
   */
  make(changes, joins = false) {
    this.recipe = { ...this.recipe, ...changes };
    // Clamp a recipe's size and walls to the sliders' range, which a map from a file may exceed.
    for (const name of /** @type {const} */ (["side", "walls"])) {
      this.recipe[name] = clamp(this.recipe[name], STOPS[name][0], Math.max(...STOPS[name]));
    }
    const { walkers, ...recipe } = this.recipe;
    this.client.walkers = walkers;
    if (changes.walkers) this.layers = { ...this.layers, crowd: true };
    if (changes.side && changes.layout) this.#seed += 1;
    this.#change({ name: "make", recipe: { ...recipe, seed: this.#seed }, joins });
  }

  /** @param {number} walkers */
  resizeCrowd(walkers) {
    this.recipe = { ...this.recipe, walkers };
    this.layers = { ...this.layers, crowd: true };
    this.client.walkers = walkers;
    this.#change({ name: "resize_crowd", joins: true });
  }

  /** @param {Partial<Choice>} changes */
  choose(changes) {
    const { setup } = this.client.map ?? {};
    if (!setup) return;
    // While the engine is busy, the last choice may be newer than that of the map on show.
    this.#chosen = { ...((this.openMap.jobs.isBusy && this.#chosen) || setup), ...changes };
    this.#change({ name: "choose", choice: this.#chosen });
  }

  /** @param {string} example */
  showExample(example) {
    this.#change({ name: "example", example });
  }

  /** The scenarios of the last `.scen` file, while the map that it was opened on is on show. */
  get scenarios() {
    return this.#scenarios?.key === this.openMap.key ? this.#scenarios : undefined;
  }

  /** @param {ScenarioFile} file */
  showScenarios({ list, first }) {
    [this.#scenarios, this.tray] = [new Scenarios(list, this.openMap.key), undefined];
    this.takeScenario(first);
  }

  /** @param {number} number the scenario's place in its file, counted from 1 */
  takeScenario(number) {
    if (!this.scenarios || Number.isNaN(number)) return;
    this.#change({ name: "take_scenario", scenario: this.scenarios.choose(number) });
  }

  undo() {
    if (!this.openMap.history.canUndo && !this.openMap.jobs.isBusy) return;
    this.openMap.undo();
    this.changing();
  }

  /**
   * Begin to draw, or to drag a goal or the start.
   * @param {number} cell
   * @param {number | "start" | undefined} held what is being dragged: a goal's index, or the start
   * @returns {(cell: number) => void} a callback that extends the stroke to another cell
   */
  stroke(cell, held) {
    const { tool, mud } = this;
    const begunOn = this.client.map;
    const goals = begunOn?.goals ?? [];
    /** @type {(trail: number[]) => Change} */
    function along(trail) {
      if (held === "start") return { name: "drag_start", trail, begunOn };
      if (tool === "goal" || (held !== undefined && tool !== "erase")) {
        return { name: "drag_goal", goal: held ?? goals.length, trail, begunOn };
      }
      return { name: "paint", paint: tool === "mud" ? mud : tool, trail, begunOn };
    }
    let last = (held === "start" ? begunOn?.setup.start : goals[held ?? -1]) ?? cell;
    this.#change(along([last]));
    return (next) => {
      if (next !== last) this.#change({ ...along([last, next]), joins: true });
      last = next;
    };
  }

  /** @param {Change} change */
  #change(change) {
    this.openMap.change(change);
    this.changing("trail" in change);
  }

  /** Stop the A* count and clear any warning, because a change of the map has been queued. */
  changing(isStroke = false) {
    this.comparison.stop();
    this.notices.clear(isStroke);
    this.set({});
  }

  /** @param {import("./open-map.js").Cause} cause */
  #changed(cause) {
    const { name, joins } = cause;
    const { viewport } = this;
    const { map } = this.client;
    if (!map) return;
    const { width, height, goals } = map;
    // A file that was chosen before this one may have been refused while this one was waiting.
    if (name === "open_file" && !this.notices.isNote) this.notices.clear();
    this.crowdView.crowd = map.crowd;
    this.comparison.stop();
    this.comparison.tally = undefined;
    const isResized = viewport.camera.map.width !== width || viewport.camera.map.height !== height;
    if (isResized) {
      Object.assign(viewport.camera, { map: { width, height }, zoom: 1 });
      viewport.cursor = goals[0];
    }
    if (cause.name === "make") {
      if (cause.recipe.layout !== "scatter")
        this.recipe = { ...this.recipe, walls: map.wallPercent };
    } else if (!("trail" in cause) && !["opening", "resize_crowd", "choose"].includes(name)) {
      const [{ layout }, { walkers }] = [this.openMap.about, this.client];
      this.recipe = { layout, side: width, walls: map.wallPercent, walkers };
    }
    const isNew = ["opening", "make", "load", "open_file", "example"].includes(name);
    const { scenarios } = this;
    if (scenarios && !this.openMap.about.own) this.#scenarios = undefined;
    else if (scenarios && name !== "take_scenario") {
      scenarios.current = scenarios.shownOn(map) ?? scenarios.current;
    }
    if (isNew || name === "choose") this.#wave = this.playing && !joins ? 0 : Infinity;
    if (viewport.byKeyboard) viewport.speak(true);
    this.update();
  }
}
