// Directions go by a key's place, so WASD works on any layout. Commands go by its letter.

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
export function commandFor({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (!ctrlKey && !metaKey) return PLAIN[letter];
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/**
 * @param {object} handlers
 * @param {(heading: number, event: KeyboardEvent) => void} handlers.steer
 * @param {Record<Command, () => void>} handlers.commands
 * @param {(key: string) => (() => void) | undefined} handlers.gameButton
 * @param {AbortSignal} signal
 */
export function listenToKeys({ steer, commands, gameButton }, signal) {
  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const command = commandFor(event);
    const control = event.target instanceof Element && event.target.closest("a, button, input");
    if (event.ctrlKey || event.metaKey) return command && commands[command];
    if (control && event.key === " ") return undefined;
    if (control instanceof HTMLInputElement && event.code.startsWith("Arrow")) return undefined;
    const heading = DIRECTIONS.findIndex((codes) => codes.includes(event.code));
    if (heading >= 0) return () => steer(heading, event);
    if (command) return commands[command];
    const button = gameButton(event.key.toLowerCase());
    // A key held down must not confirm its own preview.
    return button && (() => event.repeat || button());
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !event.altKey && !document.querySelector("dialog[open]") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  // Captured, so that a game's own use of Space comes before the focused cell's.
  addEventListener("keydown", onKey, { signal, capture: true });
}
