// The clock of a scene that moves by itself. It runs after each change, and then glides to rest:
// a player may think for minutes, and endless motion would cost attention and battery.
import { phase } from "./paint.js";

const AWAKE_MS = 5000;
const SLOWING_MS = 1500;

export class IdleMotion {
  #time = 0;
  #stirred = performance.now();
  #ticked = this.#stirred;

  get resting() {
    return this.#ticked >= this.#stirred + AWAKE_MS;
  }

  stir() {
    this.tick();
    this.#stirred = this.#ticked;
  }

  /** @returns {number} the scene's own time in milliseconds, which stands still at rest */
  tick() {
    const now = performance.now();
    const speed = 1 - phase(now - this.#stirred, SLOWING_MS, AWAKE_MS - SLOWING_MS);
    this.#time += (now - this.#ticked) * speed;
    this.#ticked = now;
    return this.#time;
  }
}
