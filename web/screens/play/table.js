// All that is in play on the screen, and the one queue that the player's actions go through.
import { views } from "masume:build";
import { announce } from "../../announce.js";
import { Board } from "../../board/board.js";
import { explain } from "../../engine/client.js";
import { playSounds } from "../../sound.js";
import { Aim } from "./aim.js";
import { Hints } from "./hints.js";
import { listenToKeys } from "./keys.js";
import { Session } from "./session.js";
import { Xray } from "./xray.js";

/** @import { Game, Host, Level, Message } from "../../types" */

export class Table {
  /** @type {Message | undefined} */
  warning;
  /** The last action won the level. */
  justWon = false;

  #host;
  #view;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Host} host
   * @param {Game} game
   * @param {Level} level
   */
  constructor(host, game, level) {
    this.#host = host;
    this.#view = views[game.id];
    this.level = level;
    this.session = new Session(`${game.id}/${level.name}`, level.source, {
      changed: (events) => this.#changed(events),
      warn: (message) => this.warn(message),
    });
    this.aim = new Aim(this.session, host.update);
    this.hints = new Hints(this.session, host.update);
    this.xray = new Xray(this.session, host.update);
    /** @type {import("../../board/input.js").Gestures} */
    const gestures = {
      point: (cell) => this.#inTurn(() => this.aim.point(cell)),
      press: (cell, byTouch) => {
        const when = { byTouch, armed: this.aim.armed };
        this.#inTurn(() => this.aim.press(cell, when));
      },
    };
    this.board = new Board(this.#view, level.scene, gestures, host.signal);
    listenToKeys((dx, dy) => this.board.cells.moveCursor(dx, dy), this.commands, host.signal);
    host.signal.addEventListener("abort", () => this.#putAway());
    this.#inTurn(() => this.session.open());
  }

  get scene() {
    return this.session.position?.scene ?? this.level.scene;
  }

  commands = {
    undo: () => this.#inTurn(() => this.session.act("undo")),
    redo: () => this.#inTurn(() => this.session.act("redo")),
    restart: () => this.#inTurn(() => this.session.act("restart")),
    rewind: () => {
      const to = this.hints.hint?.rewind;
      this.#inTurn(() => this.session.act("rewind", { to }));
    },
    hint: () =>
      this.#inTurn(() => {
        this.aim.clear();
        this.xray.close();
        // Not awaited: a move must never have to wait for a search.
        this.hints.climb().catch((error) => this.warn(explain(error)));
      }),
    xray: () =>
      this.#inTurn(() => {
        this.aim.clear();
        this.hints.clear();
        return this.xray.toggle();
      }),
    previous: () => this.xray.step(-1),
    next: () => this.xray.step(1),
    cancel: () => {
      this.#putAway();
      this.#host.update();
    },
  };

  /** @param {Message | undefined} message */
  warn(message) {
    this.warning = message;
    this.#host.update();
  }

  /** Bring the canvas and the spoken grid up to date. */
  syncBoard() {
    const { scene, aim, hints, xray } = this;
    const preview = xray.shown && !aim.armed ? undefined : aim.preview;
    this.board.show({ scene, preview, xray: xray.shown, spot: hints.rung?.cells });
    this.board.cells.describe(scene, aim.active);
  }

  /** @param {() => unknown} action */
  #inTurn(action) {
    this.#queue = this.#queue.then(action).catch((error) => this.warn(explain(error)));
  }

  /** @param {Message[]} events */
  #changed(events) {
    if (events.length && !this.#host.signal.aborted) {
      this.aim.clear();
      this.hints.clear();
      this.justWon = this.session.position?.status === "won";
      if (this.justWon) this.xray.close();
      this.xray.refresh().catch((error) => this.warn(explain(error)));
      this.board.animate(events);
      announce([...events, ...this.scene.stats]);
      playSounds(events, this.#view.sounds);
    }
    this.#host.update();
  }

  #putAway() {
    this.aim.clear();
    this.hints.clear();
    this.xray.close();
  }
}
