// Holds the presses that the player makes while the engine is loading, to be played afterwards.

export class EarlyPresses {
  /**
   * The waiting presses in order, each the name of a cell, a direction or a button.
   * @type {string[]}
   */
  pending = [];

  /**
   * Add a press to the waiting list if it should be kept, and return whether it was. A cell is kept
   * only once, since a player who sees no response presses again. A direction or a button is kept
   * only as the first press, since later it would act on a position that the player has not seen.
   * @param {string} tap
   * @param {boolean} isCell
   */
  keep(tap, isCell) {
    if (isCell ? this.pending.includes(tap) : this.pending.length) return false;
    this.pending = [...this.pending, tap];
    return true;
  }

  /**
   * Remove a press from the waiting list, and return whether it was still there.
   * @param {string} tap
   * @returns {boolean}
   */
  take(tap) {
    const found = this.pending.includes(tap);
    this.pending = this.pending.filter((each) => each !== tap);
    return found;
  }

  clear() {
    this.pending = [];
  }
}
