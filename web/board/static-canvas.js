// This module defines the base class of elements that hold one still picture, which is drawn
// whenever the element's size changes.
import { views } from "masume:views";
import { weatherOf } from "./scenery/weather.js";
import { Surface } from "./surface.js";

/** Pictures that are out of view wait this long, so that those in view reach the screen first. */
const FIRST_PAUSE_MS = 120;

/**
 * This holds the drawing callback of each picture that is out of view and not yet drawn.
 * @type {Map<Element, () => void>}
 */
const waiting = new Map();
let timer = 0;

/** @param {Element} element */
function distanceFromView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

/**
 * Draw the waiting picture that is nearest to the viewport, and schedule the next. Each has a task
 * of its own, so that a tap or a scroll can be handled in between.
 */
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
    // Three canvas pixels per CSS pixel would double the time that a list takes to open.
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
 * Draw a scene with all the layers of a game's view, without caching any of them.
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
