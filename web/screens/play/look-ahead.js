// The Look ahead feature lets the player step through the coming turns, starting from the current
// position or from the move that is being previewed.
import { say, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { scrubber } from "../../ui/scrubber.js";

/** @import { Moment, Scene } from "../../types" */

export class LookAhead {
  on = false;
  index = 0;

  /** @type {(Moment & {scene: Scene})[]} */
  #moments = [];
  /**
   * The scene and previewed move for which the coming turns were last requested.
   * @type {{scene: Scene, aimed?: string} | undefined}
   */
  #asked;
  #controller;
  #update;

  /**
   * @param {import("./controller.js").PlayController} controller
   * @param {() => void} update
   */
  constructor(controller, update) {
    this.#controller = controller;
    this.#update = update;
  }

  get moment() {
    return this.on ? this.#moments.at(this.index) : undefined;
  }

  close() {
    [this.on, this.#asked] = [false, undefined];
    this.forget();
  }

  /**
   * Discard the computed turns. Call when the position changes, so that stale ones are never drawn.
   */
  forget() {
    [this.index, this.#moments] = [0, []];
  }

  /**
   * Ask the engine for the coming turns again, if the position or the previewed move has changed.
   */
  async follow() {
    const { session, input } = this.#controller;
    const { scene } = session.position ?? {};
    const { aimed } = input;
    if (!(this.on && scene) || (scene === this.#asked?.scene && aimed === this.#asked.aimed))
      return;
    const asked = { scene, aimed };
    const isFirst = !this.#asked;
    this.#asked = asked;
    const moments = await session.ask("play.look_ahead", { aimed });
    if (this.#asked !== asked) return;
    this.#moments = moments.map((each) => ({
      ...each,
      scene: { ...scene, picture: each.picture },
    }));
    this.index = 0;
    if (isFirst) announce(moments[0]?.say ?? []);
    this.#update();
  }

  /** Go back to showing the current turn. Call before handling a press, which acts on that turn. */
  backToNow() {
    this.index = 0;
  }

  /** @param {number} by */
  step(by) {
    this.#goTo(this.index + by, true);
  }

  stepper() {
    if (!this.on) return undefined;
    return scrubber({
      index: this.index,
      last: Math.max(0, this.#moments.length - 1),
      text: this.#spoken().map(say).join(" "),
      seek: (index, stepped) => this.#goTo(index, stepped),
      strip: {
        label: t("play.ahead.turn"),
        first: t("play.ahead.now"),
        marks: this.#moments.map(({ marked }) => marked),
      },
    });
  }

  #spoken() {
    return this.moment ? [...this.moment.say, ...this.moment.unseen] : [];
  }

  /** @type {(wanted: number, aloud: boolean) => void} */
  #goTo(wanted, aloud) {
    const index = Math.max(0, Math.min(wanted, this.#moments.length - 1));
    if (index === this.index) return;
    this.#controller.board.animate([]);
    this.index = index;
    if (aloud) announce(this.#spoken());
    this.#update();
  }
}
