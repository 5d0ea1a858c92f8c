// An element that holds one still picture, and draws it whenever its size changes.
import { views } from "masume:views";
import { weatherOf } from "./scenery/weather.js";
import { Surface } from "./surface.js";

/** Long enough for the pictures that are in view to reach the screen first. */
const FIRST_PAUSE_MS = 120;

/** @type {Map<Element, () => void>} those that are out of view, and have yet to be drawn */
const waiting = new Map();
let timer = 0;

/** @param {Element} element */
function distanceFromView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

/** One a task, so that a tap or a scroll comes between. */
function drawNearest() {
  const distances = [...waiting.keys()].map(distanceFromView);
  const nearest = [...waiting.keys()][distances.indexOf(Math.min(...distances))];
  waiting.get(nearest)?.();
  waiting.delete(nearest);
  if (waiting.size) timer = window.setTimeout(drawNearest);
}

export class StaticCanvas extends HTMLElement {
  surface = new Surface(
    (pen, width, height) => {
      this.paint(pen, width, height);
      return false;
    },
    (draw) => {
      if (!distanceFromView(this)) return draw();
      waiting.set(this, draw);
      clearTimeout(timer);
      timer = window.setTimeout(drawNearest, FIRST_PAUSE_MS);
    },
  );

  /** @type {(pen: CanvasRenderingContext2D, width: number, height: number) => void} */
  paint = () => {};

  connectedCallback() {
    // A third pixel would double the time that a list takes to open.
    this.surface.finest = 2;
    this.append(this.surface.canvas);
    this.surface.connect();
  }

  disconnectedCallback() {
    waiting.delete(this);
    this.surface.disconnect();
  }
}

/**
 * Every layer of a game's view, with none kept.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} game
 * @param {import("../types").Scene} scene
 */
export function drawScene(pen, game, scene, chapter = 0) {
  const view = views[game];
  const frame = { scene, weather: weatherOf(view, chapter) };
  view.ground?.draw(pen, frame);
  view.still?.(pen, frame);
  view.draw(pen, frame);
}
