// Synthesises musical notes and unpitched noises with the Web Audio API.

/**
 * The instruments. `attack` and `fade` are in seconds, and each partial is a pair: its frequency as
 * a multiple of the note's, and its relative loudness.
 */
const VOICES = {
  bell: {
    attack: 0.004,
    fade: 1.6,
    partials: [
      [1, 1],
      [2, 0.3],
      [3.01, 0.12],
      [5.4, 0.04],
    ],
  },
  pluck: {
    attack: 0.003,
    fade: 0.7,
    partials: [
      [1, 0.8],
      [2, 0.35],
      [3, 0.2],
      [4, 0.08],
    ],
  },
  flute: {
    attack: 0.05,
    fade: 0.9,
    partials: [
      [1, 0.9],
      [2, 0.12],
      [3, 0.05],
    ],
  },
  horn: {
    attack: 0.025,
    fade: 0.45,
    partials: [
      [1, 0.6],
      [2, 0.45],
      [3, 0.25],
      [4, 0.12],
    ],
  },
  wood: {
    attack: 0.002,
    fade: 0.4,
    partials: [
      [1, 1],
      [4, 0.2],
      [9.2, 0.03],
    ],
  },
};

/** The sound effects: white noise through a filter whose pitch sweeps `from` one `to` another. */
const NOISES = {
  click: { from: 2400, to: 1500, Q: 5, fade: 0.05, loudness: 1.2 },
  knock: { from: 700, to: 300, Q: 4, fade: 0.1, loudness: 2.2 },
  drum: { from: 260, to: 70, Q: 3, fade: 0.4, loudness: 3.5 },
  clash: { from: 4200, to: 2600, Q: 9, fade: 0.3, loudness: 1.2 },
  rattle: { from: 900, to: 3400, Q: 7, fade: 0.35, loudness: 1.4 },
  breath: { from: 900, to: 250, Q: 1.5, fade: 0.3, loudness: 0.5 },
};

/** @typedef {keyof typeof VOICES} Voice */
/** @typedef {keyof typeof NOISES} Noise */

const SILENT = 0.0001;

export class Synth {
  context = new AudioContext();
  /** Every sound goes through this compressor, so that many notes at once do not clip. */
  output = new DynamicsCompressorNode(this.context);
  /** @type {AudioBuffer | undefined} */
  #noise;

  constructor() {
    this.output.connect(this.context.destination);
  }

  /** Return a new source node of looping white noise. The caller must start it. */
  hiss() {
    const { context } = this;
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, 3 * context.sampleRate, context.sampleRate);
      const samples = this.#noise.getChannelData(0);
      for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
    }
    return new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
  }

  /**
   * Play one note of an instrument at `pitch` hertz, after `delay` seconds.
   * @param {Voice} voice
   * @param {number} pitch
   * @param {number} delay
   */
  note(voice, pitch, delay, loudness = 0.16) {
    const { attack, fade, partials } = VOICES[voice];
    for (const [multiple, strength] of partials) {
      const source = new OscillatorNode(this.context, { frequency: pitch * multiple });
      // Higher partials fade sooner, as they do on a real instrument.
      this.#sound(source, source, {
        delay,
        attack,
        fade: fade / Math.sqrt(multiple),
        loudness: loudness * strength,
      });
    }
  }

  /** @param {Noise} name */
  noise(name) {
    const { from, to, Q, fade, loudness } = NOISES[name];
    const { currentTime } = this.context;
    const band = new BiquadFilterNode(this.context, { type: "bandpass", Q });
    band.frequency
      .setValueAtTime(from, currentTime)
      .exponentialRampToValueAtTime(to, currentTime + fade);
    const source = this.hiss();
    this.#sound(source, source.connect(band), { delay: 0, attack: 0.002, fade, loudness });
  }

  /**
   * Play `source` once with a volume that rises and fades. `last` is the final node of the chain
   * that begins at `source`, and is connected to the output.
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} last
   * @param {Record<"delay" | "attack" | "fade" | "loudness", number>} envelope
   */
  #sound(source, last, { delay, attack, fade, loudness }) {
    const start = this.context.currentTime + delay;
    const volume = new GainNode(this.context, { gain: 0 });
    volume.gain
      .setValueAtTime(SILENT, start)
      .linearRampToValueAtTime(loudness, start + attack)
      .exponentialRampToValueAtTime(SILENT, start + attack + fade);
    last.connect(volume).connect(this.output);
    source.start(start);
    source.stop(start + attack + fade);
  }
}
