// The maps that Undo leads back to. The page keeps them, so that they outlive a worker.

/** @import { About, MapData } from "../../../generated/flow" */
/**
 * @typedef {object} Step
 * @property {string} key of the record that was open
 * @property {About} about
 * @property {MapData} [data] is missing from the step that a reload brings back
 * @property {boolean} [theirs] is true if another tab made the change that followed
 */

const MOST_BYTES = 32e6;
const MOST_STEPS = 50;

export class UndoSteps {
  /** @type {Step[]} */
  #steps = [];

  get isEmpty() {
    return !this.#steps.length;
  }

  /**
   * Add a step. All that another tab does between two changes made here is one step.
   * @param {Step} step
   */
  push(step) {
    const steps = this.#steps;
    if (step.theirs && steps.at(-1)?.theirs) return;
    steps.push(step);
    const bytes = () => steps.reduce((sum, { data }) => sum + (data?.tiles.length ?? 0), 0);
    while (steps.length > MOST_STEPS || bytes() > MOST_BYTES) steps.shift();
  }

  pop() {
    return this.#steps.pop();
  }

  /**
   * Return the key of the player's own map that was open last before this one.
   * @param {string} key
   */
  keptBefore(key) {
    return this.#steps.findLast((step) => step.key !== key && step.about.own)?.key;
  }
}
