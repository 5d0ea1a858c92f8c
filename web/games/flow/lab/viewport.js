// The lab's canvas, and the drawing on it by pointer and by keyboard.

import { Layer } from "../../../board/layer.js";
import { at, centre, circle, glow, INK, STEPS, stroke, tiles } from "../../../board/paint.js";
import { Surface } from "../../../board/surface.js";
import { announce } from "../../../ui/announce.js";
import { Camera } from "./camera.js";
import { drawLand } from "./draw-map.js";
import { listenToPointers } from "./gestures.js";
import { keyOf } from "./keys.js";

/** @import { Pen, Point } from "../../../board/paint.js" */
/** @import { Lab } from "./lab.js" */

/** How near a goal a press takes hold of it, in CSS pixels, however small the cells. */
const REACH = 14;
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export class Viewport {
  element = document.createElement("div");
  camera = new Camera();
  /** The keyboard's cell. */
  cursor = 0;

  #lab;
  #surface = new Surface((pen, width, height) => this.#paint(pen, width, height));
  /** The land changes far less often than the crowd, so it is kept as a picture. */
  #land = new Layer();
  /** @type {((cell: number) => void) | undefined} carries on the stroke under way */
  #extend;
  /** @type {Point} where a stroke that began beside the map was last seen */
  #beside = [0, 0];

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
      begin: (point) => this.#begin(camera.place(point), Math.max(0.5, REACH / camera.unit)),
      drag: (point) => this.#drag(camera.place(point)),
      move(from, to, scale) {
        camera.move(from, to, scale);
        lab.update();
      },
    });
    element.addEventListener("keydown", (event) => this.#onKey(event));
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
    const { map } = this.#lab.client;
    if (!map) return;
    const { cursor } = this;
    const [cost, distance] = [map.costs[cursor], map.distance[cursor]];
    const ground = cost > 1 ? "mud" : cost ? "floor" : "wall";
    const what = { key: distance === 0 ? "flow.lab.tile.goal" : `flow.tile.${ground}` };
    const [x, y] = centre(map, cursor).map(Math.floor);
    const unreached = cost && distance < 0 ? "flow.lab.cell_cut_off" : "flow.lab.cell";
    const said = { key: distance > 0 ? "flow.lab.cell_at" : unreached, x, y, what, distance };
    announce(changed && map.obstacle ? [said, map.obstacle] : [said]);
  }

  /**
   * @param {Point} place
   * @param {number} reach in cells
   */
  #begin([x, y], reach) {
    const { map } = this.#lab.client;
    this.#extend = undefined;
    this.#beside = [x, y];
    if (!map || !this.camera.holds([x, y])) return;
    const gaps = map.goals.map((goal) => {
      const [u, v] = centre(map, goal);
      return Math.max(Math.abs(x - u), Math.abs(y - v));
    });
    const nearest = Math.min(...gaps);
    const goal = nearest < reach ? gaps.indexOf(nearest) : undefined;
    this.#extend = this.#lab.stroke(this.camera.cell([x, y]), goal);
  }

  /**
   * A stroke that began beside the map draws from the edge at which it came in.
   * @param {Point} place
   */
  #drag(place) {
    const { camera } = this;
    if (!this.#extend && camera.holds(place)) {
      this.#begin(centre(camera.map, camera.cell(this.#beside)), 0);
    }
    this.#beside = place;
    this.#extend?.(camera.cell(place));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [key, shiftKey] = [keyOf(event), event.shiftKey];
    const { camera } = this;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = centre(camera.map, this.cursor);
    const heading = ARROWS.indexOf(key);
    const zoom = ZOOMS[key];
    if (heading >= 0) {
      if (!shiftKey) this.#extend = undefined;
      else if (!this.#extend) this.#begin(here, 0.5);
      this.cursor = camera.cell([here[0] + STEPS[heading][0], here[1] + STEPS[heading][1]]);
      this.#extend?.(this.cursor);
      this.speak();
    } else if (key === "Enter" || key === " ") this.#begin(here, 0.5);
    else if (zoom) camera.move([0, 0], [0, 0], zoom);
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
    camera.frame = { width: width / devicePixelRatio, height: height / devicePixelRatio };
    const { unit, origin } = camera;
    const toCells = new DOMMatrix()
      .scale(devicePixelRatio)
      .translate(...origin)
      .scale(unit);

    pen.setTransform(toCells);
    const shows = [shown.map, shown.wave, shown.layers, unit, ...origin];
    this.#land.draw(pen, shows, (own) => drawLand(own, camera, shown));
    if (shown.layers.crowd) lab.crowdView.draw(pen, camera, shown);
    const size = Math.max(1, 17 / unit);
    for (const goal of shown.map.goals) {
      at(pen, centre(shown.map, goal), () => {
        glow(pen, "#cfe6ff", 2 * size, 0.45);
        circle(pen, 0.33 * size);
        stroke(pen, `${INK}80`, 0.24 * size);
        stroke(pen, "#ffffff", 0.14 * size);
      });
    }
    if (this.byKeyboard) {
      tiles(pen, shown.map, [this.cursor]);
      stroke(pen, INK, 5 / unit);
      stroke(pen, "#ffffff", 2.5 / unit);
    }
    return moving;
  }
}
