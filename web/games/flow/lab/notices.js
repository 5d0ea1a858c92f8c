// The error, notice or storage warning that the lab shows in place of its caption.
import { explain } from "../../../engine/errors.js";

/** @import { Host, Message } from "../../../types" */

/** Strokes leave a notice on show this long, as the click that returns from another tab is one. */
const NOTICE_MS = 5000;

export class Notices {
  /** @type {Message | undefined} */
  #warning;
  /** @type {string | undefined} the key of the storage warning that the player has dismissed */
  #dismissed;
  #keptUntil = 0;
  #isError = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Message | undefined} trouble the storage warning, to return if there is no other */
  current(trouble) {
    if (!trouble) this.#dismissed = undefined;
    return this.#warning ?? (trouble?.key === this.#dismissed ? undefined : trouble);
  }

  /** Whether the message on show only informs, and reports no failure. */
  get isNote() {
    return Boolean(this.#warning) && !this.#isError;
  }

  /** @type {(message: Message, isError?: boolean) => void} */
  tell = (message, isError = false) => {
    [this.#warning, this.#isError] = [message, isError];
    this.#keptUntil = performance.now() + (isError ? 0 : NOTICE_MS);
    if (!this.#host.signal.aborted) this.#host.update();
  };

  /** @type {(error: unknown, file?: string) => void} shows an error until the next change */
  fail = (error, file) => {
    if (this.#host.signal.aborted) return;
    const cause = explain(error);
    this.tell(file ? { key: "flow.lab.refused", file, cause } : cause, true);
  };

  /** Clear the warning because the map is changing. A stroke leaves a recent notice on show. */
  clear(isStroke = false) {
    if (!isStroke || performance.now() >= this.#keptUntil) this.#warning = undefined;
  }

  /** @param {Message | undefined} trouble the storage warning, which is hidden if it is on show */
  dismiss(trouble) {
    if (!this.#warning) this.#dismissed = trouble?.key;
    this.clear();
  }
}
