/** @import { Message } from "../types" */

/** Bad input was refused, or something could not be had, and nothing changed. */
export class Refusal extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/**
 * What to tell the player of a call that failed.
 * @param {unknown} error
 * @returns {Message}
 */
export function explain(error) {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return { key: "engine.crashed" };
}
