// Keeps the latest typed text in sessionStorage. Typing is saved only after a round trip to the
// engine, and a reload during that time would otherwise lose it.
import { fieldsOf } from "../model/entries.js";

const TYPING = "masume.typing";

/**
 * @typedef {object} Typing
 * @property {string} id the edited record's storage key, without the part up to the first /
 * @property {string} setting the name of the field that was typed in
 * @property {string} text the whole contents of that field
 */

/**
 * Keep typed text in sessionStorage so that it survives a reload. With no argument, clear it.
 * @param {Typing} [typing]
 */
export function holdTyping(typing) {
  try {
    if (typing) sessionStorage.setItem(TYPING, JSON.stringify(typing));
    else sessionStorage.removeItem(TYPING);
  } catch {
    // If sessionStorage is blocked, carry on: the text is still saved once the engine has answered.
  }
}

/** @returns {Partial<Typing>} */
export function heldTyping() {
  try {
    return fieldsOf(sessionStorage.getItem(TYPING));
  } catch {
    return {};
  }
}
