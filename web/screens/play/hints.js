// The current hint. Each press of Hint shows the next clue, and any move clears it.

import { cellName } from "../../board/paint.js";
import { announce } from "../../ui/announce.js";

/** @import { Hint } from "../../types" */

export class Hints {
  /** @type {Hint | undefined} */
  hint;
  step = 0;

  #session;
  #update;
  #request;
  /** The last hint was followed to its move, so the next begins with its move. */
  #isFollowing = false;
  /** The next move is the computer's, which does not end the following. */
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
    return this.hint?.clues[this.step];
  }

  get searching() {
    return this.#search !== undefined;
  }

  clear() {
    this.#search?.abort();
    this.#search = undefined;
    this.hint = undefined;
    this.step = 0;
    this.#isFollowing = false;
  }

  /** @param {import("../../types").Message[]} events */
  moved(events) {
    const wasAtMove = this.step > 0 && this.step === (this.hint?.clues.length ?? 0) - 1;
    // Undo, Restart and their like are the only events that no game names as its own.
    const isFollowing =
      (wasAtMove || (this.#isFollowing && this.#wasWaiting)) && !events[0].key.startsWith("event.");
    this.clear();
    this.#isFollowing = isFollowing;
    this.#wasWaiting = Boolean(this.#session.position?.waiting);
  }

  async nextClue() {
    if (this.hint) this.step = Math.min(this.step + 1, this.hint.clues.length - 1);
    else if (this.searching) this.step += 1;
    else await this.#find();
    if (this.clue)
      announce([this.clue.say, ...(this.clue.also ?? []), ...this.#cellNames(this.clue)]);
    this.#update();
  }

  /**
   * Name the cells that a clue lights up, where its sentence only says "here".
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
      this.step = Math.min(this.#isFollowing ? Infinity : this.step, hint.clues.length - 1);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#search = undefined;
    }
    // The save now says that this attempt had a hint.
    await this.#session.act("play.view", {});
  }
}
