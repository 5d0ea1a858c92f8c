// The live region, through which a screen reader hears what each move did.
import { say } from "../locales/words.js";

/** @import { Message } from "../types" */

const MOST_LINES = 30;

const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
// A status is read whole at each change unless it is told otherwise.
region.setAttribute("aria-atomic", "false");
let following = 0;

/** @param {Message[]} messages */
export function announce(messages) {
  if (!following) region.replaceChildren();
  announceToo(messages);
}

/**
 * Add to what is being said, which may not have been heard yet.
 * @param {Message[]} messages
 */
export function announceToo(messages) {
  // A new node each time, so that the same sentence twice is heard twice.
  const line = document.createElement("p");
  line.textContent = messages.map(say).join(" ");
  region.append(line);
  if (region.children.length > MOST_LINES) region.firstChild?.remove();
}

/**
 * What is announced during this work follows what is being said, and does not replace it.
 * @param {() => Promise<unknown>} work
 */
export async function appendingAnnouncements(work) {
  following += 1;
  try {
    await work();
  } finally {
    following -= 1;
  }
}
