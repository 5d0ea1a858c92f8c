// This module has the clock of a scene's idle animation. The clock runs after each change and then
// slows to a stop, because a player may think for minutes, and endless motion would cost attention
// and battery.
import { phase } from "./paint.js";

const AWAKE_MS = 5000;
const SLOWING_MS = 1500;

export class IdleMotion {
  #time = 0;
  #wokenAt = performance.now();
  #tickedAt = this.#wokenAt;

  get resting() {
    return this.#tickedAt >= this.#wokenAt + AWAKE_MS;
  }

  wake() {
    this.tick();
    this.#wokenAt = this.#tickedAt;
  }

  /**
   * Advance the clock, and return its time in milliseconds. That time stands still at rest.
   * @returns {number}
   */
  tick() {
    const now = performance.now();
    const speed = 1 - phase(now - this.#wokenAt, SLOWING_MS, AWAKE_MS - SLOWING_MS);
    this.#time += (now - this.#tickedAt) * speed;
    this.#tickedAt = now;
    return this.#time;
  }
}
