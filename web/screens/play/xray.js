// The stepper and scrubber that every game's X-ray shares.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { announce } from "../../announce.js";
import { wantsStillness } from "../../board/board.js";
import { say, t } from "../../locales/words.js";
import { iconButton } from "../parts.js";

/** @import { XrayStep } from "../../types" */

const STEP_MS = 900;

export class Xray {
  /** @type {{steps: XrayStep[], index: number} | undefined} */
  shown;

  #session;
  #update;
  #timer = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} update
   */
  constructor(session, update) {
    this.#session = session;
    this.#update = update;
  }

  get sentence() {
    return this.shown?.steps[this.shown.index].say;
  }

  async toggle() {
    if (this.shown) this.close();
    else {
      this.shown = { steps: await this.#session.ask("xray"), index: 0 };
      announce([this.shown.steps[0].say]);
      if (!wantsStillness()) this.#play();
    }
    this.#update();
  }

  close() {
    this.#pause();
    this.shown = undefined;
  }

  /** After a move, show the new position's work in full, ready to be scrubbed back. */
  async refresh() {
    if (!this.shown) return;
    this.#pause();
    // Until the answer comes, the old steps must not be drawn over the new board.
    this.shown = { steps: this.shown.steps.slice(0, 1), index: 0 };
    const steps = await this.#session.ask("xray");
    if (this.shown) this.shown = { steps, index: steps.length - 1 };
    this.#update();
  }

  /** @param {number} by */
  step(by) {
    if (!this.shown) return;
    this.#seek(this.shown.index + by);
    announce([this.shown.steps[this.shown.index].say]);
  }

  stepper() {
    if (!this.shown) return undefined;
    const { steps, index } = this.shown;
    const playing = this.#timer !== 0;
    const playOrPause = () => {
      if (playing) this.#pause();
      else this.#play();
      this.#update();
    };
    /** @param {Event} event */
    const scrub = ({ target }) =>
      this.#seek(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    return html`<div class="stepper">
      ${iconButton(playing ? "pause" : "play", t(playing ? "xray.pause" : "xray.play"), playOrPause)}
      ${iconButton("back", t("xray.previous"), () => this.step(-1))}
      <input
        type="range"
        max=${steps.length - 1}
        .value=${live(String(index))}
        aria-label=${t("xray.step")}
        aria-valuetext=${say(steps[index].say)}
        @input=${scrub}
      />
      ${iconButton("forward", t("xray.next"), () => this.step(1))}
      <span class="count" aria-hidden="true">${index} / ${steps.length - 1}</span>
    </div>`;
  }

  /** @param {number} index */
  #seek(index) {
    if (!this.shown) return;
    const { steps } = this.shown;
    this.#pause();
    this.shown = { steps, index: Math.max(0, Math.min(index, steps.length - 1)) };
    this.#update();
  }

  #play() {
    if (!this.shown) return;
    const last = this.shown.steps.length - 1;
    if (this.shown.index === last) this.#seek(0);
    this.#timer = window.setTimeout(() => {
      const index = (this.shown?.index ?? 0) + 1;
      this.#seek(index);
      if (index < last) this.#play();
      this.#update();
    }, STEP_MS);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
