// The play screen's keyboard shortcuts. Directions use a key's physical position, so WASD works on
// any layout. Commands use the letter that the key types.
import { keyName } from "../../board/keyboard.js";

/** @typedef {"undo" | "redo" | "restart" | "hint" | "xray" | "ahead" | "cancel" | "previous" | "next"} Command */

export const HEADINGS = ["n", "e", "s", "w"];
/** This gives the icon of each heading's button, in the order in which the buttons stand. */
export const ARROWS = /** @type {const} */ ({ w: "left", n: "up", s: "down", e: "right" });

const DIRECTIONS = [
  ["ArrowUp", "KeyW"],
  ["ArrowRight", "KeyD"],
  ["ArrowDown", "KeyS"],
  ["ArrowLeft", "KeyA"],
];

/**
 * Return the heading of an arrow key or of one of WASD, from 0 for north, or else -1.
 * @param {KeyboardEvent} event
 */
export const headingOf = ({ code }) => DIRECTIONS.findIndex((codes) => codes.includes(code));

/** @type {Record<string, Command | undefined>} */
const PLAIN = {
  u: "undo",
  r: "restart",
  h: "hint",
  x: "xray",
  l: "ahead",
  ",": "previous",
  ".": "next",
  escape: "cancel",
};

/**
 * Return the letter that gives a command, as it is printed on the key, if there is one.
 * @param {Command} command
 */
export const keyOf = (command) =>
  Object.keys(PLAIN)
    .find((key) => PLAIN[key] === command)
    ?.toUpperCase();

const REPEATING = ["undo", "previous", "next"];

/**
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandFor(event) {
  const { ctrlKey, metaKey, shiftKey } = event;
  const letter = keyName(event);
  if (!ctrlKey && !metaKey) return PLAIN[letter];
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/**
 * @param {import("./presses.js").Presses} presses
 * @param {Record<Command, () => void>} commands
 * @param {AbortSignal} signal
 */
export function listenToKeys(presses, commands, signal) {
  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const command = commandFor(event);
    const { target } = event;
    const key = keyName(event);
    if (event.ctrlKey || event.metaKey) return command && commands[command];
    if (target instanceof HTMLButtonElement && key === " ") return undefined;
    if (target instanceof HTMLInputElement && event.code.startsWith("Arrow")) return undefined;
    const heading = headingOf(event);
    if (heading >= 0) return () => presses.steer(heading, event);
    if (command && REPEATING.includes(command)) return commands[command];
    const action = command ? commands[command] : presses.actionOfKey(key);
    // Ignore key repeat, so that a held key does not confirm its own preview or use up every hint.
    return action && (() => event.repeat || action());
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !event.altKey && !document.querySelector("dialog[open]") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  // Listen in the capture phase, so that a game's use of Space comes before the focused cell's.
  addEventListener("keydown", onKey, { signal, capture: true });
}
