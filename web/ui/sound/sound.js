// Plays the sounds for a game's events, and its background sound while a board is on screen.
import { engine } from "../../engine/client.js";
import { settings } from "../../store/settings.js";
import { beginAmbience } from "./ambience.js";
import { Synth } from "./synth.js";

/** @import { Message, Scene, Sound } from "../../types" */

const BEAT_SECONDS = 0.095;

/**
 * The short tune that every game plays for each of these events, as steps of that game's scale.
 * @type {Record<string, number[] | undefined>}
 */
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
/**
 * The sounds and weather of the board on screen, which decide the background sound.
 * @type {{sound: Sound, isRaining: boolean} | undefined}
 */
let place;
/** @type {{name: string, end: () => void} | undefined} */
let ambience;
/**
 * Plays the last sound that was requested while audio was suspended. `wake` calls it.
 * @type {(() => void) | undefined}
 */
let unheard;

function open() {
  // In a browser without Web Audio, no synthesiser is made and the game is silent.
  if (settings.sound && "AudioContext" in window) synth ??= new Synth();
}

/**
 * Start, change or stop the background sound to match the screen and the settings. It stops when
 * the page loses the focus, so that another tab or an unused iframe does not keep playing.
 */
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

/**
 * Resume audio, and play any sound that was waiting. This runs after each user gesture, because
 * browsers allow audio only then, and phones suspend it whenever the page is left.
 */
async function wake() {
  open();
  if (settings.sound && synth?.context.state !== "running") await synth?.context.resume();
  unheard?.();
  unheard = undefined;
  followPlace();
}

/**
 * Call `play` now if audio is running, or else when the current gesture resumes it. Only the latest
 * sound waits, because a suspended context would queue them all and play them in one burst.
 * @param {(synth: Synth) => void} play
 */
function whenAwake(play) {
  if (synth?.context.state === "running") play(synth);
  else unheard = () => settings.sound && synth && play(synth);
}

// Opening the audio device can stall the page, so do it once Python is up, not on the first tap.
engine.started().then(() => setTimeout(open));

// Listen for all three, since a swipe fires no click and a screen reader's click fires no touch.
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
 * Play a tune in a game's voice, one note every `beat` seconds. `steps` are positions in the game's
 * scale, counted from its root note.
 * @param {Sound} sound
 * @param {number[]} steps
 */
export function playNotes({ root, scale, voice }, steps, beat = BEAT_SECONDS) {
  if (!settings.sound) return;
  whenAwake((awake) =>
    steps.forEach((step, index) => {
      const octave = Math.floor(step / scale.length);
      const semitones = scale[step - octave * scale.length];
      // Wrap round after four octaves, so that a long rising tune does not become shrill.
      awake.note(voice, root * 2 ** (((octave + 1) % 4) - 1 + semitones / 12), index * beat);
    }),
  );
}

/**
 * Play the noises and notes for a move's events. `scene` is the scene after the move.
 * @param {Sound} sound
 * @param {Message[]} events
 * @param {Scene} scene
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
  // Play after the move's first frame is painted, so that making the sound does not delay it.
  requestAnimationFrame(() => setTimeout(() => whenAwake(play)));
}
