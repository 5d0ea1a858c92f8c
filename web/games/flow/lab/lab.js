// All that the lab shows, and what each of its controls does.

import { prefersReducedMotion } from "../../../board/board.js";
import { engine, NEVER_CANCELLED } from "../../../engine/client.js";
import { explain } from "../../../engine/errors.js";
import { sleep } from "../../../sleep.js";
import { download } from "../../../ui/files.js";
import { linkContent, share } from "../../../ui/share.js";
import { dataOf, wallShare } from "./client.js";
import { CrowdView } from "./crowd.js";
import { OpenMap } from "./open-map.js";
import { OPENING, OPENING_SEED, withinStops } from "./presets.js";
import { Scenarios } from "./scenarios.js";
import { Viewport } from "./viewport.js";

/** @import { Host, Message } from "../../../types" */
/** @import { Upload } from "../../../generated/frame" */
/** @import { Choice, Tally } from "../../../generated/flow" */
/** @import { Change } from "./client.js" */
/** @import { Layers } from "./draw-map.js" */
/** @import { Recipe } from "./presets.js" */

const RING_MS = 130;
const LONGEST_WAVE_MS = 6000;
/** A hidden tab gets no frames, and must not leap ahead when it comes back. */
const LONGEST_FRAME_MS = 250;
const COMPARE_AFTER_MS = 250;
/** A notice about another tab arrives with the click that returns here, whose stroke must not clear it. */
const NOTICE_MS = 5000;

export class Lab {
  /** @type {"wall" | "mud" | "erase" | "goal"} */
  tool = "wall";
  /** @type {"mud2" | "mud" | "mud5" | "mud9"} what the Mud tool paints */
  mud = "mud";
  /** @type {"layers" | "map" | undefined} */
  tray;
  /** @type {Layers} */
  layers = { shade: true, numbers: false, arrows: true, crowd: true, figures: true };
  playing = !prefersReducedMotion();
  recipe = OPENING;
  /** @type {Message | undefined} */
  warning;
  /** @type {Tally | undefined} A*'s work so far */
  tally;
  comparing = false;

  /** How far the wave has come. Once it has covered the map it stays whole, whatever is drawn. */
  #wave = Infinity;
  /** @type {Choice | undefined} */
  #chosen;
  /** @type {Scenarios | undefined} */
  #scenarios;
  #seed = OPENING_SEED;
  /** @type {string | undefined} the key of the storage trouble that the player has dismissed */
  #dismissed;
  #noticeUntil = 0;
  #lastFrame = 0;
  #comparison = new AbortController();
  #host;

