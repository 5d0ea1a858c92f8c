// The current hint. Each press of Hint shows the next clue, and any move clears it.

import { cellName } from "../../board/paint.js";
import { say, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { scrubber } from "../../ui/scrubber.js";

/** @import { Hint, Scene } from "../../types" */

export class Hints {
  /** @type {Hint | undefined} */
  hint;
  index = 0;

  /** @type {(Scene | undefined)[]} each clue's own scene to draw, if it has one */
  #scenes = [];
  #session;
  #update;
  #request;
  /** Whether the player followed the last hint to its end. The next then opens at its last clue. */
  #isFollowing = false;
  /** Whether the next move is the computer's, which leaves `#isFollowing` as it is. */
  #wasWaiting = false;
  /** @type {AbortController | undefined} */
  #search;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} update
   * @param {(signal: AbortSignal) => Promise<Hint>} request
   */
  constructor(session, update, request) {
    this.#request = request;
    this.#session = session;
    this.#update = update;
  }

  get clue() {
    return this.hint?.clues[this.index];
  }

  get scene() {
    return this.hint && this.#scenes[this.index];
  }

  get isProof() {
    return this.scene !== undefined;
  }

  /** The index at which a proof begins, after any clue of the level's own, or -1 with no proof. */
  get #firstStep() {
    return this.#scenes.findIndex(Boolean);
  }

  /** The hint's own button, if it has one and its last clue is showing. */
  get button() {
    return this.clue === this.hint?.clues.at(-1) ? this.hint?.button : undefined;
  }

  get searching() {
    return this.#search !== undefined;
  }

  clear() {
    this.#search?.abort();
    this.#search = undefined;
    this.hint = undefined;
    this.index = 0;
    this.#isFollowing = false;
  }

  /** @param {import("../../types").Message[]} events */
  moved(events) {
    const wasAtMove = this.index > 0 && this.index === (this.hint?.clues.length ?? 0) - 1;
    // Only shared events, such as Undo and Restart, have keys that start with "event.".
    const isFollowing =
      (wasAtMove || (this.#isFollowing && this.#wasWaiting)) && !events[0].key.startsWith("event.");
    this.clear();
    this.#isFollowing = isFollowing;
    this.#wasWaiting = Boolean(this.#session.position?.waiting);
  }

  async nextClue() {
    if (this.hint) this.index = Math.min(this.index + 1, this.hint.clues.length - 1);
    else if (this.searching) this.index += 1;
    else await this.#find();
    if (this.clue) announce(this.#spoken());
    this.#update();
  }

  /** @param {number} by */
  step(by) {
    this.#goTo(this.index + by, true);
  }

  stepper() {
    const clues = this.hint?.clues ?? [];
    const first = this.#firstStep;
    if (!this.isProof || clues.length - first < 2) return undefined;
    return scrubber({
      index: this.index - first,
      last: clues.length - first - 1,
      text: this.#spoken().map(say).join(" "),
      seek: (index, stepped) => this.#goTo(first + index, stepped),
      strip: {
        label: t("xray.step"),
        first: "?",
        last: "✕",
        marks: clues.slice(first).map(() => false),
      },
    });
  }

  /** @type {(wanted: number, aloud: boolean) => void} */
  #goTo(wanted, aloud) {
    this.index = Math.max(this.#firstStep, Math.min(wanted, this.#scenes.length - 1));
    if (aloud) announce(this.#spoken());
    this.#update();
  }

  #spoken() {
    const { clue } = this;
    return clue ? [clue.say, ...(clue.also ?? []), ...this.#cellNames(clue)] : [];
  }

  /**
   * Return a message that names the cells which a clue highlights, for screen readers. Return none
   * if the clue's own text already says where they are.
   * @param {Hint["clues"][number]} clue
   */
  #cellNames({ say, also = [], cells }) {
    const scene = this.#session.position?.scene;
    const saysWhere = ["cell", "at", "row", "column"].some((name) =>
      [say, ...also].some((each) => name in each),
    );
    if (!scene || saysWhere || !cells.length) return [];
    return [{ key: "hint.cells", cells: cells.map((cell) => cellName(scene, cell)) }];
  }

  async #find() {
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#update();
    try {
      const hint = await this.#request(signal);
      this.hint = hint;
      const scene = this.#session.position?.scene;
      this.#scenes = hint.clues.map(({ picture }) =>
        scene && picture ? { ...scene, picture } : undefined,
      );
      // A hint with pictures is an argument in steps, so it never skips to its last clue.
      this.index = Math.min(
        this.#isFollowing && this.#firstStep < 0 ? Infinity : this.index,
        hint.clues.length - 1,
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#search = undefined;
    }
    // Fetch the position again to store its save, which now records that a hint was used.
    await this.#session.edit(() => this.#session.act("play.view", {}));
  }
}
