// The live region, through which a screen reader hears what each move did.
import { say } from "./locales/words.js";

const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @param {import("./types").Message[]} messages */
export function announce(messages) {
  // A new node each time, so that the same sentence twice is heard twice.
  const line = document.createElement("p");
  line.textContent = messages.map(say).join(" ");
  region.replaceChildren(line);
}
