// The computer's moves. It searches in time slices, and any change of position cancels the search.

import { sleep } from "../../sleep.js";
import { appendingAnnouncements } from "../../ui/announce.js";

// Long enough to see the last move's motion before the answer to it.
const PAUSE_MS = 550;

export class Replies {
  paused = false;
  failed = false;

  #session;
  #controller;
  /** @type {{move: Promise<string | undefined>, stop: AbortController} | undefined} */
  #search;

  /**
   * @param {import("./session.js").Session} session
   * @param {object} controller
   * @param {(signal: AbortSignal) => Promise<string>} controller.think
   * @param {() => Promise<unknown>} controller.waitUntilSeen settles once what is on show has been seen
   * @param {(action: () => unknown) => void} controller.enqueue
   * @param {() => void} controller.update
   * @param {(error: unknown) => void} controller.fail
   * @param {() => void} controller.recover takes away the report of a search that failed
   */
  constructor(session, controller) {
    this.#session = session;
    this.#controller = controller;
  }

  /** Start thinking, if the move is the computer's and it has not started yet. */
  begin() {
    if (this.#search || this.failed || !this.#session.position?.waiting) return;
    const stop = new AbortController();
    const move = this.#controller.think(stop.signal).catch((error) => {
      if (stop.signal.aborted) return undefined;
      this.cancel();
      this.failed = true;
      this.#controller.fail(error);
      return undefined;
    });
    this.#search = { move, stop };
    Promise.all([move, sleep(PAUSE_MS)])
      .then(this.#controller.waitUntilSeen)
      .then(() =>
        this.#controller.enqueue(() => this.paused || stop.signal.aborted || this.playNow()),
      );
  }

  cancel() {
    this.#search?.stop.abort();
    this.#search = undefined;
    this.failed = false;
  }

  /** Play the move being thought of with no pause, or `all` until the player's turn. */
  async playNow(all = false) {
    const search = this.#search;
    const move = await search?.move;
    if (!move || search?.stop.signal.aborted) return;
    await appendingAnnouncements(() => this.#session.act("play.move", { move }));
    if (all) await this.playNow(all);
  }

  pause() {
    this.paused = true;
    this.#controller.update();
  }

  /** Play one move, and stay paused. */
  step() {
    this.pause();
    this.#controller.enqueue(() => this.playNow());
  }

  resume() {
    this.paused = false;
    this.#controller.recover();
    this.cancel();
    this.begin();
    this.#controller.update();
  }
}
