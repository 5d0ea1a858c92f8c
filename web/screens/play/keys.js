// Directions go by a key's place, so WASD works on any layout. Commands go by its letter.
import { STEPS } from "../../board/paint.js";

/** @typedef {"undo" | "redo" | "restart" | "hint" | "xray" | "cancel" | "previous" | "next"} Command */

const DIRECTIONS = [
  ["ArrowUp", "KeyW"],
  ["ArrowRight", "KeyD"],
  ["ArrowDown", "KeyS"],
  ["ArrowLeft", "KeyA"],
];

/** @type {Record<string, Command | undefined>} */
const PLAIN = {
  u: "undo",
  r: "restart",
  h: "hint",
  x: "xray",
  ",": "previous",
  ".": "next",
  escape: "cancel",
};

/**
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
function commandFor({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (!ctrlKey && !metaKey) return PLAIN[letter];
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/**
 * @param {(dx: number, dy: number) => void} steer
 * @param {Record<Command, () => void>} commands
 * @param {AbortSignal} signal
 */
export function listenToKeys(steer, commands, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const onSlider = event.target instanceof HTMLInputElement && event.code.startsWith("Arrow");
    const steers = !event.ctrlKey && !event.metaKey && !onSlider;
    const heading = steers ? DIRECTIONS.findIndex((codes) => codes.includes(event.code)) : -1;
    const command = commandFor(event);
    if (heading >= 0) steer(...STEPS[heading]);
    else if (command) commands[command]();
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });
}
