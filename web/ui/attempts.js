// The slow work behind a screen's buttons, and why it last failed.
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

  /**
   * A press made meanwhile is ignored, so that a double tap does nothing twice.
   * @param {() => Promise<unknown>} work begun within the press, which sharing needs
   */
  async run(work) {
    if (this.busy) return;
    [this.busy, this.failure] = [true, undefined];
    const working = work().catch((error) => {
      if (this.#host.signal.aborted) return;
      // The engine raises none of these, and IndexedDB nothing else.
      this.failure = error instanceof DOMException ? { key: "backup.unavailable" } : explain(error);
    });
    this.#host.update();
    await working;
    this.busy = false;
    this.#host.update();
  }
}
