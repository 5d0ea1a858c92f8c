// All that the lab shows, and what each of its controls does.

import { wantsStillness } from "../../board/board.js";
import { explain } from "../../engine/client.js";
import { sleep } from "../../sleep.js";
import { download } from "../files.js";
import { wallShare } from "./bench.js";
import { OPENING, OPENING_SEED, withinStops } from "./presets.js";
import { Stage } from "./stage.js";
import { Swarm } from "./swarm.js";
import { Work } from "./work.js";

/** @import { Host, Message } from "../../types" */
/** @import { Change } from "./bench.js" */
/** @import { Layers } from "./land.js" */
/** @import { Recipe } from "./presets.js" */

const RING_MS = 130;
const LONGEST_WAVE_MS = 6000;
/** A hidden tab gets no frames, and must not leap ahead when it comes back. */
const LONGEST_FRAME_MS = 250;
const COMPARE_AFTER_MS = 250;
/** News of another tab comes with the click that returns to this one, which must not clear it. */
const NEWS_MS = 5000;

export class Lab {
  /** @type {"wall" | "mud" | "erase" | "goal"} */
  tool = "wall";
  /** @type {"layers" | "map" | undefined} */
  tray;
  /** @type {Layers} */
  layers = { shade: true, numbers: false, arrows: true, crowd: true };
  playing = !wantsStillness();
  recipe = OPENING;
  /** @type {Message | undefined} */
  warning;
  /** @type {{walkers: number, searched: number, visited: number} | undefined} A*'s work so far */
  tally;
  comparing = false;

  /** How far the wave has come. Once it has covered the map it stays whole, whatever is drawn. */
  #wave = Infinity;
  #seed = OPENING_SEED;
  #newsUntil = 0;
  #lastFrame = 0;
  #comparison = new AbortController();
  #host;

