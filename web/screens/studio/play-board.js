// The Studio's board while it is played. It passes on taps, swipes and keys, and animates each move.
import { views } from "masume:views";
import { Board } from "../../board/board.js";
import { STEPS } from "../../board/paint.js";
import { announce } from "../../ui/announce.js";
import { playEvents } from "../../ui/sound/sound.js";
import { HEADINGS, headingOf } from "../play/keys.js";
import { GAME } from "./pictures.js";

/** @import { Played } from "../../generated/frame" */
/** @import { Scene } from "../../types" */

export class PlayBoard {
  element = Object.assign(document.createElement("div"), { className: "stage" });

  #press;
  /** @type {{board: Board, scene: Scene, gone: AbortController} | undefined} */
  #mounted;

  /**
   * @param {(press: string) => unknown} press is given a cell or a heading
   * @param {AbortSignal} signal
   */
  constructor(press, signal) {
    this.#press = press;
    signal.addEventListener("abort", () => this.#mounted?.gone.abort());
  }

  /**
   * Take an arrow key as a step. With Shift, or in a game with no steps, it moves the cursor.
   * @param {KeyboardEvent} event
   */
  steer(event) {
    const heading = headingOf(event);
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (heading < 0 || isTaken || !this.#mounted) return;
    event.preventDefault();
    const { board, scene } = this.#mounted;
    if (scene.cursor === undefined || event.shiftKey) board.cells.moveCursor(...STEPS[heading]);
    else {
      if (board.cells.hasFocus) board.cells.focus(scene.cursor);
      this.#press(HEADINGS[heading]);
    }
  }

  /**
   * Animate, sound and speak a move. Call this before `show` is given its scene.
   * @param {Played} played
   */
  animate({ events, scene, status }) {
    const all = status === "playing" ? [...events] : [...events, { key: `event.${status}` }];
    this.#mounted?.board.animate(all);
    playEvents(views[GAME].sound, all, scene);
    announce(all);
  }

  /** @type {(scene: Scene, live: import("./live-game.js").LiveGame) => void} */
  show(scene, { played, held }) {
    const old = this.#mounted;
    const isSameSize = old?.scene.width === scene.width && old.scene.height === scene.height;
    const mounted = old && isSameSize ? old : this.#mount(scene);
    const { cells } = mounted.board;
    const hasMoved = scene.cursor !== mounted.scene.cursor;
    mounted.scene = scene;
    const open = played?.offers.filter(({ taps }) => !held.length || taps[0] === held[0]);
    const active = new Set(open?.map(({ taps }) => taps[held.length]));
    const input = { held, targets: cells.numbers(active) };
    mounted.board.show({ scene, won: played?.status === "won", input, named: true });
    cells.describe(scene, active);
    if (hasMoved && cells.hasFocus && scene.cursor !== undefined) cells.focus(scene.cursor);
  }

  /** @param {Scene} scene */
  #mount(scene) {
    this.#mounted?.gone.abort();
    const gone = new AbortController();
    /** @param {number} heading */
    const swipe = (heading) =>
      this.#mounted?.scene.cursor === undefined || this.#press(HEADINGS[heading]);
    const gestures = { point() {}, press: this.#press, swipe };
    const board = new Board(views[GAME], scene, gestures, gone.signal);
    this.element.replaceChildren(board.element);
    this.#mounted = { board, scene, gone };
    return this.#mounted;
  }
}
