// Decides what a tap, a right click, an arrow key or one of a game's own buttons does.

import { usingKeys } from "../../board/keyboard.js";
import { STEPS } from "../../board/paint.js";
import { announce } from "../../ui/announce.js";
import { EarlyPresses } from "./early.js";
import { HEADINGS } from "./keys.js";

/**
 * The facts about a press that are noted when it is made, since it may then wait in the queue.
 * @typedef {object} PressFacts
 * @property {boolean} byTouch
 * @property {import("../../types").Preview | undefined} seen the preview that it may confirm
 * @property {number} at the time of the press, in ms
 */

const DOUBLE_TAP_MS = 500;

export class Presses {
  early = new EarlyPresses();
  /** Whether the last cell that was pressed is in the lower half of the board. */
  wasLow = false;

  #controller;
  #update;
  /**
   * The name of the cell that the mouse or the keyboard cursor was over last.
   * @type {string | undefined}
   */
  #pointed;
  /**
   * The last tap on a cell that moved the player's piece, kept to detect a double tap.
   * @type {{cell: string, at: number, position: unknown} | undefined}
   */
  #arrival;

  /**
   * @param {import("./controller.js").PlayController} controller
   * @param {() => void} update
   */
  constructor(controller, update) {
    this.#controller = controller;
    this.#update = update;
  }

  /** @returns {import("../../board/input.js").Gestures} */
  get gestures() {
    const hasMarks = this.#controller.buttons.some(({ isMark }) => isMark);
    return {
      point: (cell) => this.#point(cell),
      press: (cell, byTouch) => this.#press(cell, byTouch),
      mark: hasMarks ? (cell) => this.#mark(cell) : undefined,
      swipe: (heading) => this.#press(HEADINGS[heading], true),
    };
  }

  get pendingCells() {
    return this.early.pending.flatMap((tap) => this.#cellOf(tap) ?? []);
  }

  /**
   * Handle a press on one of the game's own buttons. A second press deselects the button.
   * @param {string} tap
   * @param {boolean} byKeyboard
   */
  pressButton(tap, byKeyboard) {
    if (this.#controller.buttons.some((button) => button.tap === tap && button.isSwitch)) {
      return this.#controller.toggleSwitch(tap);
    }
    const when = this.#factsNow(true);
    this.enqueue(tap, () => this.#actOnButton(tap, when, byKeyboard));
  }

  /**
   * Return the action for a key that presses a cell or one of the game's own buttons, if it does.
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  actionOfKey(key) {
    const { buttons, input, board } = this.#controller;
    const button = buttons.find((each) => each.key === key);
    const pointed = button?.isMark && this.#pointed;
    if (pointed && this.#mayMark(pointed)) return () => this.#mark(pointed);
    if ([" ", "enter"].includes(key) && board.cells.hasFocus && this.#isAnswering) {
      return () => this.#pressAtCursor(button?.tap);
    }
    const choosesCell = key === " " && input.held.length > 0;
    return button && !choosesCell ? () => this.pressButton(button.tap, true) : undefined;
  }

  /**
   * Handle an arrow key: step the player's piece if the game has one, or else move the cursor.
   * @param {number} heading
   * @param {KeyboardEvent} event
   */
  steer(heading, { shiftKey, repeat }) {
    const { board, input, scene, session } = this.#controller;
    const when = this.#factsNow(true);
    const moveCursor = () => board.cells.moveCursor(...STEPS[heading]);
    if (scene.cursor === undefined || (shiftKey && !this.#isAnswering)) return moveCursor();
    this.enqueue(HEADINGS[heading], async () => {
      if (shiftKey || input.held.length) {
        if (!board.cells.hasFocus) this.#focusPlayer();
        return moveCursor();
      }
      // A held key may keep walking, but must not confirm its own preview or act after the end.
      if (repeat && session.position?.status !== "playing") return;
      await input.press(HEADINGS[heading], repeat ? { byTouch: true } : when);
      this.#focusPlayer();
    });
  }

  /**
   * Queue the action of a press. While the engine cannot answer, the press is shown as waiting.
   * @param {string} tap
   * @param {() => unknown} action
   */
  enqueue(tap, action) {
    const { width, height } = this.#controller.scene;
    const cell = this.#cellOf(tap);
    if (cell !== undefined) this.wasLow = cell >= (width * height) / 2;
    if (this.#isAnswering) return this.#controller.enqueue(action);
    if (!this.early.keep(tap, cell !== undefined && !HEADINGS.includes(tap))) return;
    announce([{ key: "play.waiting" }]);
    this.#update();
    this.#controller.enqueue(async () => {
      await this.#controller.session.engine.started();
      if (!this.early.take(tap)) return;
      this.#update();
      await action();
    });
  }

  get #isAnswering() {
    const { engine, position, replayed } = this.#controller.session;
    return engine.state === "ready" && position !== undefined && replayed === undefined;
  }

  /** @param {string | undefined} cell */
  #point(cell) {
    const { input, session, scene, fail } = this.#controller;
    this.#pointed = cell;
    // Where arrow keys steer a piece, each key waits in the queue before it moves the focus. The
    // preview of the focused cell then runs after any keys that were typed meanwhile. If one of
    // those keys has armed a move, this preview is skipped, so that it does not hide the warning.
    const [isLate, armed] = [usingKeys() && scene.cursor !== undefined, input.armed];
    const isOutdated = () => isLate && input.armed !== undefined && input.armed !== armed;
    session.queue.run(() => (isOutdated() ? undefined : input.point(cell))).catch(fail);
  }

  /** @type {(byTouch: boolean) => PressFacts} */
  #factsNow(byTouch) {
    return { byTouch, seen: this.#controller.input.confirmable, at: performance.now() };
  }

  /** @type {(tap: string, byTouch: boolean) => void} */
  #press(tap, byTouch) {
    // Hover shows no preview until the level is open, so until then treat a click as a tap.
    const when = this.#factsNow(byTouch || !this.#controller.session.position);
    this.enqueue(tap, () => this.#actOnCell(tap, when));
  }

  /**
   * Handle Space or Enter on the board. What the key presses is decided when its turn comes, since
   * keys typed before it may still have to finish a move or to move the cursor.
   * @param {string | undefined} button the game's button that has this key as its shortcut
   */
  #pressAtCursor(button) {
    const { board, input, scene } = this.#controller;
    const [when, cellNow] = [this.#factsNow(false), board.cells.cursorName];
    this.enqueue(cellNow, () => {
      if (button && !input.held.length) {
        return this.#actOnButton(button, { ...when, byTouch: true }, true);
      }
      // In a game with no piece to steer, arrow keys move the cursor at once. Arrows typed after
      // this key may have moved it since, so such a game uses the cell noted at the press.
      return this.#actOnCell(scene.cursor === undefined ? cellNow : board.cells.cursorName, when);
    });
  }

  /** @type {(tap: string, when: PressFacts, byKeyboard: boolean) => Promise<void>} */
  async #actOnButton(tap, when, byKeyboard) {
    const { input, ahead, options } = this.#controller;
    ahead.backToNow();
    const wasHeld = input.held.includes(tap);
    if (input.held.length) input.clear();
    if (wasHeld) return this.#update();
    await input.press(tap, when);
    if (!input.held.length) return;
    announce([{ key: `${options.game.id}.prompt.${tap}` }]);
    if (byKeyboard) this.#focusPlayer();
  }

