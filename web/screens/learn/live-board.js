// The board of a lesson's text. Taps change it, and a switch puts the classic mistake in the code.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { LESSON_GAMES } from "../../generated/frame";
import { stressed, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { engineStatus, notice } from "../../ui/parts.js";
import { lessonBoard } from "./drawing.js";

/** @import { Host, Message } from "../../types" */

/** @param {string} lesson */
export const gameOf = (lesson) => /** @type {Record<string, string[]>} */ (LESSON_GAMES)[lesson][0];

export class LiveBoard {
  /** @type {import("../../generated/frame").LiveBoard | undefined} */
  shown;

  #host;
  #lesson;
  #mistaken = false;
  /** @type {Message | undefined} */
  #failure;
  #queue = Promise.resolve();

  /**
   * @param {Host} host
   * @param {string} lesson
   */
  constructor(host, lesson) {
    this.#host = host;
    this.#lesson = lesson;
    this.#change(null);
  }

  /** @param {number | null} tap */
  #change(tap) {
    this.#queue = this.#queue.then(async () => {
      const asked = {
        lesson: this.#lesson,
        case: this.shown?.case ?? null,
        mistaken: this.#mistaken,
      };
      try {
        this.shown = await engine.call("learn.live_board", { ...asked, tap });
        if (this.shown.difference) announce([this.shown.difference]);
      } catch (error) {
        this.#failure = explain(error);
      }
      this.#host.update();
    });
  }

  /** @param {[string, string] | undefined} mistake a line of the solution, and what replaces it */
  render(mistake) {
    const { shown } = this;
    if (!shown) return html`<div class="live">${notice(this.#failure)} ${engineStatus()}</div>`;
    const { drawing, tappable, difference } = shown;
    const toggle = () => {
      this.#mistaken = !this.#mistaken;
      this.#change(null);
    };
    const outcome = () => html`<p>
        ${difference ? [stressed(difference), " ", t(`lesson.${this.#lesson}.why`)] : t("lesson.harmless")}
      </p>
      <pre><del>- ${mistake?.[0]}</del><ins>+ ${mistake?.[1]}</ins></pre>`;
    return html`<div class="live">
      ${lessonBoard(gameOf(this.#lesson), drawing, { tappable, tap: (cell) => this.#change(cell) })}
      <p class="aside">${t("lesson.tap")}</p>
    </div>
    <div class="live switch">
      <label class="mistake">
        <span><small>${t("lesson.mistake")}</small> ${t(`lesson.${this.#lesson}.mistake`)}</span>
        <input type="checkbox" role="switch" .checked=${this.#mistaken} @change=${toggle} />
      </label>
      ${this.#mistaken ? outcome() : nothing}
    </div>`;
  }
}
