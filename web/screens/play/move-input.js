// Turns hovers and presses into a preview or a move, by matching them against the engine's offers:
// the list of presses that makes each legal move.

import { settings } from "../../store/settings.js";
import { announce, announceToo } from "../../ui/announce.js";
import { isSecondTap } from "../../ui/double-tap.js";

/** @import { Offer, Preview } from "../../types" */

/** @type {string[]} */
const NOTHING = [];
const NO_MOVE = { key: "play.no_move" };

export class MoveInput {
  /** @type {Preview | undefined} */
  preview;
  /**
   * The armed move: the one that is being previewed, and that a second press will play.
   * @type {string | undefined}
   */
  armed;

  /** A new number for each press that does nothing, so that its note is shown again, or else 0. */
  ignoredPress = 0;
  /** @type {import("../../types").Message} the message saying why a press did nothing */
  whyIgnored = NO_MOVE;

  /**
   * The presses made so far towards a move that takes several.
   * @type {string[]}
   */
  held = NOTHING;

  /**
   * Set while Look ahead is on. A move that changes the coming turns is then always previewed
   * first, and its preview stays when the pointer moves away.
   */
  holdsAim = false;

  /** @type {Offer | undefined} */
  #previewed;
  #session;
  #update;
  /** A counter of input changes, used to discard a preview that arrives too late. */
  #revision = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} update
   */
  constructor(session, update) {
    this.#session = session;
    this.#update = update;
  }

