// The computer's moves. It thinks in slices, and any change of position cancels the thought.

import { followingOn } from "../../announce.js";
import { sleep } from "../../sleep.js";

// Long enough to see the last move's motion before the answer to it.
const PAUSE_MS = 550;

export class Replies {
  paused = false;
  failed = false;

  #session;
  #table;
  /** @type {{move: Promise<string | undefined>, stop: AbortController} | undefined} */
  #thought;

  /**
   * @param {import("./session.js").Session} session
   * @param {object} table
   * @param {(signal: AbortSignal) => Promise<string>} table.think
   * @param {() => Promise<unknown>} table.linger settles once what is on show has been seen
   * @param {(action: () => unknown) => void} table.inTurn
   * @param {() => void} table.update
   * @param {(error: unknown) => void} table.fail
   */
  constructor(session, table) {
    this.#session = session;
    this.#table = table;
  }

  /** Start thinking, if the move is the computer's and it has not started yet. */
  begin() {
    if (this.#thought || this.failed || !this.#session.position?.waiting) return;
    const stop = new AbortController();
    const move = this.#table.think(stop.signal).catch((error) => {
      if (stop.signal.aborted) return undefined;
      this.cancel();
      this.failed = true;
      this.#table.fail(error);
      return undefined;
    });
    this.#thought = { move, stop };
    Promise.all([move, sleep(PAUSE_MS)])
      .then(this.#table.linger)
      .then(() => this.#table.inTurn(() => this.paused || stop.signal.aborted || this.playNow()));
  }

  cancel() {
    this.#thought?.stop.abort();
    this.#thought = undefined;
    this.failed = false;
  }

  /** Play the move being thought of with no pause, or `all` until the player's turn. */
  async playNow(all = false) {
    const thought = this.#thought;
    const move = await thought?.move;
    if (!move || thought?.stop.signal.aborted) return;
    await followingOn(() => this.#session.act("play", { move }));
    if (all) await this.playNow(all);
  }

  pause() {
    this.paused = true;
    this.#table.update();
  }

  /** Play one move, and stay paused. */
  step() {
    this.pause();
    this.#table.inTurn(() => this.playNow());
  }

  resume() {
    this.paused = false;
    this.cancel();
    this.begin();
    this.#table.update();
  }
}
