// From pointing and pressing to a preview or a move, by the engine's offers alone.
import { announce } from "../../announce.js";
import { settings } from "../../store/settings.js";

/** @import { Offer, Preview } from "../../types" */

/** @type {string[]} */
const NOTHING = [];

export class Aim {
  /** @type {Preview | undefined} */
  preview;
  /**
   * The move whose preview is on show and which a second press will play.
   * @type {string | undefined}
   */
  armed;

  /**
   * The presses made so far towards a move of several.
   * @type {string[]}
   */
  held = NOTHING;

  /** @type {string | undefined} */
  #previewed;
  #session;
  #update;
  /** Raised whenever the aim changes, so that a late preview is dropped. */
  #turn = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} update
   */
  constructor(session, update) {
    this.#session = session;
    this.#update = update;
  }

  /** The cells and buttons on which a press does something next. */
  get active() {
    return new Set(this.#following().map(({ taps }) => taps[this.held.length]));
  }

  clear() {
    this.#dropPreview();
    this.held = NOTHING;
  }

  /** @param {string | undefined} cell */
  async point(cell) {
    const offer = this.#completed(cell);
    if (this.armed && (!offer || offer.move === this.armed)) return;
    if (offer) await this.#show(offer);
    else this.#dropPreview();
    this.#update();
  }

  /**
   * @param {string} tap a cell, a button or a heading
   * @param {{byTouch: boolean, armed?: string}} when what was armed at the moment of the press,
   *   so that a press which had to wait can never confirm a preview that nobody saw
   */
  async press(tap, { byTouch, armed }) {
    const byShortcut = () => this.#following().find(({ shortcut }) => shortcut === tap);
    const offer = this.#completed(tap) ?? byShortcut();
    if (!offer) {
      this.#dropPreview();
      if (this.active.has(tap)) this.held = [...this.held, tap];
    } else if (offer.move === armed || !this.#needsConfirming(offer, byTouch)) {
      return this.#session.act("play", { move: offer.move });
    } else if (await this.#show(offer)) {
      this.armed = offer.move;
      announce([{ key: "play.confirm", events: this.preview?.events }]);
    }
    this.#update();
  }

  /**
   * Hover and focus have shown their preview already; a finger or a key for a step has not.
   * @param {Offer} offer
   * @param {boolean} byTouch
   */
  #needsConfirming(offer, byTouch) {
    return settings.confirm || (offer.confirm && (byTouch || this.#previewed !== offer.move));
  }

  #following() {
    const offers = this.#session.position?.offers ?? [];
    return offers.filter(({ taps }) => this.held.every((tap, index) => taps[index] === tap));
  }

  /** @param {string | undefined} tap */
  #completed(tap) {
    const { length } = this.held;
    return this.#following().find(({ taps }) => taps.length === length + 1 && taps[length] === tap);
  }

  #dropPreview() {
    this.#turn += 1;
    this.preview = this.#previewed = this.armed = undefined;
  }

  /** @param {Offer} offer */
  async #show({ move }) {
    const turn = ++this.#turn;
    this.armed = undefined;
    const preview = await this.#session.ask("preview", { move });
    if (turn !== this.#turn) return false;
    this.preview = preview;
    this.#previewed = move;
    return true;
  }
}
