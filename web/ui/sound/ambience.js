// Synthesises a game's background sound, such as sea or rain. Once started, it runs no script.

/**
 * One layer of background sound: noise through a band-pass filter at `pitch`, narrower as `Q`
 * rises. `swells` are the rates in hertz at which its volume rises and falls, multiplied together.
 * @typedef {{pitch: number, Q: number, loudness: number, swells: number[]}} Band
 */

/** @satisfies {Record<string, Band[]>} */
const PLACES = {
  sea: [
    { pitch: 380, Q: 0.5, loudness: 0.11, swells: [0.11] },
    { pitch: 1700, Q: 0.6, loudness: 0.02, swells: [0.11, 0.047] },
  ],
  town: [
    { pitch: 240, Q: 0.8, loudness: 0.06, swells: [0.06] },
    { pitch: 4300, Q: 60, loudness: 0.22, swells: [17, 0.7, 0.09] },
  ],
  meadow: [
    { pitch: 900, Q: 0.7, loudness: 0.02, swells: [0.08] },
    { pitch: 4700, Q: 60, loudness: 0.2, swells: [23, 1.3, 0.13] },
    { pitch: 3500, Q: 60, loudness: 0.16, swells: [13, 0.45] },
  ],
  wind: [
    { pitch: 420, Q: 3, loudness: 0.16, swells: [0.07, 0.17] },
    { pitch: 800, Q: 6, loudness: 0.09, swells: [0.05, 0.23] },
  ],
  room: [{ pitch: 170, Q: 0.7, loudness: 0.07, swells: [0.09] }],
};

/** @type {Band} */
const RAIN = { pitch: 3600, Q: 0.4, loudness: 0.012, swells: [] };
const FADE_SECONDS = 0.6;

/** @typedef {keyof typeof PLACES} Ambience */

/**
 * Fade in the background sound of a place, and return a function that fades it out and stops it.
 * @param {import("./synth.js").Synth} synth
 * @param {Ambience} place
 * @param {boolean} isRaining
 * @returns {() => void}
 */
export function beginAmbience(synth, place, isRaining) {
  const { context } = synth;
  const [hiss, volume] = [synth.hiss(), new GainNode(context, { gain: 0 })];
  /** @type {AudioScheduledSourceNode[]} */
  const sources = [hiss];
  for (const { pitch, Q, loudness, swells } of [...PLACES[place], ...(isRaining ? [RAIN] : [])]) {
    let last = hiss.connect(
      new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q }),
    );
    for (const frequency of swells) {
      const [wave, swell] = [
        new OscillatorNode(context, { frequency }),
        new GainNode(context, { gain: 0.55 }),
      ];
      wave.connect(new GainNode(context, { gain: 0.45 })).connect(swell.gain);
      sources.push(wave);
      last = last.connect(swell);
    }
    last.connect(new GainNode(context, { gain: loudness })).connect(volume);
  }
  volume.connect(synth.output);
  volume.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
  for (const source of sources) source.start();
  return () => {
    volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 8);
    for (const source of sources) source.stop(context.currentTime + FADE_SECONDS);
  };
}
