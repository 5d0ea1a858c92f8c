// The presses made while the engine cannot answer them yet.

export class EarlyPresses {
  /** @type {string[]} cells, headings and buttons, in the order pressed */
  pending = [];

  /**
   * Whether to keep a press. A player who sees no answer presses again, so a cell counts once. A
   * step or a button would act on a position that nobody has seen, so it is kept only if first.
   * @param {string} tap
   * @param {boolean} isCell
   */
  keep(tap, isCell) {
    if (isCell ? this.pending.includes(tap) : this.pending.length) return false;
    this.pending = [...this.pending, tap];
    return true;
  }

  /**
   * @param {string} tap
   * @returns {boolean} whether it was still to be played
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
