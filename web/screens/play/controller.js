// Holds the play screen's state, and runs the player's actions in order through one queue.

import { views } from "masume:views";
import { Board } from "../../board/board.js";
import { explain } from "../../engine/errors.js";
import { sleep } from "../../sleep.js";
import { keepScene } from "../../store/caches.js";
import { announce } from "../../ui/announce.js";
import { hasShareSheet, linkContent, share } from "../../ui/share.js";
import { playEvents } from "../../ui/sound/sound.js";
import { Hints } from "./hints.js";
import { listenToKeys } from "./keys.js";
import { LookAhead } from "./look-ahead.js";
import { MoveInput } from "./move-input.js";
import { DEFAULT_BEHAVIOUR } from "./options.js";
import { Presses } from "./presses.js";
import { Replies } from "./replies.js";
import { Session } from "./session.js";
import { Xray } from "./xray.js";

/** @import { Host, Message } from "../../types" */

export class PlayController {
  /** Whether the last action ended the game. */
  justEnded = false;
  /**
   * The names of the game's display toggles (its view's switch buttons) that are turned on.
   * @type {string[]}
   */
  switches = [];

  #host;
  #address;
  #view;
  /**
   * The error from the last action, which is shown until the next action is tried.
   * @type {Message | undefined}
   */
  #failure;
  /**
   * The mistake in the game's code that was met in this position. It is shown again in place of the
   * refusal of a move that does nothing.
   * @type {Message | undefined}
   */
  #mistake;
  /**
   * A notice, such as that the save was repaired, which is shown until it is dismissed.
   * @type {Message | undefined}
   */
  #news;
  #isTroubleDismissed = false;
  /** @type {{position: unknown, link: Promise<string>} | undefined} */
  #linked;