  /**
   * @param {Host} host
   * @param {string} [id] of the map to open
   */
  constructor(host, id) {
    this.#host = host;
    this.openMap = new OpenMap(id, host.signal, {
      changed: (change) => this.#changed(change),
      failed: (error, name) => this.#fail(error, name),
      told: (warning) => {
        this.#noticeUntil = performance.now() + NOTICE_MS;
        this.set({ warning });
      },
      idle: () => this.#compare(),
      update: host.update,
    });
    this.client = this.openMap.client;
    this.crowdView = new CrowdView(this.client, (error) => {
      this.playing = false;
      this.#fail(error);
    });
    this.viewport = new Viewport(this, host.signal);
    host.signal.addEventListener("abort", () => this.#comparison.abort());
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

  /** @param {Partial<Pick<Lab, "tool" | "mud" | "tray" | "layers" | "playing" | "warning">>} choices */
  set(choices) {
    Object.assign(this, choices);
    this.#lastFrame = performance.now();
    this.update();
  }

  /** Return what to show in the lesson's place: a warning, or else why the map is not stored. */
  get message() {
    const { trouble } = this.openMap;
    if (!trouble) this.#dismissed = undefined;
    return this.warning ?? (trouble?.key === this.#dismissed ? undefined : trouble);
  }

  dismiss() {
    if (!this.warning) this.#dismissed = this.openMap.trouble?.key;
    this.set({ warning: undefined });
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
    this.#wave = wave < (this.shown?.map.last ?? 0) ? Math.max(0, wave) : Infinity;
    this.set({ playing });
  }

  /** @param {number} rings a step on from the whole wave begins it again */
  step(rings) {
    const again = rings > 0 && this.#wave === Infinity;
    this.seek(again ? 0 : (this.shown?.wave ?? 0) + rings);
  }

  /** Move on by the time since the last frame, and say whether anything is moving. */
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
    this.recipe = withinStops({ ...this.recipe, ...changes });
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
    // The map on show may be behind a choice that is still on its way.
    this.#chosen = { ...((this.openMap.jobs.isBusy && this.#chosen) || setup), ...changes };
    this.#change({ name: "choose", choice: this.#chosen });
  }

  /** @param {string} example */
  showExample(example) {
    this.#change({ name: "example", example });
  }

  /** Those of the last `.scen` file, while the map that it was opened on is on show. */
  get scenarios() {
    return this.#scenarios?.key === this.openMap.key ? this.#scenarios : undefined;
  }

  /** @param {number} number from 1 */
  takeScenario(number) {
    if (!this.scenarios || Number.isNaN(number)) return;
    this.#change({ name: "take_scenario", scenario: this.scenarios.choose(number) });
  }

  undo() {
    if (this.openMap.undoSteps.isEmpty && !this.openMap.jobs.isBusy) return;
    this.openMap.undo();
    this.#changing();
  }

  /**
   * Begin to draw, or to drag a goal or the start.
   * @param {number} cell
   * @param {number | "start" | undefined} held what is under the finger: a goal by its number
   * @returns {(cell: number) => void} carries the stroke on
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

  /** @param {Promise<Upload[]>} uploads a map, its scenarios, or both */
  async open(uploads) {
    const files = await uploads.catch((error) => {
      this.#fail(error);
      return [];
    });
    if (this.#host.signal.aborted) return;
    const isScenarios = (/** @type {Upload} */ { name }) => /\.scen(\.txt)?$/i.test(name);
    const [map, scenarios] = [files.find((each) => !isScenarios(each)), files.find(isScenarios)];
    const readScenarios = () =>
      scenarios &&
      this.openMap.jobs.run(() => this.#readScenarios(scenarios.content), scenarios.name);
    if (map) this.openMap.openFile(map, readScenarios);
    else readScenarios();
    if (files.length) this.#changing();
  }

  /** @param {Uint8Array} file */
  async #readScenarios(file) {
    const list = await this.client.withMap(() => engine.call("flow.scenarios", { file }));
    [this.#scenarios, this.tray] = [new Scenarios(list, this.openMap.key), undefined];
    // The picker comes with the first search, so one that starts or ends on a wall is passed over.
    const { costs } = this.client.map ?? {};
    this.takeScenario(list.find(({ start, goal }) => costs?.[start] && costs[goal])?.number ?? 1);
  }

  async save() {
    const text = await this.client
      .withMap(() => engine.run("flow.write", {}, NEVER_CANCELLED))
      .catch((error) => this.#fail(error));
    const name = this.openMap.about.name.replace(/\.(map|txt)$/i, "");
    if (text) download(`${name || "masume"}.map`, text);
  }

  shareMap() {
    const { map, walkers } = this.client;
    if (!map) return;
    const values = { data: dataOf(map), about: this.openMap.about, walkers };
    const file = { about: "flow.lab.send_file", save: () => this.save() };
    const content = engine.call("flow.link_to_map", values).then((link) => linkContent(link, file));
    share(content).catch((error) => this.#fail(error));
  }

  /** @param {Change} change */
  #change(change) {
    this.openMap.change(change);
    this.#changing("trail" in change && performance.now() < this.#noticeUntil);
  }

  #changing(keepsNotice = false) {
    this.#comparison.abort();
    this.set(keepsNotice ? {} : { warning: undefined });
  }

  /** @param {import("./open-map.js").Cause} cause */
  #changed(cause) {
    const { name, joins } = cause;
    const { viewport } = this;
    const { map } = this.client;
    if (!map) return;
    const { width, height, goals } = map;
    this.crowdView.crowd = map.crowd;
    this.#comparison.abort();
    this.tally = undefined;
    const isResized = viewport.camera.map.width !== width || viewport.camera.map.height !== height;
    if (isResized) {
      Object.assign(viewport.camera, { map: { width, height }, zoom: 1 });
      viewport.cursor = goals[0];
    }
    if (cause.name === "make") {
      if (cause.recipe.layout !== "scatter")
        this.recipe = { ...this.recipe, walls: wallShare(map) };
    } else if (!("trail" in cause) && !["resize_crowd", "choose"].includes(name)) {
      const [{ layout }, { walkers }] = [this.openMap.about, this.client];
      this.recipe = { layout, side: width, walls: wallShare(map), walkers };
    }
    const isNew = ["make", "load", "example"].includes(name);
    const { scenarios } = this;
    if (scenarios && !this.openMap.about.own) this.#scenarios = undefined;
    else if (scenarios && name !== "take_scenario") {
      scenarios.current = scenarios.shownOn(map) ?? scenarios.current;
    }
    if (isNew || name === "choose") this.#wave = this.playing && !joins ? 0 : Infinity;
    if (viewport.byKeyboard) viewport.speak(true);
    this.update();
  }

  async #compare() {
    // If nothing has changed, the last count is still right.
    if (this.tally && !this.#comparison.signal.aborted) return this.update();
    this.#comparison.abort();
    if (this.#host.signal.aborted || !this.client.map) return;
    if (this.client.map.traces.length) return this.update();
    this.#comparison = new AbortController();
    const { signal } = this.#comparison;
    this.comparing = true;
    this.update();
    await sleep(COMPARE_AFTER_MS);
    let shown = 0;
    /** @param {Tally} tally */
    const onProgress = (tally) => {
      if (signal.aborted || performance.now() - shown < 100) return;
      shown = performance.now();
      this.tally = tally;
      this.#host.update();
    };
    try {
      signal.throwIfAborted();
      this.tally = await this.client.withMap(() =>
        engine.run("flow.compare", {}, { signal, onProgress }),
      );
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
    // An error is no notice: the next change clears it at once.
    this.#noticeUntil = 0;
    const cause = explain(error);
    this.set({ warning: file ? { key: "flow.lab.refused", file, cause } : cause });
  }
}
