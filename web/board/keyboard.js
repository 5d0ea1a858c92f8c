// This module has the keyboard handling that every screen shares.

/** @type {Record<string, string | undefined>} */
const BY_PLACE = { Comma: ",", Period: ".", Space: " ", Enter: "enter", Escape: "escape" };

/**
 * Return a key's letter or name, in lower case. If an input method or a layout gives no Latin
 * letter, return the letter that the same key has on a US keyboard.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  const name = key.normalize("NFKC").toLowerCase();
  if (/^[ -~]+$/.test(name) && !["process", "unidentified"].includes(name)) return name;
  return BY_PLACE[code] ?? code.replace(/^Key/, "").toLowerCase();
}

/** @param {KeyboardEvent} event */
export const activates = (event) => [" ", "enter"].includes(keyName(event));

let byKeys = false;
/**
 * This is the element on which Space or Enter last went down.
 * @type {EventTarget | null}
 */
let pressedOn = null;

/** Return whether the last press was of a key, rather than of a finger or a mouse. */
export const usingKeys = () => byKeys;

/**
 * Stop a Space or Enter that is still held when the focus moves from pressing the newly focused
 * link or button.
 * @param {KeyboardEvent} event
 */
function guardHeldKey(event) {
  if (!activates(event)) return;
  const { type, repeat, target } = event;
  if (type === "keydown" && !repeat) pressedOn = target;
  else if (target !== pressedOn && target instanceof Element && target.matches("a, button")) {
    event.preventDefault();
  }
}

for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    byKeys = type === "keydown";
  };
  addEventListener(type, note, true);
}
addEventListener("keydown", guardHeldKey, true);
addEventListener("keyup", guardHeldKey, true);
