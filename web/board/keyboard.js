// Keyboard handling that every screen shares.

/** @type {Record<string, string | undefined>} */
const BY_PLACE = { Comma: ",", Period: ".", Space: " ", Enter: "enter", Escape: "escape" };

/**
 * A key's letter or name, in lower case. Where an input method or a layout gives no Latin
 * letter, it is the one that has that place on a US keyboard.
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
/** @type {EventTarget | null} where Space or Enter last went down */
let pressedOn = null;

/** The last press was of a key, and not of a finger or a mouse. */
export const usingKeys = () => byKeys;

/**
 * A key that is still down when the focus moves must not press the control that gets it.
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
