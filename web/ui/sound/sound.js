// Plays a game's events as notes of its scale, and keeps its ambience going while it is on show.
import { engine } from "../../engine/client.js";
import { settings } from "../../store/settings.js";
import { beginAmbience } from "./ambience.js";
import { Synth } from "./synth.js";

/** @import { Message, Scene, Sound } from "../../types" */

const BEAT_SECONDS = 0.095;

/** @type {Record<string, number[] | undefined>} as steps of whichever scale is in play */
const PHRASES = {
  "event.undone": [-3],
  "event.redone": [-2],
  "event.rewound": [0, -2, -5],
  "event.restarted": [0, -2, -5],
  "event.won": [5, 7, 8, 7, 10],
  "event.drawn": [3, 2, 3],
  "event.lost": [1, -1, -4],
};

/** @type {Synth | undefined} */
let synth;
/** @type {{sound: Sound, isRaining: boolean} | undefined} the place on show */
let place;
/** @type {{name: string, end: () => void} | undefined} */
let ambience;

function open() {
  // Without audio the game is simply silent.
  if (settings.sound && "AudioContext" in window) synth ??= new Synth();
}

/** It stops with the focus, so that a second tab or a frame that was left does not play on. */
function followPlace() {
  const isWanted = settings.sound && settings.ambience && document.hasFocus();
  const heard = isWanted && synth?.context.state === "running" ? place : undefined;
  const name = heard && `${heard.sound.ambience} ${heard.isRaining}`;
  if (name === ambience?.name) return;
  ambience?.end();
  ambience = undefined;
  if (synth && heard && name)
    ambience = { name, end: beginAmbience(synth, heard.sound.ambience, heard.isRaining) };
}

/** Browsers let audio run only after a gesture, and a phone suspends it whenever the page is left. */
async function wake() {
  open();
  if (settings.sound && synth?.context.state !== "running") await synth?.context.resume();
  followPlace();
}

// Opening the audio device can hold the page up. So it waits for Python's start, and not for a tap.
engine.started().then(() => setTimeout(open));

for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => wake().catch(() => {}));
for (const change of ["focus", "blur", "storage"]) addEventListener(change, followPlace);

/** @param {typeof place} shown */
export function setPlace(shown) {
  place = shown;
  followPlace();
}

/**
 * @param {Sound} sound
 * @param {number[]} steps of its scale
 */
export function playNotes({ root, scale, voice }, steps, beat = BEAT_SECONDS) {
  if (!settings.sound) return;
  steps.forEach((step, index) => {
    const octave = Math.floor(step / scale.length);
    const semitones = scale[step - octave * scale.length];
    // Four octaves are enough. A board of many beacons goes round them.
    synth?.note(voice, root * 2 ** (((octave + 1) % 4) - 1 + semitones / 12), index * beat);
  });
}

/**
 * @param {Sound} sound
 * @param {Message[]} events
 * @param {Scene} scene that they led to
 */
export function playEvents(sound, events, scene) {
  if (!settings.sound) return;
  // After the move's first frame, which should wait for nothing.
  requestAnimationFrame(() =>
    setTimeout(() => {
      for (const noise of new Set(events.flatMap(({ key }) => sound.noises[key] ?? [])))
        synth?.noise(noise);
      playNotes(sound, [
        ...sound.notes(events, scene),
        ...events.flatMap(({ key }) => PHRASES[key] ?? []),
      ]);
    }),
  );
}
