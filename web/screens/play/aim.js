// From pointing and pressing to a preview or a move, by the engine's offers alone.
import { announce } from "../../announce.js";
import { settings } from "../../store/settings.js";

/** @import { Offer, Preview } from "../../types" */

export class Aim {
  /** @type {Preview | undefined} */
  preview;
  /**
   * The move whose preview is on show and which a second press will play.
   * @type {string | undefined}
   */
  armed;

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

  /** The cells on which a press does something. */
  get active() {
    return new Set(this.#session.position?.offers.map(({ taps }) => taps[0]));
  }

  clear() {
    this.#turn += 1;
    this.preview = undefined;
    this.armed = undefined;
  }

  /** @param {string | undefined} cell */
  async point(cell) {
    const offer = this.#offer(cell);
    if (this.armed && (!offer || offer.move === this.armed)) return;
    if (offer) await this.#show(offer);
    else this.clear();
    this.#update();
  }

  /**
   * @param {string} cell
   * @param {{byTouch: boolean, armed?: string}} when what was armed at the moment of the press,
   *   so that a press which had to wait can never confirm a preview that nobody saw
   */
  async press(cell, { byTouch, armed }) {
    const offer = this.#offer(cell);
    if (!offer) this.clear();
    else if (offer.move === armed || !(settings.confirm || (byTouch && offer.confirm))) {
      return this.#session.act("play", { move: offer.move });
    } else if (await this.#show(offer)) {
      this.armed = offer.move;
      announce([{ key: "play.confirm", events: this.preview?.events }]);
    }
    this.#update();
  }

  /** @param {string | undefined} cell */
  #offer(cell) {
    return this.#session.position?.offers.find(({ taps }) => taps[0] === cell);
  }

  /** @param {Offer} offer */
  async #show({ move }) {
    const turn = ++this.#turn;
    this.armed = undefined;
    const preview = await this.#session.ask("preview", { move });
    if (turn === this.#turn) this.preview = preview;
    return turn === this.#turn;
  }
}