  /**
   * @param {Host} host
   * @param {import("./options.js").PlayOptions} options
   */
  constructor(host, options) {
    const { game, level, opening, afresh, openedFrom } = options;
    const behaviour = { ...DEFAULT_BEHAVIOUR, ...options.behaviour };
    this.options = options;
    this.behaviour = behaviour;
    /** Whether the level is a puzzle: it has a par and stars, and a loss is meant to be undone. */
    this.isPuzzle = level.mode === "puzzle";
    this.#host = host;
    this.#view = views[game.id];
    this.level = level;
    this.#address = openedFrom === "workshop" ? undefined : `${game.id}/${level.name}`;
    /** @type {import("./session.js").Listener} */
    const listener = {
      changed: (events) => this.#changed(events),
      warn: (message) => this.warn(message),
      troubled: () => {
        this.#isTroubleDismissed = false;
        host.update();
      },
      signal: host.signal,
    };
    this.session = new Session(this.#address, level.source, listener, options.file?.engine);
    this.input = new MoveInput(this.session, host.update);
    const { session, fail } = this;
    this.hints = new Hints(session, host.update, (signal) => behaviour.hint(this, signal));
    this.xray = new Xray(host.update, fail, (signal) => behaviour.xray(this, signal));
    this.ahead = new LookAhead(this, host.update);
    this.replies = new Replies(session, {
      think: (signal) => behaviour.reply(this, signal),
      waitUntilSeen: () => Promise.all([this.xray.seen(), sleep(this.board.motionLeft)]),
      enqueue: (action) => this.enqueue(action),
      update: host.update,
      fail,
      recover: () => this.#forgetFailure(),
    });
    this.presses = new Presses(this, host.update);
    const { gestures } = this.presses;
    this.board = new Board(this.#view, level.scene, gestures, host.signal, options.chapter);
    listenToKeys(this.presses, this.commands, host.signal);
    host.signal.addEventListener("abort", () => {
      this.#clearOverlays();
      this.replies.cancel();
    });
    this.enqueue(() => session.open(opening, afresh));
  }

  /** The current position or, until Python has started, the one cached on the last visit. */
  get position() {
    return this.session.position ?? this.session.remembered;
  }

  /** The notice to show under the board: an error, or else a storage warning, or else news. */
  get warning() {
    const trouble = this.#isTroubleDismissed ? undefined : this.session.trouble;
    return this.#failure ?? trouble ?? this.#news;
  }

  get scene() {
    return (this.position ?? this.level).scene;
  }

  get buttons() {
    const steps = this.xray.shown?.steps;
    return (this.#view.buttons ?? []).filter(
      (each) => !each.isForXray || (steps && each.isForXray(steps)),
    );
  }

  /** Whether Hint is enabled: on the player's turn, or in a lost puzzle, where it offers Rewind. */
  get mayHint() {
    const { status, waiting } = this.session.position ?? {};
    return !waiting && (status === "playing" || (status === "lost" && this.isPuzzle));
  }

  get mayLookAhead() {
    return this.options.game.looksAhead && this.session.position?.status === "playing";
  }

  get #stepping() {
    if (this.hints.isProof) return this.hints;
    return this.ahead.on ? this.ahead : this.xray;
  }

  commands = {
    undo: () => this.#command("undo", () => this.session.act("play.undo", {})),
    redo: () => this.#command("redo", () => this.session.act("play.redo", {})),
    restart: () => this.#command("restart", () => this.session.act("play.restart", {})),
    rewind: () => {
      const to = this.hints.hint?.rewind ?? 0;
      this.enqueue(() => this.session.act("play.rewind", { to }));
    },
    followHint: () => {
      const { button } = this.hints.hint ?? {};
      this.enqueue(() => {
        // Do nothing if the hint has gone by now, as after a double press or a move queued earlier.
        if (!button || button !== this.hints.hint?.button) return;
        return this.session.act("play.mark", { cell: button.cell, move: button.move });
      });
    },
    hint: () =>
      this.#command("hint", () => {
        if (!this.mayHint) return;
        this.input.clear();
        this.xray.close();
        this.ahead.backToNow();
        // The search for a hint is not awaited, so that a move queued after it need not wait.
        this.hints.nextClue().catch(this.fail);
      }),
    xray: () =>
      this.#command("xray", () => {
        this.input.keepSelection();
        this.hints.clear();
        this.ahead.close();
        this.xray.toggle();
      }),
    ahead: () =>
      this.#command("ahead", () => {
        if (!this.mayLookAhead) return;
        this.hints.clear();
        this.xray.close();
        if (this.ahead.on) this.ahead.close();
        else this.ahead.on = true;
        this.#host.update();
      }),
    skip: () => this.enqueue(() => this.replies.playNow(true)),
    share: () => {
      this.#forgetFailure();
      if (this.options.file) return void this.options.file.share().catch(this.fail);
      const link = this.session.queue.run(() => this.#link());
      const content = link.then((bare) => this.#withProof(bare)).then(linkContent);
      const copied = this.position?.step ? "share.copied_moves" : undefined;
      share(content, copied).catch(this.fail);
    },
    previous: () => this.#stepping.step(-1),
    next: () => this.#stepping.step(1),
    cancel: () => {
      this.presses.early.clear();
      this.#clearOverlays();
      this.#host.update();
    },
  };

  /**
   * Show a notice that stays until the player dismisses it.
   * @param {Message} message
   */
  warn(message) {
    this.#news = message;
    this.#host.update();
  }

  /**
   * Show the error of a failed action, until the next action or change of position.
   * @param {unknown} error
   */
  fail = (error) => {
    const failure = explain(error);
    if (failure.line) this.#mistake = failure;
    this.#failure = (failure.key === "move.no_change" && this.#mistake) || failure;
    this.#host.update();
  };

  dismissWarning() {
    if (this.#failure) this.#failure = undefined;
    else if (this.warning === this.#news) this.#news = undefined;
    else this.#isTroubleDismissed = true;
    this.#host.update();
  }

  #forgetFailure() {
    if (this.#failure) this.dismissWarning();
  }

  /** Update the canvas, and the cell labels that screen readers use, to match the current state. */
  syncBoard() {
    const { scene, input, hints, xray, ahead, switches } = this;
    const isLater = ahead.index > 0;
    const preview = isLater || (xray.on && !input.armed) || hints.scene ? undefined : input.preview;
    input.holdsAim = ahead.on;
    ahead.follow().catch(this.fail);
    const { active, held } = input;
    const aimed = { held, targets: this.board.cells.numbers(active) };
    this.board.show({
      scene: ahead.moment?.scene ?? hints.scene ?? scene,
      won: this.position?.status === "won",
      preview,
      input: isLater ? undefined : aimed,
      xray: xray.shown,
      highlighted: hints.clue?.cells,
      isOwnHighlight: Boolean(hints.scene),
      switches,
      pending: this.presses.pendingCells,
    });
    this.board.cells.describe(scene, active, input.prompt !== undefined);
  }

  /**
   * Turn one of the game's display toggles on or off. `tap` is the name of its button.
   * @param {string} tap
   */
  toggleSwitch(tap) {
    const others = this.switches.filter((each) => each !== tap);
    this.switches = this.switches.includes(tap) ? others : [...others, tap];
    if (this.buttons.some((button) => button.tap === tap && button.isForXray)) this.xray.replay();
    this.#host.update();
  }

  /**
   * Queue a command such as Undo. Ignore it until the level is open, while its button is disabled.
   * @param {string} name
   * @param {() => unknown} action
   */
  #command(name, action) {
    if (this.session.position) this.presses.enqueue(name, action);
  }

  /**
   * Queue an action by the player or the computer, and show its error if it fails.
   * @param {() => unknown} action
   */
  enqueue(action) {
    const attempt = () => {
      if (this.session.position && !this.replies.failed) this.#forgetFailure();
      return action();
    };
    this.session.edit(attempt).catch(this.fail);
  }

  /** @param {Message[]} events */
  #changed(events) {
    if (events.length && !this.#host.signal.aborted) {
      this.#failure = this.#mistake = undefined;
      this.input.clear();
      this.hints.moved(events);
      this.justEnded = this.session.position?.status !== "playing";
      if (this.justEnded) this.#clearOverlays();
      this.ahead.forget();
      this.xray.refresh();
      this.replies.cancel();
      this.board.animate(events);
      const { guide, note = guide, stats } = this.scene;
      const unsaid = note && !events.some(({ key }) => key === note.key) ? [note] : [];
      announce([...events, ...unsaid, ...stats]);
      playEvents(this.#view.sound, events, this.scene);
    }
    const { position } = this.session;
    if (position) this.options.seen?.(position, this);
    if (position && !this.options.file) this.#prepareFor(position);
    if (!this.#host.signal.aborted) this.replies.begin();
    this.#host.update();
  }

  /**
   * Cache the position's link for Share, and its scene for the next visit. A failure to make the
   * link is reported only if Share is pressed.
   * @param {import("../../types").Position} position
   */
  #prepareFor(position) {
    if (hasShareSheet() && !this.#host.signal.aborted) this.#link().catch(() => {});
    if (position.isBegun && this.#address && this.session.replayed === undefined) {
      keepScene(this.#address, this.level, position, this.session.record?.entry);
    }
  }

  /** Return the link to the position in play. It is cached until the position changes. */
  #link() {
    const { position } = this.session;
    if (!this.#linked || this.#linked.position !== position) {
      this.#linked = { position, link: this.session.ask("link.link_to_position", {}) };
    }
    return this.#linked.link;
  }

  /**
   * Return the link with the level's par in it, if that was found after play began.
   * @param {string} link
   */
  async #withProof(link) {
    const level = await this.options.provedSource?.();
    return level ? this.session.ask("link.with_level", { link, level }) : link;
  }

  #clearOverlays() {
    this.input.clear();
    this.hints.clear();
    this.xray.close();
    this.ahead.close();
  }
}
