// Plays the computer's moves. Its search runs in time slices, and a change of position cancels it.

import { sleep } from "../../sleep.js";
import { appendingAnnouncements } from "../../ui/announce.js";

// The computer waits at least this long, so that the player can see the previous move's animation.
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
   * @param {() => Promise<unknown>} controller.waitUntilSeen resolves once the player has had time
   *   to see the current animation and X-ray
   * @param {(action: () => unknown) => void} controller.enqueue
   * @param {() => void} controller.update
   * @param {(error: unknown) => void} controller.fail
   * @param {() => void} controller.recover clears the error shown for a failed search
   */
  constructor(session, controller) {
    this.#session = session;
    this.#controller = controller;
  }

  /** If it is the computer's turn, start searching for its move, unless that has already begun. */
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

  /**
   * Play the computer's move as soon as it is found, with no pause. With `all`, keep playing its
   * moves until it is the player's turn.
   */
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

  /** Play the computer's next move, and then leave it paused. */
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
