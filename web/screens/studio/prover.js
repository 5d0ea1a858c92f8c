// Proves every level in the background. One task surveys the selected level, and another finds the
// par and the needed notes of each of the others in turn.
import { faultOf } from "./live-game.js";

/** @import { Proof } from "../../generated/frame" */
/** @import { Reading } from "./live-game.js" */
/** @import { GameEngine } from "../../engine/game-engine.js" */
/** @typedef {{proof: Proof, source: string, depth: number}} Known */

/** How far a level's search has got: part of the way, to its par and notes, or to the end. */
const [BEGUN, PROVED, SURVEYED] = [0, 1, 2];
/** The other levels wait this long, so that the selected level has the sandbox to itself at first. */
const HEAD_START_MS = 250;
const MOST_KNOWN = 2000;

/** @type {Proof} */
const SEARCHING = {
  ...{ standing: "searching", headline: { key: "studio_page.is.searching" }, par: null },
  ...{ basis: null, claims: [], depths: [], needed: null, skipped: [], fault: null },
};

/** @param {Proof} proof */
const isSettled = ({ standing }) => !["searching", "unknown", "mistake"].includes(standing);

export class Prover {
  #sandbox;
  #changed;
  /** @type {Reading | undefined} */
  #reading;
  #level = 0;
  /**
   * What is known of each level, by its `proofKey`.
   * @type {Map<string, Known>}
   */
  #known = new Map();
  /**
   * Each level's first result, by its `key`. Later results are compared with it, to show what a
   * change of rule did.
   * @type {Map<string, Proof>}
   */
  #before = new Map();
  /**
   * The running tasks: at most one under `SURVEYED`, for the selected level, and one under `PROVED`.
   * @type {Map<number, {key: string, stop: AbortController}>}
   */
  #running = new Map();
  #headStart = 0;

  /**
   * @param {GameEngine} sandbox
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(sandbox, changed, signal) {
    this.#sandbox = sandbox;
    this.#changed = changed;
    signal.addEventListener("abort", () => {
      this.#reading = undefined;
      for (const { stop } of this.#running.values()) stop.abort();
    });
  }

  /**
   * Work on this version of the file, with this level selected. Results that still hold are kept.
   * @type {(reading: Reading, level: number) => void}
   */
  consider(reading, level) {
    const isSame = reading.source === this.#reading?.source && level === this.#level;
    [this.#reading, this.#level] = [reading, level];
    if (isSame) return;
    if (this.#known.size > MOST_KNOWN) this.#known.clear();
    const others = this.#keys().filter((_, index) => index !== level);
    for (const [depth, { key, stop }] of this.#running) {
      if (depth === SURVEYED ? key === this.#keys()[level] : others.includes(key)) continue;
      stop.abort();
      this.#running.delete(depth);
    }
    clearTimeout(this.#headStart);
    this.#headStart = window.setTimeout(() => {
      this.#headStart = 0;
      this.#work();
    }, HEAD_START_MS);
    this.#work();
  }

  /** What is known so far of each level. */
  get proofs() {
    return this.#keys().map((key) => this.#lookUp(key)?.proof ?? SEARCHING);
  }

  /** Whether the survey of the selected level has ended. */
  get isSurveyed() {
    return this.#lookUp(this.#keys()[this.#level])?.depth === SURVEYED;
  }

  /** For each level, its earlier result if a change of rule has altered its standing or its par. */
  get earlier() {
    return this.proofs.map((now, index) => {
      const before = this.#before.get(this.#reading?.outline.levels[index].key ?? "");
      const differs = before?.standing !== now.standing || before?.par !== now.par;
      return isSettled(now) && differs ? before : undefined;
    });
  }

  /** Forget the earlier results, so that the next change of rule is compared with the present ones. */
  acceptChanges() {
    this.#before.clear();
    this.#noteFirstResults();
    this.#changed();
  }

  #keys() {
    return this.#reading?.outline.levels.map(({ proofKey }) => proofKey) ?? [];
  }

  /**
   * Return what is known of a level. A mistake is known only for the exact code that made it, since
   * any edit may move its line.
   * @param {string} key
   */
  #lookUp(key) {
    const known = this.#known.get(key);
    return known?.proof.fault && known.source !== this.#reading?.source ? undefined : known;
  }

  #noteFirstResults() {
    this.proofs.forEach((proof, index) => {
      const key = this.#reading?.outline.levels[index].key ?? "";
      if (isSettled(proof) && !this.#before.has(key)) this.#before.set(key, proof);
    });
  }

  #work() {
    if (!this.#reading) return;
    const keys = this.#keys();
    if (!(this.isSurveyed || this.#running.has(SURVEYED))) this.#prove(this.#level, SURVEYED);
    if (this.#running.has(PROVED) || (this.#headStart && !this.isSurveyed)) return;
    const next = keys.findIndex((key) => key !== keys[this.#level] && !this.#lookUp(key)?.depth);
    if (next >= 0) this.#prove(next, PROVED);
  }

  /** @type {(level: number, depth: number) => Promise<void>} */
  async #prove(level, depth) {
    const [source, key] = [this.#reading?.source ?? "", this.#keys()[level]];
    const stop = new AbortController();
    const { signal } = stop;
    this.#running.set(depth, { key, stop });
    /** @type {(proof: Proof, reached: number) => void} */
    const note = (proof, reached) => {
      const old = this.#lookUp(key);
      // A survey begins by proving the level again, and until then the earlier proof says more.
      const isRepeating = reached === BEGUN && old?.depth && !proof.depths.length;
      const isSame = reached === BEGUN && JSON.stringify(old?.proof) === JSON.stringify(proof);
      if (signal.aborted || isRepeating || isSame) return;
      this.#known.set(key, { proof, source, depth: Math.max(reached, old?.depth ?? BEGUN) });
      this.#noteFirstResults();
      this.#changed();
    };
    const onProgress = (/** @type {Proof} */ proof) => note(proof, BEGUN);
    const proof = await this.#sandbox
      .run("studio.prove", { source, level, surveys: depth === SURVEYED }, { signal, onProgress })
      .catch((error) => (signal.aborted ? SEARCHING : failed(error)));
    if (signal.aborted) return;
    this.#running.delete(depth);
    note(proof, depth);
    this.#work();
  }
}

/**
 * Return the result to show for a level whose search has brought the sandbox down.
 * @param {unknown} error
 * @returns {Proof}
 */
function failed(error) {
  const headline = { key: "studio_page.is.mistake" };
  return { ...SEARCHING, standing: "mistake", headline, fault: faultOf(error) };
}