  /**
   * @param {Host} host
   * @param {string} [id] of the map to open
   */
  constructor(host, id) {
    this.#host = host;
    this.work = new Work(id, host.signal, {
      changed: (change) => this.#changed(change),
      failed: (error, name) => this.#fail(error, name),
      told: (warning) => {
        this.#newsUntil = performance.now() + NEWS_MS;
        this.set({ warning });
      },
      idle: () => this.#compare(),
    });
    this.bench = this.work.bench;
    this.swarm = new Swarm(this.bench, (error) => {
      this.playing = false;
      this.#fail(error);
    });
    this.stage = new Stage(this, host.signal);
    host.signal.addEventListener("abort", () => this.#comparison.abort());
  }

  update = () => {
    this.stage.invalidate();
    this.#host.update();
  };

  /** @returns {import("./land.js").Sight | undefined} */
  get sight() {
    const { chart } = this.bench;
    if (!chart) return undefined;
    return { chart, wave: Math.min(Math.floor(this.#wave), chart.last), layers: this.layers };
  }

  /** @param {Partial<Pick<Lab, "tool" | "tray" | "layers" | "playing" | "warning">>} choices */
  set(choices) {
    Object.assign(this, choices);
    this.#lastFrame = performance.now();
    this.update();
  }

  /**
   * Fireflies are not on show while the crowd is empty, whatever their layer says.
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
    this.#wave = wave < (this.sight?.chart.last ?? 0) ? Math.max(0, wave) : Infinity;
    this.set({ playing });
  }

  /** @param {number} rings a step on from the whole wave begins it again */
  step(rings) {
    const again = rings > 0 && this.#wave === Infinity;
    this.seek(again ? 0 : (this.sight?.wave ?? 0) + rings);
  }

  /** Move on by the time since the last frame, and say whether anything is moving. */
  advance() {
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastFrame, LONGEST_FRAME_MS);
    this.#lastFrame = now;
    const { sight, swarm } = this;
    if (!sight || !this.playing) return false;
    const { last, width, height } = sight.chart;
    this.#wave += elapsed / Math.min(RING_MS, LONGEST_WAVE_MS / last);
    if (this.#wave >= last) this.#wave = Infinity;
    if (this.sight?.wave !== sight.wave) this.#host.update();
    const walking = this.layers.crowd && swarm.crowd.cells.length > 0;
    // Walkers go faster over a large map, whose cells are small.
    if (walking) swarm.advance(elapsed / Math.max(70, 280 - 2 * Math.max(width, height)));
    return walking || this.#wave < Infinity;
  }

  /**
   * @param {Partial<Recipe>} changes
   * @param {boolean} joins whether a slider is still being dragged
   */
  make(changes, joins = false) {
    this.recipe = withinStops({ ...this.recipe, ...changes });
    const { walkers, ...map } = this.recipe;
    this.bench.walkers = walkers;
    if (changes.walkers) this.layers = { ...this.layers, crowd: true };
    if (changes.side && changes.layout) this.#seed += 1;
    this.#change({ name: "make", values: { ...map, seed: this.#seed }, joins });
  }

  /** @param {number} walkers */
  resizeCrowd(walkers) {
    this.recipe = { ...this.recipe, walkers };
    this.layers = { ...this.layers, crowd: true };
    this.bench.walkers = walkers;
    this.#change({ name: "resize_crowd", values: {}, joins: true });
  }

  undo() {
    if (!this.work.history.length && !this.bench.busy) return;
    this.work.undo();
    this.#changing();
  }

  /**
   * Begin to draw, or to drag a goal.
   * @param {number} cell
   * @param {number | undefined} goal the one under the finger
   * @returns {(cell: number) => void} carries the stroke on
   */
  stroke(cell, goal) {
    const { tool } = this;
    const begunOn = this.bench.chart;
    const goals = begunOn?.goals ?? [];
    const drags = tool === "goal" || (goal !== undefined && tool !== "erase");
    const name = drags ? "drag_goal" : "paint";
    const values = drags ? { goal: goal ?? goals.length } : { paint: tool };
    let last = goal === undefined ? cell : goals[goal];
    this.#change({ name, values: { ...values, trail: [last] }, begunOn });
    return (next) => {
      if (next !== last)
        this.#change({ name, values: { ...values, trail: [last, next] }, begunOn, joins: true });
      last = next;
    };
  }

  /** @param {File | undefined} file */
  async open(file) {
    const { chart } = this.bench;
    if (!file || !chart) return;
    // One byte more than the limit is enough for the engine to refuse a file of any size.
    const bytes = await file
      .slice(0, chart.mostBytes + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return this.set({ warning: { key: "flow.lab.unreadable", file: file.name } });
    this.#change({ name: "read", values: { file: new Uint8Array(bytes) }, fileName: file.name });
  }

  async save() {
    const text = await this.bench.run("write", {}).catch((error) => this.#fail(error));
    const name = this.work.about.name.replace(/\.(map|txt)$/i, "");
    if (text) download(`${name || "masume"}.map`, text);
  }

  /** @param {Change} change */
  #change(change) {
    this.bench.change(change);
    this.#changing();
  }

  #changing() {
    this.#comparison.abort();
    this.set(performance.now() < this.#newsUntil ? {} : { warning: undefined });
  }

  /** @param {Change} change */
  #changed(change) {
    const { name, values, joins } = change;
    const { stage } = this;
    const { chart } = this.bench;
    if (!chart) return;
    const { width, height, goals } = chart;
    this.swarm.crowd = chart.crowd;
    this.#comparison.abort();
    this.tally = undefined;
    if (stage.camera.map.width !== width || stage.camera.map.height !== height) {
      Object.assign(stage.camera, { map: { width, height }, zoom: 1 });
      stage.cursor = goals[0];
    }
    if (name === "make") {
      if (values.layout !== "scatter") this.recipe = { ...this.recipe, walls: wallShare(chart) };
    } else if (!values.trail && name !== "resize_crowd") {
      const [{ layout }, { walkers }] = [this.work.about, this.bench];
      this.recipe = { layout, side: width, walls: wallShare(chart), walkers };
    }
    const isNew = ["read", "make", "load"].includes(name);
    if (isNew) this.#wave = this.playing && !joins ? 0 : Infinity;
    if (stage.byKeyboard) stage.speak(true);
    this.update();
  }

  async #compare() {
    // A look at storage that changed nothing leaves the last count good.
    if (this.tally && !this.#comparison.signal.aborted) return this.update();
    this.#comparison.abort();
    if (this.#host.signal.aborted || !this.bench.chart) return;
    this.#comparison = new AbortController();
    const { signal } = this.#comparison;
    this.comparing = true;
    this.update();
    await sleep(COMPARE_AFTER_MS);
    let shown = 0;
    /** @param {any} tally */
    const onProgress = (tally) => {
      if (signal.aborted || performance.now() - shown < 100) return;
      shown = performance.now();
      this.tally = tally;
      this.#host.update();
    };
    try {
      signal.throwIfAborted();
      this.tally = await this.bench.run("compare", {}, { signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(error);
    }
    this.comparing = false;
    this.update();
  }

  /**
   * @param {unknown} error
   * @param {string} [file]
   */
  #fail(error, file) {
    if (this.#host.signal.aborted) return;
    const cause = explain(error);
    this.set({ warning: file ? { key: "flow.lab.refused", file, cause } : cause });
  }
}
