// The lab's canvas: it paints the map, and turns pointer and keyboard input into strokes.

import { activates, keyName } from "../../../board/keyboard.js";
import { Layer } from "../../../board/layer.js";
import {
  at,
  centre,
  centredText,
  circle,
  fill,
  glow,
  INK,
  STEPS,
  stroke,
  tiles,
} from "../../../board/paint.js";
import { Surface } from "../../../board/surface.js";
import { engine } from "../../../engine/client.js";
import { t } from "../../../locales/words.js";
import { announce } from "../../../ui/announce.js";
import { Camera } from "./camera.js";
import { drawField } from "./draw-map.js";
import { drawSearch } from "./draw-search.js";
import { listenToPointers } from "./gestures.js";
import { labelPane, panesOf } from "./panes.js";

/** @import { Pen, Point } from "../../../board/paint.js" */
/** @import { Lab } from "./lab.js" */

/** A press within this many CSS pixels of a goal grabs the goal, however small the cells are. */
const REACH = 14;
const ARROWS = ["arrowup", "arrowright", "arrowdown", "arrowleft"];
// With an IME on, a key is named by its position, and a Japanese keyboard has plus on Semicolon.
const ZOOM_IN = ["+", "=", "equal", "numpadadd", "semicolon"];
const ZOOM_OUT = ["-", "minus", "numpadsubtract"];
const ZOOM_STEP = 1.5;

/** @type {(point: Point, corner: Point) => Point} */
const within = ([x, y], [left, top]) => [x - left, y - top];

export class Viewport {
  element = document.createElement("div");
  camera = new Camera();
  /** The cell that the keyboard's cursor is on. */
  cursor = 0;

  #lab;
  #surface = new Surface((pen, width, height) => this.#paint(pen, width, height));
  /** The map changes far less often than the crowd, so its picture is cached. */
  #land = new Layer();
  /** @type {((cell: number) => void) | undefined} extends the pointer's stroke to a cell */
  #pointerStroke;
  /** @type {((cell: number) => void) | undefined} extends the keyboard's stroke, while Shift is held */
  #keyStroke;
  /** @type {Point} where a stroke that began beside the map was last seen */
  #beside = [0, 0];
  /** @type {Point[]} the corner of each pane. A race has two, which share the camera. */
  #panes = [[0, 0]];
  /** @type {Point} the corner of the pane in which the current stroke began */
  #pane = [0, 0];

  /**
   * @param {Lab} lab
   * @param {AbortSignal} signal
   */
  constructor(lab, signal) {
    const { element, camera } = this;
    this.#lab = lab;
    element.className = "lab-map";
    element.tabIndex = 0;
    element.setAttribute("role", "application");
    element.append(this.#surface.canvas);
    listenToPointers(element, {
      begin: (point) => {
        this.#pane = this.#paneAt(point);
        this.#beside = camera.place(within(point, this.#pane));
        this.#pointerStroke = this.#begin(this.#beside, Math.max(0.5, REACH / camera.unit));
      },
      drag: (point) => this.#drag(camera.place(within(point, this.#pane))),
      move: (from, to, scale) => {
        const pane = this.#paneAt(from);
        camera.move(within(from, pane), within(to, pane), scale);
        lab.update();
      },
    });
    element.addEventListener("keydown", (event) => this.#onKey(event));
    const endKeyStroke = () => {
      this.#keyStroke = undefined;
    };
    element.addEventListener("keyup", ({ shiftKey }) => shiftKey || endKeyStroke());
    element.addEventListener("blur", endKeyStroke);
    for (const name of ["focus", "blur"]) element.addEventListener(name, lab.update);
    this.#surface.connect();
    signal.addEventListener("abort", () => this.#surface.disconnect());
  }

  get byKeyboard() {
    return this.element.matches(":focus-visible");
  }

  invalidate() {
    this.#surface.invalidate();
  }

  /** Say what is under the keyboard's cursor, and after a change whether the goal is shut off. */
  speak(changed = false) {
    const { client, notices } = this.#lab;
    const describe = () => engine.call("flow.describe", { cell: this.cursor, changed });
    if (client.map) client.withMap(describe).then(announce, notices.fail);
  }

  /**
   * Begin a stroke, and return the callback that extends it, or undefined if it is off the map.
   * @param {Point} place
   * @param {number} reach how near, in cells, a goal or the start must be for the stroke to drag it
   */
  #begin([x, y], reach) {
    const { map } = this.#lab.client;
    if (!map || !this.camera.holds([x, y])) return undefined;
    const starts = map.traces.length ? [map.setup.start] : [];
    const gaps = [...map.goals, ...starts].map((cell) => {
      const [u, v] = centre(map, cell);
      return Math.max(Math.abs(x - u), Math.abs(y - v));
    });
    const nearest = Math.min(...gaps);
    const held = nearest < reach ? gaps.lastIndexOf(nearest) : undefined;
    const cell = this.camera.cell([x, y]);
    return this.#lab.stroke(cell, held === map.goals.length ? "start" : held);
  }

  /** @param {Point} point */
  #paneAt([x, y]) {
    return this.#panes.findLast(([left, top]) => x >= left && y >= top) ?? this.#panes[0];
  }

  /**
   * Extend the pointer's stroke. One that began beside the map draws from where it came in.
   * @param {Point} place
   */
  #drag(place) {
    const { camera } = this;
    if (camera.holds(place)) {
      this.#pointerStroke ??= this.#begin(centre(camera.map, camera.cell(this.#beside)), 0);
    }
    this.#beside = place;
    this.#pointerStroke?.(camera.cell(place));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = keyName(event);
    const { camera } = this;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = centre(camera.map, this.cursor);
    const heading = ARROWS.indexOf(key);
    if (heading >= 0) {
      this.#keyStroke = event.shiftKey ? (this.#keyStroke ?? this.#begin(here, 0.5)) : undefined;
      this.cursor = camera.cell([here[0] + STEPS[heading][0], here[1] + STEPS[heading][1]]);
      this.#keyStroke?.(this.cursor);
      this.speak();
    } else if (activates(event)) this.#begin(here, 0.5);
    else if (ZOOM_IN.includes(key)) camera.move([0, 0], [0, 0], ZOOM_STEP);
    else if (ZOOM_OUT.includes(key)) camera.move([0, 0], [0, 0], 1 / ZOOM_STEP);
    else return;
    event.preventDefault();
    camera.lookAt(centre(camera.map, this.cursor));
    this.#lab.update();
  }