  /** @type {(tap: string, when: PressFacts) => Promise<void>} */
  async #actOnCell(tap, when) {
    const { input, session, replies, ahead, xray, isPuzzle } = this.#controller;
    if (this.#isSecondTapOfWalk(tap, when.at)) return;
    // In a puzzle the computer's moves are delayed only for effect, so a press plays them now.
    if (isPuzzle) await replies.playNow(true);
    const [selected] = input.held;
    const { cursor } = this.#controller.scene;
    ahead.backToNow();
    await input.press(tap, when);
    if (cursor !== this.#controller.scene.cursor && !HEADINGS.includes(tap)) {
      this.#arrival = { cell: tap, at: when.at, position: session.position };
    }
    if (!input.prompt || input.held[0] === selected) return;
    announce([input.prompt]);
    xray.replay();
  }

  /**
   * Return whether a press is the second half of a double tap that has moved the player. It is
   * ignored, since on the player's new cell it would make another move that nobody meant.
   * @type {(cell: string, at: number) => boolean}
   */
  #isSecondTapOfWalk(cell, at) {
    const first = this.#arrival;
    const { session, input } = this.#controller;
    const isUnchanged = first?.position === session.position && !input.held.length;
    return first?.cell === cell && isUnchanged && at - first.at < DOUBLE_TAP_MS;
  }

  /** @param {string} cell */
  #mayMark(cell) {
    return this.#controller.session.position?.offers.some(
      ({ mark, move }) => mark && move === cell,
    );
  }

  /**
   * Mark or unmark a cell at once, without the game's button being pressed first.
   * @param {string} cell
   */
  #mark(cell) {
    const { input, session } = this.#controller;
    this.enqueue(cell, () => {
      input.clear();
      return this.#mayMark(cell) ? session.act("play.mark", { cell }) : this.#update();
    });
  }

  #focusPlayer() {
    const { scene, session, board } = this.#controller;
    const isPlaying = session.position?.status === "playing";
    if (isPlaying && scene.cursor !== undefined) board.cells.focus(scene.cursor);
  }

  /**
   * Return the index of the cell that a press refers to: the tapped cell, or the one that a step in
   * that direction leads to. Return undefined if there is none.
   * @param {string} tap
   * @returns {number | undefined}
   */
  #cellOf(tap) {
    const { cursor, width } = this.#controller.scene;
    const step = STEPS[HEADINGS.indexOf(tap)];
    if (!step) return this.#controller.board.cells.numbers(new Set([tap])).at(0);
    const inside = cursor !== undefined && ![-1, width].includes((cursor % width) + step[0]);
    return inside ? cursor + step[0] + step[1] * width : undefined;
  }
}
