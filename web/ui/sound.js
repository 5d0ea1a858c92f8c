// Short synthesised sounds. Browsers let audio run only after a gesture.
import { engine } from "../engine/client.js";
import { settings } from "../store/settings.js";

/** @import { Message } from "../types" */

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape... */
const SHARED_SOUNDS = {
  "event.undone": [0.35, 0, 330, 0, 0.01, 0.07, 0, 1, -6],
  "event.redone": [0.35, 0, 330, 0, 0.01, 0.07, 0, 1, 6],
  "event.rewound": [0.35, 0, 440, 0, 0.06, 0.16, 0, 1, -3],
  "event.restarted": [0.35, 0, 440, 0, 0.06, 0.16, 0, 1, -3],
  "event.won": [0.7, 0, 523, 0.02, 0.26, 0.6, 0, 1, 0, 0, 261, 0.12, 0.12, 0, 0, 0, 0.08, 0.6],
  "event.lost": [0.6, 0, 196, 0.01, 0.14, 0.35, 1, 1, 0, 0, -49, 0.12],
};

/** @type {typeof import("zzfx").ZZFX | undefined} */
let synth;

async function load() {
  if (settings.sound) synth ??= (await import("zzfx")).ZZFX;
}

async function wake() {
  await load();
  // A phone suspends audio whenever the page is left.
  if (settings.sound && synth?.audioContext.state !== "running") await synth?.audioContext.resume();
}

// Opening the audio device can hold the page up. So it waits for Python's start, and not for a tap.
engine.started().then(() => setTimeout(() => load().catch(() => {})));

for (const gesture of ["click", "keydown"]) {
  // Without audio the game is simply silent.
  addEventListener(gesture, () => wake().catch(() => {}));
}

/**
 * @param {Message[]} events
 * @param {Record<string, number[]>} gameSounds
 */
export function playSounds(events, gameSounds) {
  if (!settings.sound) return;
  /** @type {Record<string, number[] | undefined>} */
  const sounds = { ...SHARED_SOUNDS, ...gameSounds };
  for (const key of new Set(events.map((event) => event.key))) {
    const parameters = sounds[key];
    // Synthesis takes milliseconds, which the move's first frame should not wait for.
    if (parameters) requestAnimationFrame(() => setTimeout(() => synth?.play(...parameters)));
  }
}
