// Writes messages to the page's ARIA live region, so that a screen reader says what each move did.
import { say } from "../locales/words.js";

/** @import { Message } from "../types" */

const MOST_LINES = 30;

const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
// Without this, a screen reader would read out the whole region each time a line is added.
region.setAttribute("aria-atomic", "false");
let following = 0;

/** Empty the live region, so that a screen reader finds no text of an earlier screen in it. */
export const clearAnnouncements = () => region.replaceChildren();

/** @param {Message[]} messages */
export function announce(messages) {
  if (!following) clearAnnouncements();
  announceToo(messages);
}

/**
 * Have the screen reader speak these messages after the earlier ones, without replacing them.
 * @param {Message[]} messages
 */
export function announceToo(messages) {
  // Each announcement gets a new element, so that a repeated sentence is spoken again.
  const line = document.createElement("p");
  line.textContent = messages.map(say).join(" ");
  region.append(line);
  if (region.children.length > MOST_LINES) region.firstChild?.remove();
}

/**
 * Run `work`. Until it ends, `announce` adds to earlier announcements and does not replace them.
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