  /** The names of the cells and buttons that can usefully be pressed next. */
  get active() {
    const { length } = this.held;
    const next = this.#following().flatMap(({ taps, shortcut }) =>
      length === 1 && shortcut ? [taps[1], shortcut] : taps[length],
    );
    return new Set(length ? next : [...next, ...Object.keys(this.#prompts)]);
  }

  /** The prompt to show if the first press so far selected a cell, such as a unit. */
  get prompt() {
    return this.#prompts[this.held[0]];
  }

  /** Whether the presses so far make the previewed move, but could also lead to a longer one. */
  get mayGoOn() {
    return this.armed !== undefined && this.armed === this.#offerEndingAt(this.held)?.move;
  }

  /**
   * The preview that a press made now would confirm, if a move is armed. The second press of a
   * double tap cannot confirm a loss, since it comes too soon for the warning to have been read.
   */
  get confirmable() {
    const loses = this.preview?.status === "lost" || this.#previewed?.loses;
    return !this.armed || (loses && isSecondTap()) ? undefined : this.preview;
  }

  /** Whether the previewed move is one that a finger would have to confirm. */
  get asksTwice() {
    return Boolean(this.#previewed?.confirm);
  }

  /** The previewed move, if it changes what Look ahead shows. */
  get aimed() {
    return this.#previewed?.aimed ? this.#previewed.move : undefined;
  }

  /** Whether the preview is of a walk that would lose, and so cannot be taken. */
  get isBlocked() {
    return Boolean(this.#previewed?.walk) && this.preview?.status === "lost";
  }

  clear() {
    this.#dropPreview();
    this.held = NOTHING;
  }

  /** Clear any preview and any partly entered move, but keep a selected cell selected. */
  keepSelection() {
    this.#dropPreview();
    if (!this.prompt) this.held = NOTHING;
  }

  /** @param {string | undefined} cell */
  async point(cell) {
    const { held } = this;
    const pointed = this.#completed(cell, held.length > 0) ?? this.#offerEndingAt([...held, cell]);
    if (this.armed && (!pointed || pointed.move === this.armed || this.holdsAim)) return;
    const offer = pointed ?? this.#offerEndingAt(held);
    if (!offer || offer.mark) this.#dropPreview();
    else if ((await this.#show(offer)) && offer === pointed && (offer.confirm || this.isBlocked)) {
      // This hover or focus preview replaces the first press, so a screen reader must speak it too.
      announceToo([{ key: "play.previewed", events: this.preview?.events }]);
    }
    this.#update();
  }

  /**
   * Handle a press on a cell, a button or a direction: add it to the move being entered, preview
   * the move, or play it.
   * @param {string} tap
   * @param {{byTouch: boolean, seen?: Preview}} when `seen` is the preview that awaited confirming
   *   at the time of the press
   */
  async press(tap, { byTouch, seen }) {
    // A press may have waited while others were played. It confirms only the very preview that was
    // seen, since a move of the same name can do something else in a later position.
    const confirmed = seen === this.preview ? this.armed : undefined;
    const wasHolding = this.held.length > 0;
    const letsGo = this.held.length === 1 && this.held[0] === tap;
    // With a cell selected, drop the latest presses until this press is a valid next one.
    while (this.prompt && !this.active.has(tap)) this.held = this.held.slice(0, -1);
    const offer = this.#completed(tap, true);
    if (offer?.mark) return this.#session.act("play.mark", { cell: offer.move });
    if (!offer) {
      this.#dropPreview();
      if (this.active.has(tap) && !letsGo) this.held = [...this.held, tap];
      else this.#sayNothingHappened(tap, wasHolding && !this.held.length);
      await this.#arm(this.#offerEndingAt(this.held));
    } else if (offer.walk && (await this.#isCaught(offer))) announce(this.preview?.events ?? []);
    else if (offer.move === confirmed || !this.#needsConfirming(offer, byTouch)) {
      const { move, walk } = offer;
      return walk
        ? this.#session.act("play.walk", { to: move })
        : this.#session.act("play.move", { move });
    } else await this.#arm(offer);
    this.#update();
  }

  /** @param {Offer} walk */
  async #isCaught(walk) {
    await this.#ensureShown(walk);
    return this.isBlocked;
  }

  /** @type {(tap: string, letGo: boolean) => void} */
  #sayNothingHappened(tap, letGo) {
    const scene = this.#session.position?.scene;
    // A level that could not be opened has no position, and its error is on the screen already.
    if (!scene) return;
    const note = letGo ? undefined : scene.note;
    this.whyIgnored = scene.refusals?.[tap] ?? NO_MOVE;
    this.ignoredPress = letGo ? 0 : this.#revision;
    announce([letGo ? { key: "play.let_go" } : this.whyIgnored, ...(note ? [note] : [])]);
  }

  /**
   * Return whether a press should only preview its move. Hover and focus have shown the preview
   * already, but a finger or an arrow key has not.
   * @param {Offer} offer
   * @param {boolean} byTouch
   */
  #needsConfirming(offer, byTouch) {
    if (settings.confirm || (offer.aimed && this.holdsAim)) return true;
    return offer.confirm && (byTouch || this.#previewed?.move !== offer.move);
  }

  get #prompts() {
    return this.#session.position?.scene.prompts ?? {};
  }

  /** @param {(string | undefined)[]} held */
  #following(held = this.held) {
    const offers = this.#session.position?.offers ?? [];
    return offers.filter(({ taps }) => held.every((tap, index) => taps[index] === tap));
  }

  /**
   * @param {string | undefined} tap
   * @param {boolean} orByShortcut
   */
  #completed(tap, orByShortcut) {
    const { length } = this.held;
    const offers = tap ? this.#following() : [];
    const exact = offers.find(({ taps }) => taps.length === length + 1 && taps[length] === tap);
    if (exact || !orByShortcut) return exact;
    return offers.find(
      ({ taps, shortcut }) => shortcut === tap && length === Math.min(1, taps.length - 1),
    );
  }

  /**
   * Return the offer (a legal move with its presses) made by `held` plus a repeat of its last.
   * @param {(string | undefined)[]} held
   */
  #offerEndingAt(held) {
    const last = held.at(-1);
    return last ? this.#following([...held, last]).at(0) : undefined;
  }

  /** @param {Offer | undefined} offer */
  async #arm(offer) {
    if (!offer || !(await this.#ensureShown(offer))) return;
    this.armed = offer.move;
    announce([{ key: "play.confirm", events: this.preview?.events }]);
  }

  #dropPreview() {
    this.#revision += 1;
    this.ignoredPress = 0;
    this.preview = this.#previewed = this.armed = undefined;
  }

  /**
   * Preview a move, and return whether its preview is now on show. A preview that is there already
   * is not fetched again, so that a press made on seeing it can still confirm it.
   * @param {Offer} offer
   */
  #ensureShown(offer) {
    return offer === this.#previewed || this.#show(offer);
  }

  /** @param {Offer} offer */
  async #show(offer) {
    const { move, walk } = offer;
    const revision = ++this.#revision;
    this.armed = undefined;
    const preview = await (walk
      ? this.#session.ask("play.preview_walk", { to: move })
      : this.#session.ask("play.preview", { move }));
    if (revision !== this.#revision) return false;
    this.preview = preview;
    this.#previewed = offer;
    return true;
  }
}
