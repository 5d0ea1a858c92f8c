// This module defines an element that shows the harbour town. For an ending, lanterns rise from the
// town, and then the picture is still.
import { html } from "lit-html";
import { prefersReducedMotion } from "./board.js";
import { Layer } from "./layer.js";
import { at, easeOut, glow, phase } from "./paint.js";
import { sparks } from "./scenery/effects.js";
import { drawHarbour, frameHarbour } from "./scenery/harbour.js";
import { chance, shape } from "./shapes.js";
import { Surface } from "./surface.js";

/** @import { Pen } from "./paint.js" */
/** @import { Bounds } from "./scenery/harbour.js" */
/** @typedef {Parameters<typeof drawHarbour>[2] & {lanterns?: number, fireworks?: boolean}} Subject */

const RISE_MS = 3600;
const MOST_LANTERNS = 48;
const FIREWORKS = ["#ffd27a", "#ff9ec4", "#8fe3ff", "#c9a4ff"];

/** @type {(pen: Pen, bounds: Bounds, count: number, age: number) => void} */
function lanterns(pen, { width, above }, count, age) {
  const shown = Math.min(count, MOST_LANTERNS);
  for (let nth = 0; nth < shown; nth++) {
    const risen = easeOut(phase(age, RISE_MS * 0.7, RISE_MS * 0.3 * chance(nth, 1)));
    const high = above * (0.3 + 0.45 * chance(nth, 2));
    const x =
      width * (0.05 + (0.9 * (nth + chance(nth, 3))) / shown) + 0.1 * Math.sin(3 * risen + nth);
    at(pen, [x, -high * risen], () => {
      const size = 0.6 + 0.6 * chance(nth, 4);
      pen.scale(size, size);
      pen.globalAlpha = Math.min(1, 6 * risen);
      glow(pen, "#ffa040", 0.3, 0.6);
      shape(pen, "M-.05 .08L-.075-.04Q0-.13 .075-.04L.05 .08Z", "#ffdc96");
    });
  }
}

/** @type {(pen: Pen, bounds: Bounds, age: number) => void} */
function fireworks(pen, { width, above }, age) {
  for (let nth = 0; nth < 8; nth++) {
    const share = phase(age, 1300, (nth * (RISE_MS - 1300)) / 7);
    const [x, y] = [width * (0.15 + 0.7 * ((nth * 0.62) % 1)), -above * (0.5 + 0.3 * chance(nth))];
    sparks(pen, [x, y], FIREWORKS[nth % FIREWORKS.length], share, 1.1, 26);
  }
}

class HarbourPicture extends HTMLElement {
  /** @type {Subject | undefined} */
  #subject;
  #town = new Layer();
  #shownAt = 0;
  #surface = new Surface((pen, width, height) => {
    if (!this.#subject) return false;
    const subject = this.#subject;
    const waterline = Number(getComputedStyle(this).getPropertyValue("--waterline"));
    const bounds = frameHarbour(pen, width, height, waterline);
    if (subject.lanterns === undefined) {
      drawHarbour(pen, bounds, subject);
      return false;
    }
    const age = prefersReducedMotion() ? RISE_MS : performance.now() - this.#shownAt;
    this.#town.draw(pen, [subject.lit, waterline], (own) => drawHarbour(own, bounds, subject));
    lanterns(pen, bounds, subject.lanterns, age);
    if (subject.fireworks) fireworks(pen, bounds, age);
    return age < RISE_MS;
  });

  get subject() {
    return this.#subject;
  }

  set subject(subject) {
    const old = this.#subject;
    this.#subject = subject;
    if (old && (old.lit !== subject?.lit || old.lanterns !== subject.lanterns))
      this.#surface.invalidate();
  }

  connectedCallback() {
    this.#shownAt = performance.now();
    this.append(this.#surface.canvas);
    this.#surface.connect();
  }

  disconnectedCallback() {
    this.#surface.disconnect();
  }
}

customElements.define("harbour-picture", HarbourPicture);

/** @param {Subject} subject */
export const harbour = (subject) => html`<harbour-picture .subject=${subject}></harbour-picture>`;
