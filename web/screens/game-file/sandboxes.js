// Keeps the sandbox of the game that is being played alive from one of its screens to the next.
import { GameEngine } from "../../engine/game-engine.js";

/** A sandbox outlives its last screen by this long, which covers the opening of the next one. */
const LINGER_MS = 1500;

/**
 * @typedef {object} GameSandbox
 * @property {string} id the game's id. No other game ever runs in this sandbox.
 * @property {GameEngine} engine
 * @property {AbortController} ending
 * @property {number} screens how many screens are using it
 * @property {import("./version.js").Version} [version] the version that it has opened
 */

/** @type {GameSandbox | undefined} */
let current;
let timer = 0;

function end() {
  current?.ending.abort();
  current = undefined;
}

/**
 * Return a game's sandbox, and start it if need be. It runs no code until it is given some. The
 * screen is redrawn whenever the sandbox starts or fails to.
 * @param {import("../../types").Host} host
 * @param {string} id
 */
export function sandboxOf({ signal, update }, id) {
  clearTimeout(timer);
  if (current?.id !== id) end();
  const ending = new AbortController();
  current ??= { id, engine: new GameEngine(ending.signal), ending, screens: 0 };
  const sandbox = current;
  sandbox.screens += 1;
  sandbox.engine.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => {
    sandbox.screens -= 1;
    if (!sandbox.screens && sandbox === current) timer = window.setTimeout(end, LINGER_MS);
  });
  return sandbox;
}
