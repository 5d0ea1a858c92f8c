// The lab's keys, whatever the keyboard is set to type.

/** @type {Record<string, string | undefined>} */
const BY_PLACE = {
  KeyZ: "z",
  Comma: ",",
  Period: ".",
  Minus: "-",
  NumpadSubtract: "-",
  Equal: "+",
  NumpadAdd: "+",
  Semicolon: "+", // As on a Japanese keyboard.
  Space: " ",
};

/**
 * Under an IME `key` is "Process" or a kana, and only the key's place tells which it was.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  return /^[ -~]$/.test(key)
    ? key.toLowerCase()
    : (BY_PLACE[code] ?? (key === "Process" ? code : key));
}
