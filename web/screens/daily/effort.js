// Measures one visit to a daily puzzle: when its board is in view, and the undos and hints. The
// engine adds the visits up, as `storage/daily_results.py` explains.

import { VERSIONS } from "../../generated/frame";
import { fieldsOf } from "../../model/entries.js";
import { onChange } from "../../store/changes.js";
import { add, read } from "../../store/records.js";

const TICK_MS = 1000;
/** A gap between ticks that is longer than this means that the device slept, and is not counted. */
const LONGEST_TICK_MS = 5000;
/** Moves and other tabs cause a write at most this often, since each write redraws every tab. */
const WRITE_MS = 2000;
const TAKING_BACK = ["event.undone", "event.rewound", "event.restarted"];

export class Effort {
  /** Whether the visit is to be stored. It is undefined until the engine has said. */
  #isTimed = /** @type {boolean | undefined} */ (undefined);
  #key;
  #visit = Math.random().toString(36).slice(2);
  /** @type {[number, number][]} the start and end of each period in view, in milliseconds */
  #spans = [];
  /** When the open period was last extended, by `performance.now`. Undefined while out of view. */
  #tickedAt = /** @type {number | undefined} */ (undefined);
  /** The end of the latest stored period. None begins before it, even if the clock is set back. */
  #storedEnd = 0;
  #written = { entry: "", at: -Infinity };
  #undone = 0;
  #hints = 0;
  #hasHint = false;
  /** @type {import("../../types").Position | undefined} */
  #position;
  #isOver = false;
  /** When the player won in this tab, in milliseconds since the epoch. */
  #wonAt = /** @type {number | undefined} */ (undefined);

  /**
   * @param {string} key the storage key of the puzzle's result
   * @param {AbortSignal} signal ends the visit
   */
  constructor(key, signal) {
    this.#key = key;
    const timer = setInterval(() => this.#tick(), TICK_MS);
    const sheets = new MutationObserver(() => this.#tick());
    sheets.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      sheets.disconnect();
      this.#write();
      this.#isOver = true;
    });
    // These listeners capture, so that they write before the outbox rescues what is waiting.
    for (const name of ["visibilitychange", "pagehide"]) {
      addEventListener(name, () => this.#write(), { capture: true, signal });
    }
    // Another tab that plays this puzzle may win it, and then needs the time that was spent here.
    onChange(({ keys }) => keys?.includes(key) && this.#catchUp(WRITE_MS), signal);
    this.#catchUp(0);
  }

  /**
   * Take the engine's first word on whether this puzzle is timed.
   * @param {boolean} isTimed
   */
  decide(isTimed) {
    if (this.#isTimed !== undefined) return;
    this.#isTimed = isTimed;
    this.#write();
  }

  /** Count a hint, unless the player has had one already since the last move. */
  hinted() {
    if (this.#hasHint || this.#isOver) return;
    this.#hasHint = true;
    this.#hints += 1;
    this.#write();
  }

  /** @param {import("../../types").Position} position */
  seen(position) {
    const before = this.#position;
    this.#position = position;
    if (position === before || this.#isOver) return;
    if (position.events.length) this.#hasHint = false;
    if (position.status === "won") {
      this.#tick();
      this.#isOver = true;
      // A won position without events was loaded from a save, so its win was not made here.
      if (position.events.length) this.#wonAt = Date.now();
      this.#write();
    } else if (before && position.events.some(({ key }) => TAKING_BACK.includes(key))) {
      this.#undone += Math.max(0, before.moves - position.moves);
      this.#write();
    } else this.#write(WRITE_MS);
  }

  /** Extend the open period to now, and begin one if the board is in view and none is open. */
  #tick() {
    if (this.#isOver) return;
    const now = performance.now();
    const gap = now - (this.#tickedAt ?? -Infinity);
    const last = this.#spans.at(-1);
    const isInView = !document.hidden && !document.querySelector("dialog[open]");
    if (last && gap <= LONGEST_TICK_MS) last[1] += gap;
    else if (isInView) {
      const start = Math.max(Date.now(), last?.[1] ?? 0, this.#storedEnd);
      this.#spans.push([start, start]);
    }
    this.#tickedAt = isInView ? now : undefined;
  }

  /** The visit as an entry. It is written here because a closing page cannot wait for Python. */
  get #entry() {
    const spans = this.#spans.map((span) => span.map(Math.round));
    const visits =
      this.#undone || this.#hints ? { [this.#visit]: [this.#undone, this.#hints] } : {};
    return JSON.stringify({ version: VERSIONS.DAILY_RESULT, spans, visits, won: this.#wonAt });
  }

  /** Store the visit, unless it was stored within the last `restMs` milliseconds. */
  #write(restMs = 0) {
    this.#tick();
    const [entry, at] = [this.#entry, performance.now()];
    if (!this.#isTimed || entry === this.#written.entry || at - this.#written.at < restMs) return;
    this.#written = { entry, at };
    // A failed write needs no message, since the play screen already warns of failing storage.
    add(this.#key, entry).catch(() => {});
  }

  /** @param {number} restMs */
  async #catchUp(restMs) {
    const { spans } = fieldsOf(await read(this.#key).catch(() => {}));
    this.#storedEnd = Number(spans?.at?.(-1)?.[1]) || 0;
    this.#write(restMs);
  }
}
