// This module shows a board that is being played. It draws a game's view on a canvas, animates each
// move, and lays an accessible grid of cells on top.
import { Cells } from "./cells.js";
import { IdleMotion } from "./idle-motion.js";
import { listen } from "./input.js";
import { Layer } from "./layer.js";
import { extent } from "./layout.js";
import { coordinates, phase, spotlight } from "./paint.js";
import { weatherOf } from "./scenery/weather.js";
import { Surface } from "./surface.js";
import { drawTags } from "./tags.js";

/** @import { Frame, Message, Scene, View } from "../types" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersReducedMotion = () => reducedMotion.matches;

const SELECTING_MS = 260;
// This matches text that names a cell, a run of cells such as "f5d6", a row or a column.
const PLACE = /\b([a-z]\d{1,2})+\b|\b(row \d+|column [a-z])\b|\d ?行|\b[a-z] ?列/i;

/** @typedef {Omit<Frame, "change" | "weather"> & {highlighted?: number[], isOwnHighlight?: boolean, pending?: number[], named?: boolean}} Shown */

export class Board {
  element = document.createElement("div");
  cells;
  #view;
  #weather;
  #ground = new Layer(true);
  #still = new Layer(true);
  /** @type {Shown} */
  #shown;
  /** @type {{before: Scene, events: Message[], began: number} | undefined} */
  #change;
  #selectedAt = Number.NEGATIVE_INFINITY;
  #idle = new IdleMotion();
  #surface = new Surface((pen, width, height) => this.#paint(pen, width, height));

  /**
   * @param {View} view
   * @param {Scene} scene
   * @param {import("./input.js").Gestures} gestures
   * @param {AbortSignal} signal
   */
  constructor(view, scene, gestures, signal, chapter = 0) {
    this.#weather = weatherOf(view, chapter);
    this.#view = view;
    this.#shown = { scene };
    this.cells = new Cells(scene);
    this.element.className = "board";
    this.element.append(this.#surface.canvas, this.cells.element);
    listen(this.cells.element, gestures);
    this.#surface.connect();
    signal.addEventListener("abort", () => this.#surface.disconnect());
  }

  /**
   * Show a scene with its preview and highlights. Call this after the rest of the screen is
   * rendered, because the board shows coordinates whenever any text on the screen names a cell.
   * @param {Shown} wanted
   */
  show(wanted) {
    const old = this.#shown;
    // biome-ignore lint/performance/useDomNodeTextContent: a closed sheet is not on the screen
    const named = wanted.named || PLACE.test(this.element.closest("main")?.innerText ?? "");
    const shown = { ...wanted, named };
    this.#shown = shown;
    const { input, highlighted = [], pending = [] } = shown;
    this.cells.marks = { held: input?.held ?? [], highlighted, pending };
    const selected = shown.input?.held[0];
    if (selected && selected !== old.input?.held[0] && !prefersReducedMotion())
      this.#selectedAt = performance.now();
    const same =
      shown.won === old.won &&
      String(shown.input?.targets) === String(old.input?.targets) &&
      shown.switches === old.switches &&
      shown.scene === old.scene &&
      shown.preview === old.preview &&
      shown.input?.held === old.input?.held &&
      shown.highlighted === old.highlighted &&
      shown.named === old.named &&
      shown.xray?.steps === old.xray?.steps &&
      shown.xray?.index === old.xray?.index;
    if (same) return;
    this.#still.forget();
    this.#idle.wake();
    this.#surface.invalidate();
  }

  /**
   * Animate the change from the scene now shown to the next one that `show` is given. This replaces
   * any animation under way.
   * @param {Message[]} events
   */
  animate(events) {
    if (prefersReducedMotion()) return;
    this.#change = { before: this.#shown.scene, events, began: performance.now() };
  }

  /** Return how many milliseconds of the last move's animation are still to play. */
  get motionLeft() {
    const last = this.#change;
    return last ? last.began + this.#view.motion(last.events) - performance.now() : 0;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} width
   * @param {number} height
   */
  #paint(pen, width, height) {
    const { scene, highlighted, xray, named } = this.#shown;
    const last = this.#change;
    const age = last ? performance.now() - last.began : 0;
    const change = last && age < this.#view.motion(last.events) ? { ...last, age } : undefined;
    const selecting = phase(performance.now() - this.#selectedAt, SELECTING_MS);
    const [across, down] = extent(scene);
    pen.scale(width / across, height / down);
    const alive = Boolean(this.#view.alive?.(scene)) && !prefersReducedMotion();
    const clock = alive ? this.#idle.tick() : undefined;
    const frame = { ...this.#shown, weather: this.#weather, change, clock, selecting };
    this.#still.draw(pen, [change && last], (own) => this.#paintStill(own, frame));
    this.#view.draw(pen, frame);
    const isCovered = xray && this.#view.hidesCells?.(xray.steps[xray.index].marks);
    const hasCoordinates = !isCovered && Boolean(highlighted?.length || xray || named);
    if (!(xray || this.#shown.preview)) drawTags(pen, scene, hasCoordinates);
    if (highlighted?.length && !this.#shown.isOwnHighlight) spotlight(pen, scene, highlighted);
    if (hasCoordinates) coordinates(pen, scene);
    return change !== undefined || (alive && !this.#idle.resting) || selecting < 1;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Frame} frame
   */
  #paintStill(pen, frame) {
    const { ground } = this.#view;
    if (ground) this.#ground.draw(pen, [ground.key(frame.scene)], (own) => ground.draw(own, frame));
    this.#view.still?.(pen, frame);
  }
}
