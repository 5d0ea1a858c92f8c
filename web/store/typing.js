// A keystroke becomes a stored entry only once the engine has answered. Until then it is held in
// sessionStorage, so that a reload does not lose it.
import { fieldsOf } from "../model/entries.js";

const TYPING = "masume.typing";

/**
 * @typedef {object} Typing
 * @property {string} id the record's key, without its first folder
 * @property {string} setting the name of the field
 * @property {string} text all that the field holds
 */

/** @param {Typing} [typing] with none, what was held is forgotten */
export function holdTyping(typing) {
  try {
    if (typing) sessionStorage.setItem(TYPING, JSON.stringify(typing));
    else sessionStorage.removeItem(TYPING);
  } catch {
    // Without sessionStorage, the keystroke is safe only once the engine has answered.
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
