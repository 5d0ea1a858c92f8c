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
/** @type {(() => void) | undefined} the last sound that was asked for while audio was suspended */
let unheard;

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
  unheard?.();
  unheard = undefined;
  followPlace();
}

/**
 * Suspended audio keeps all that it is given, and plays it in one burst when it wakes. So only the
 * last sound waits, for the end of the gesture that caused it.
 * @param {(synth: Synth) => void} play
 */
function whenAwake(play) {
  if (synth?.context.state === "running") play(synth);
  else unheard = () => settings.sound && synth && play(synth);
}

// Opening the audio device can hold the page up. So it waits for Python's start, and not for a tap.
engine.started().then(() => setTimeout(open));

// A swipe ends with no click, and a screen reader's click comes with no touch.
for (const end of ["touchend", "click", "keydown"])
  addEventListener(end, () => wake().catch(() => {}));
for (const start of ["pointerdown", "keydown"]) {
  addEventListener(
    start,
    () => {
      unheard = undefined;
    },
    { capture: true },
  );
}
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
  whenAwake((awake) =>
    steps.forEach((step, index) => {
      const octave = Math.floor(step / scale.length);
      const semitones = scale[step - octave * scale.length];
      // Four octaves are enough. A board of many beacons goes round them.
      awake.note(voice, root * 2 ** (((octave + 1) % 4) - 1 + semitones / 12), index * beat);
    }),
  );
}

/**
 * @param {Sound} sound
 * @param {Message[]} events
 * @param {Scene} scene that they led to
 */
export function playEvents(sound, events, scene) {
  if (!settings.sound) return;
  /** @param {Synth} awake */
  function play(awake) {
    for (const noise of new Set(events.flatMap(({ key }) => sound.noises[key] ?? [])))
      awake.noise(noise);
    playNotes(sound, [
      ...sound.notes(events, scene),
      ...events.flatMap(({ key }) => PHRASES[key] ?? []),
    ]);
  }
  // After the move's first frame, which should wait for nothing.
  requestAnimationFrame(() => setTimeout(() => whenAwake(play)));
}
