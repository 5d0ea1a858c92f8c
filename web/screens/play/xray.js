// The X-ray shows a game's algorithm at work on the position. This loads and plays its steps.

import { prefersReducedMotion } from "../../board/board.js";
import { say, t } from "../../locales/words.js";
import { sleep } from "../../sleep.js";
import { announce } from "../../ui/announce.js";
import { iconButton } from "../../ui/parts.js";
import { scrubber } from "../../ui/scrubber.js";

/** @import { XrayStep } from "../../types" */

const STEP_MS = 900;
const LOOK_MS = 1600;

export class Xray {
  on = false;
  /**
   * The X-ray's steps and the current one's index. Undefined while it is off or computing.
   * @type {{steps: XrayStep[], index: number} | undefined}
   */
  shown;

  #update;
  #fail;
  #request;
  #search = new AbortController();
  #loaded = Promise.resolve();
  #timer = 0;

  /**
   * @param {() => void} update
   * @param {(error: unknown) => void} fail
   * @param {(signal: AbortSignal) => Promise<XrayStep[]>} request
   */
  constructor(update, fail, request) {
    this.#update = update;
    this.#fail = fail;
    this.#request = request;
  }

  get sentence() {
    return this.shown?.steps[this.shown.index].say;
  }

  toggle() {
    if (this.on) this.close();
    else this.#loaded = this.#load(true);
    this.#update();
  }

  close() {
    this.#pause();
    this.#search.abort();
    this.on = false;
    this.shown = undefined;
  }

  /** If the X-ray is on, recompute it for a new position and show its last step. */
  refresh() {
    if (this.on) this.#loaded = this.#load(false);
  }

  /** If the X-ray is on, recompute it and play it from its first step, as after a new selection. */
  replay() {
    if (this.on) this.#loaded = this.#load(true);
  }

  /** If the X-ray is on, wait until it has loaded and the player has had a moment to look at it. */
  async seen() {
    await this.#loaded;
    if (this.on) await sleep(LOOK_MS);
  }

  /** @param {number} by */
  step(by) {
    if (this.shown) this.#goTo(this.shown.index + by, true);
  }

  stepper() {
    if (!this.on) return undefined;
    const playing = this.#timer !== 0;
    const playOrPause = () => {
      if (playing) this.#pause();
      else this.#play();
      this.#update();
    };
    const name = playing ? "pause" : "play";
    return scrubber({
      index: this.shown?.index ?? 0,
      last: this.shown ? this.shown.steps.length - 1 : 0,
      text: say(this.sentence ?? { key: "hint.searching" }),
      seek: (index, stepped) => this.#goTo(index, stepped),
      lead: iconButton(name, t(`xray.${name}`), playOrPause),
    });
  }

  /** @param {boolean} fromTheStart */
  async #load(fromTheStart) {
    this.close();
    this.on = true;
    this.#search = new AbortController();
    const { signal } = this.#search;
    try {
      const steps = await this.#request(signal);
      if (signal.aborted) return;
      this.shown = { steps, index: 0 };
      this.#goTo(fromTheStart ? 0 : steps.length - 1, fromTheStart);
      if (fromTheStart && !prefersReducedMotion()) this.#play();
    } catch (error) {
      if (signal.aborted) return;
      this.close();
      this.#fail(error);
    }
    this.#update();
  }

  /**
   * @param {number} wanted
   * @param {boolean} aloud
   */
  #goTo(wanted, aloud) {
    if (!this.shown) return;
    const { steps } = this.shown;
    const index = Math.max(0, Math.min(wanted, steps.length - 1));
    this.#pause();
    this.shown = { steps, index };
    if (aloud) announce([steps[index].say]);
    this.#update();
  }

  #play() {
    if (!this.shown) return;
    const last = this.shown.steps.length - 1;
    if (this.shown.index === last) this.#goTo(0, false);
    this.#timer = window.setTimeout(() => {
      const index = (this.shown?.index ?? 0) + 1;
      this.#goTo(index, false);
      if (index < last) this.#play();
      this.#update();
    }, STEP_MS);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
