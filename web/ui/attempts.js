// Runs the slow action behind a screen's button, and keeps its busy flag and its last error.
import { explain } from "../engine/errors.js";

/** @import { Host, Message } from "../types" */

export class Attempts {
  /** @type {Message | undefined} */
  failure;
  busy = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  dismiss = () => {
    this.failure = undefined;
    this.#host.update();
  };

  /**
   * Run `work`, and put any error in `failure`. A call while busy, as by a double tap, is ignored.
   * @param {() => Promise<unknown>} work is started synchronously, since browsers allow sharing
   *   only during a user gesture
   */
  async run(work) {
    if (this.busy) return;
    [this.busy, this.failure] = [true, undefined];
    const working = work().catch((error) => {
      if (this.#host.signal.aborted) return;
      // A DOMException here comes from IndexedDB, so tell the player that storage is unavailable.
      this.failure = error instanceof DOMException ? { key: "backup.unavailable" } : explain(error);
    });
    this.#host.update();
    await working;
    this.busy = false;
    this.#host.update();
  }
}
