// Follows the code that is being written: it runs each version in the sandbox, replays the author's
// moves on it, and keeps the last good board while the code is broken.
import { explain } from "../../engine/errors.js";
import { Queue } from "../../queue.js";

/** @import { Drawing, Fault, Outline, Played, Showing } from "../../generated/frame" */
/** @import { Scene } from "../../types" */
/** @import { GameEngine } from "../../engine/game-engine.js" */
/** @typedef {{source: string, outline: Outline, written: Scene<Drawing>}} Reading */

/**
 * Return a failure of the sandbox in the form of a mistake in the code.
 * @type {(error: unknown) => Fault}
 */
export const faultOf = (error) => ({
  say: explain(error),
  line: null,
  where: [],
  rows: [],
  moves: [],
  canMend: false,
});

export class LiveGame {
  /** The index of the level that the author has selected. */
  level = 0;
  /**
   * The author's moves, with those that were taken back after them.
   * @type {string[]}
   */
  line = [];
  /** How many moves of `line` are to be played. A change of rule may make fewer of them legal. */
  cursor = 0;
  /** The cell that was tapped first for a move of two taps, or else none. */
  held = /** @type {string[]} */ ([]);
  /**
   * The latest version of the code whose levels could be read.
   * @type {Reading | undefined}
   */
  reading;
  /** @type {Played | null} */
  played = null;
  /** @type {Fault | null} */
  fault = null;
  /** Whether `played` comes from an earlier version, because the latest one has a mistake. */
  isBehind = false;
  printed = "";
  /** The version of the code that ran last, and that `fault` is about. */
  ran = "";
  queue = new Queue();

  #sandbox;
  #changed;
  /** @type {string | undefined} */
  #source;
  /** @type {string | undefined} */
  #lastGood;

  /**
   * @param {GameEngine} sandbox
   * @param {(moved?: Played) => void} changed is given the result of a move that was just made
   */
  constructor(sandbox, changed) {
    this.#sandbox = sandbox;
    this.#changed = changed;
  }

  /**
   * Run a new version of the code. It is skipped if a newer one is queued behind it.
   * @param {string} source
   */
  follow(source) {
    this.#source = source;
    return this.queue.run(async () => {
      if (source === this.#source) await this.#refresh(source);
    });
  }

  /**
   * Show a version that an edit of the levels has made, with `level` selected. Call this from a job
   * of `queue`. The board that was there before is not kept, even if this one shows a mistake.
   * @type {(source: string, level: number) => Promise<void>}
   */
  showEdit(source, level) {
    [this.#source, this.#lastGood] = [source, undefined];
    if (level !== this.level) [this.level, this.line, this.cursor] = [level, [], 0];
    return this.#refresh(source);
  }

  /**
   * Go to the start of a level. Redo then steps through `line`.
   * @param {number} level
   * @param {string[]} line
   */
  select(level, line = []) {
    return this.queue.run(() => {
      [this.level, this.line, this.cursor] = [level, line, 0];
      return this.#refresh(this.ran);
    });
  }

  /**
   * Make or begin the move that a press stands for, and return whether there was one.
   * @param {string} press a cell, a heading or `wait`
   */
  press(press) {
    return this.queue.run(async () => {
      const { offers = [], moves = 0 } = this.played ?? {};
      const presses = [press, [...this.held, press].join()];
      const offer = offers.find(
        (each) => presses.includes(each.taps.join()) || each.shortcut === press,
      );
      if (!offer) {
        const begins = press !== this.held[0] && offers.some(({ taps }) => taps[0] === press);
        this.held = begins ? [press] : [];
        this.#changed();
        return begins;
      }
      [this.line, this.cursor] = [[...this.line.slice(0, moves), offer.move], moves + 1];
      await this.#refresh(this.ran, true);
      return true;
    });
  }

  get canUndo() {
    return Boolean(this.played?.moves);
  }

  get canRedo() {
    return this.played?.moves === this.cursor && this.cursor < this.line.length;
  }

  /**
   * Move along `line`, stopping at either end of it.
   * @param {number} by
   */
  step(by) {
    return this.queue.run(() => {
      this.cursor = Math.max(0, Math.min((this.played?.moves ?? 0) + by, this.line.length));
      return this.#refresh(this.ran, by === 1);
    });
  }

  /** @type {(source: string, isMove?: boolean) => Promise<void>} */
  async #refresh(source, isMove = false) {
    // The latest code is tried first, and if it has a mistake the last good code is played instead.
    // A move skips code that is known to be broken, since that may loop for a second each time.
    const latest = this.isBehind && isMove ? undefined : await this.#show(source, isMove);
    if (latest) this.#take(source, latest);
    if (!this.fault) this.#lastGood = source;
    const good = this.#lastGood;
    const earlier = good && good !== source ? await this.#show(good, isMove) : undefined;
    this.isBehind = Boolean(earlier?.played) && earlier?.level === this.level;
    if (good && earlier?.outline && earlier.written && this.reading?.source !== source) {
      this.reading = { source: good, outline: earlier.outline, written: earlier.written };
      [this.level, this.isBehind] = [earlier.level, true];
    }
    [this.played, this.held] = [(this.isBehind ? earlier : latest)?.played ?? null, []];
    this.#changed((isMove && this.played) || undefined);
  }

  /** @type {(source: string, shown: Showing) => void} */
  #take(source, { outline, written, level, fault, printed }) {
    [this.ran, this.fault, this.printed] = [source, fault, printed];
    if (outline?.levels[level] && written)
      [this.reading, this.level] = [{ source, outline, written }, level];
  }

  /**
   * Ask the sandbox for the selected level. If the sandbox fails, that is given as the mistake.
   * @type {(source: string, is_move: boolean) => Promise<Showing>}
   */
  #show(source, is_move) {
    const [level, moves] = [this.level, this.line.slice(0, this.cursor)];
    return this.#sandbox.call("studio.show", { source, level, moves, is_move }).catch((error) => {
      const fault = faultOf(error);
      return { outline: null, written: null, played: null, printed: "", level, fault };
    });
  }
}
