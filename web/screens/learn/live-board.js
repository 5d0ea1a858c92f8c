// The interactive board in a lesson's text. Taps edit it, and a switch shows what a common mistake
// in the algorithm would do to the answer.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { LESSON_GAMES } from "../../generated/frame";
import { stressed, t } from "../../locales/words.js";
import { Queue } from "../../queue.js";
import { announce } from "../../ui/announce.js";
import { engineStatus, iconButton, notice } from "../../ui/parts.js";
import { scrubber } from "../../ui/scrubber.js";
import { lessonBoard } from "./drawing.js";

/** @import { Host, Message } from "../../types" */

/** This stands in for the game of a lesson that belongs to the Studio. */
export const STUDIO = "studio";

/** @param {string} lesson */
export const gameOf = (lesson) =>
  /** @type {Record<string, string[]>} */ (LESSON_GAMES)[lesson][0] ?? STUDIO;

/** The search's queue is first shown at this step, by which time the search has visibly spread. */
const FIRST_STEP = 4;

export class LiveBoard {
  /** @type {import("../../generated/frame").LiveBoard | undefined} */
  shown;

  #host;
  #lesson;
  #mistaken = false;
  /** @type {Message | undefined} */
  #failure;
  #changed;
  #queue = new Queue();
  #step = FIRST_STEP;

  /**
   * @param {Host} host
   * @param {string} lesson
   * @param {() => void} changed is called when the learner changes the board
   */
  constructor(host, lesson, changed) {
    this.#changed = changed;
    this.#host = host;
    this.#lesson = lesson;
    this.#change(null);
  }

  /** @param {number | null} tap */
  #change(tap, resets = false) {
    if (tap !== null || resets) this.#changed();
    this.#queue.run(async () => {
      const board = resets ? undefined : this.shown?.case;
      const asked = { lesson: this.#lesson, case: board ?? null, mistaken: this.#mistaken };
      try {
        this.shown = await engine.call("learn.live_board", { ...asked, tap });
        this.#failure = undefined;
        if (this.shown.difference) announce([this.shown.difference]);
      } catch (error) {
        this.#failure = explain(error);
      }
      this.#host.update();
    });
  }

  /**
   * Return the board's drawing with the search's queue at the chosen step highlighted, and a
   * template with the step slider and the queued cells as text.
   * @param {import("../../generated/frame").LiveBoard} shown
   */
  #withQueue({ drawing, queues }) {
    if (!queues.length) return { drawing };
    const last = queues.length - 1;
    const index = Math.min(this.#step, last);
    const reached = new Set(queues.slice(0, index + 1).flat());
    const faint = queues.flat().filter((cell) => !reached.has(cell));
    const { width } = drawing.scene;
    const cells = queues[index].map(
      (cell) => `(${cell % width},\u00a0${Math.floor(cell / width)})`,
    );
    const text = cells.join(" ") || t("lesson.queue.empty");
    /** @param {number} step */
    const seek = (step) => {
      this.#step = step;
      this.#host.update();
    };
    return {
      drawing: { ...drawing, tinted: queues[index], faint },
      list: html`${scrubber({ index, last, text, seek })}
        <p class="queue">${t("lesson.queue")} <code>${text}</code></p>`,
    };
  }

  /**
   * Return the template of the board and its mistake switch. `mistake` is a line of the solution
   * and the wrong line that replaces it.
   * @param {[string, string] | undefined} mistake
   */
  render(mistake) {
    const { shown } = this;
    if (!shown) return html`<div class="live">${notice(this.#failure)} ${engineStatus()}</div>`;
    const { tappable, difference, isExample } = shown;
    const { drawing, list } = this.#withQueue(shown);
    const reset = () => this.#change(null, true);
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
      <p class="aside">${t("lesson.tap")} ${iconButton("restart", t("lesson.reset"), reset, !isExample)}</p>
      ${list} ${notice(this.#failure)}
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
