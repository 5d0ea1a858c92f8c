/** @import { Message } from "../types" */

/**
 * An expected error, such as invalid input or a failed download, that changed nothing. Its `reason`
 * is a message for the player.
 */
export class Refusal extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/**
 * Return the message to show the player for a caught error. An unexpected error is also logged.
 * @param {unknown} error
 * @returns {Message}
 */
export function explain(error) {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return { key: "engine.crashed" };
}