  /**
   * @param {Pen} pen
   * @param {number} width
   * @param {number} height
   */
  #paint(pen, width, height) {
    const { camera } = this;
    const lab = this.#lab;
    const moving = lab.advance();
    const { shown } = lab;
    if (!shown) return false;
    const { map, wave, layers } = shown;
    const { traces } = map;
    const whole = { width: width / devicePixelRatio, height: height / devicePixelRatio };
    [camera.frame, this.#panes] = panesOf(whole, map, traces.length);
    const { unit, origin, frame } = camera;
    /** @type {(on: Pen, draw: (pane: number) => void) => void} */
    const inEachPane = (on, draw) => {
      this.#panes.forEach((corner, pane) => {
        on.save();
        on.setTransform(new DOMMatrix().scale(devicePixelRatio).translate(...corner));
        on.beginPath();
        on.rect(0, 0, frame.width, frame.height);
        if (traces.length) on.clip();
        on.transform(unit, 0, 0, unit, ...origin);
        draw(pane);
        on.restore();
      });
    };

    this.#land.draw(pen, [map, wave, layers, unit, ...origin], (own) =>
      inEachPane(own, (pane) =>
        traces.length
          ? drawSearch(own, camera, shown, traces[pane])
          : drawField(own, camera, shown),
      ),
    );
    inEachPane(pen, () => {
      if (layers.crowd && !traces.length) lab.crowdView.draw(pen, camera, shown);
      drawEnds(pen, map, Math.max(1, 17 / unit));
      if (!this.byKeyboard) return;
      tiles(pen, map, [this.cursor]);
      stroke(pen, INK, 5 / unit);
      stroke(pen, "#ffffff", 2.5 / unit);
    });
    pen.setTransform(new DOMMatrix().scale(devicePixelRatio));
    traces.forEach(({ method }, pane) => {
      const name = traces.length > 1 ? t(`flow.lab.method.${method}`) : undefined;
      labelPane(pen, this.#panes[pane], camera, name);
    });
    return moving;
  }
}

/** @type {(pen: Pen, map: import("./client.js").ShownMap, size: number) => void} */
function drawEnds(pen, map, size) {
  for (const goal of map.goals) {
    at(pen, centre(map, goal), () => {
      glow(pen, "#cfe6ff", 2 * size, 0.45);
      circle(pen, 0.33 * size);
      stroke(pen, `${INK}80`, 0.24 * size);
      stroke(pen, "#ffffff", 0.14 * size);
    });
  }
  if (!map.traces.length) return;
  at(pen, centre(map, map.setup.start), () => {
    circle(pen, 0.42 * size);
    stroke(pen, INK, 0.14 * size);
    fill(pen, "#ffc857");
    centredText(pen, "S", 0.58 * size, INK);
  });
}
