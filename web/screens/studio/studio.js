// The state of the Studio's screen. It joins the editor, the stored game, the board and the proofs.
import { explain, Refusal } from "../../engine/errors.js";
import { language, t } from "../../locales/words.js";
import { sleep } from "../../sleep.js";
import { announce } from "../../ui/announce.js";
import { Attempts } from "../../ui/attempts.js";
import { CodeEditor } from "../../ui/code/editor.js";
import { isSecondTap } from "../../ui/double-tap.js";
import { LiveGame } from "./live-game.js";
import { Prover } from "./prover.js";
import { completions } from "./reference.js";
import { Variations } from "./variations.js";

/** @import { GameEngine } from "../../engine/game-engine.js" */
/** @import { Played } from "../../generated/frame" */
/** @import { Host, Message } from "../../types" */
/** @import { OpenGame } from "./open-game.js" */

export const TABS = /** @type {const} */ (["code", "board", "verdict"]);
/** The code runs once typing has paused for this long. */
const PAUSE_MS = 120;
const SHOWN_MOVE_MS = 320;

export class Studio {
  /** @type {(typeof TABS)[number]} the pane that a narrow screen shows */
  tab = "code";
  /** @type {"play" | "paint"} */
  mode = "play";
  /**
   * Why the last edit of the levels was refused, if it was.
   * @type {Message | undefined}
   */
  refusal;
  /**
   * The claim whose moves are on the board, until the author makes a move of their own.
   * @type {Message | undefined}
   */
  claim;
  /** @type {(played: Played) => void} is called with the result of a move, before it is shown */
  moved = () => {};

  #pause = 0;
  #markedLine = 0;
  #isAdding = false;
  #playback = new AbortController();

  /**
   * @param {Host} host
   * @param {OpenGame} game
   * @param {GameEngine} sandbox
   */
  constructor(host, game, sandbox) {
    this.host = host;
    this.game = game;
    this.sandbox = sandbox;
    this.attempts = new Attempts(host);
    sandbox.addEventListener("change", host.update, { signal: host.signal });
    /** @type {LiveGame} */
    this.live = new LiveGame(this.sandbox, (played) => this.#changed(played));
    this.prover = new Prover(this.sandbox, () => this.#update(), host.signal);
    /** @type {Variations} */
    this.variations = new Variations(this);
    /** @type {CodeEditor} */
    this.editor = new CodeEditor(host, game.source, {
      edited: (source) => this.#typed(source),
      run: () => this.run(),
      history: game,
      wraps: true,
      complete: () => completions(this.live.reading?.outline.kinds ?? []),
    });
    game.follow(host, () => {
      this.editor.text = game.source;
      this.refusal = undefined;
      this.endPlayback();
      this.runIfTrusted();
    });
    host.signal.addEventListener("abort", () => clearTimeout(this.#pause));
  }

  /** What is known so far of the selected level. */
  get proof() {
    return this.prover.proofs.at(this.live.level);
  }

  get levelTitle() {
    const { reading, level } = this.live;
    return reading?.outline.levels[level]?.title || t("studio_page.level", { number: level + 1 });
  }

  /** The mistake to show: one in the code or on the board, or else one that a search has met. */
  get fault() {
    return this.live.fault ?? this.proof?.fault ?? undefined;
  }

  /**
   * What the author is told on sharing, if the code has a mistake or a level is proved to have no win.
   * @returns {Message | undefined}
   */
  get shareWarning() {
    const { proofs } = this.prover;
    if (this.live.fault || proofs.some(({ fault }) => fault))
      return { key: "studio_play.shared_mistake" };
    const numbers = proofs.flatMap(({ standing }, at) =>
      standing === "no_win" ? `${at + 1}` : [],
    );
    if (!numbers.length) return undefined;
    const levels = new Intl.ListFormat(language()).format(numbers);
    return { key: "studio_play.shared_no_win", count: numbers.length, levels };
  }

  run() {
    this.game.trust();
    this.runIfTrusted();
  }

  /** @param {Studio["tab"]} tab */
  showTab(tab) {
    this.tab = tab;
    this.host.update();
  }

  /** @param {Studio["mode"]} mode */
  setMode(mode) {
    this.endPlayback();
    [this.mode, this.refusal] = [mode, undefined];
    this.host.update();
  }

  /** @param {number} level */
  select(level) {
    this.endPlayback();
    this.refusal = undefined;
    return this.live.select(level);
  }

  /** @param {boolean} [keepsClaim] whether the claim stays, as its moves are stepped through */
  endPlayback(keepsClaim = false) {
    this.#playback.abort();
    if (!keepsClaim) this.claim = undefined;
  }

  /**
   * Play some moves on the board from the start, one at a time, under the claim that they show.
   * @type {(claim: Message, moves: string[]) => Promise<void>}
   */
  async demonstrate(claim, moves) {
    this.setMode("play");
    this.#playback = new AbortController();
    const { signal } = this.#playback;
    [this.tab, this.claim] = ["board", claim];
    await this.live.select(this.live.level, moves);
    while (this.live.canRedo) {
      await sleep(SHOWN_MOVE_MS);
      if (signal.aborted || this.host.signal.aborted) return;
      await this.live.step(1);
    }
  }

  /** @param {number} line */
  goToLine(line) {
    this.showTab("code");
    this.editor.goToLine(line);
  }

  /**
   * Queue an edit of the levels. It becomes one step of Undo.
   * @param {(at: {source: string, level: number}) => Promise<string>} ask returns the new code
   * @param {number} shift how far along the levels to move afterwards
   */
  editLevels(ask, shift = 0) {
    const { live, editor } = this;
    this.endPlayback();
    return live.queue.run(async () => {
      const [source, level] = [editor.text, live.level];
      this.refusal = undefined;
      try {
        if (!this.game.isTrusted) throw new Refusal({ key: "studio_page.run_first" });
        const edited = await ask({ source, level });
        if (editor.text !== source) throw new Refusal({ key: "studio_page.code_moved" });
        clearTimeout(this.#pause);
        editor.text = edited;
        this.game.write(edited, false);
        await live.showEdit(edited, level + shift);
      } catch (error) {
        this.refusal = explain(error);
        this.host.update();
      }
    });
  }

  /**
   * Add a level after the selected one, and go to it. A double click adds only one.
   * @param {string} title
   * @param {string[] | null} rows by default, those of the selected level
   */
  async addLevel(title, rows = null) {
    if (this.#isAdding || isSecondTap()) return;
    this.#isAdding = true;
    await this.editLevels((at) => this.sandbox.call("studio.add_level", { ...at, title, rows }), 1);
    this.#isAdding = false;
    if (!this.refusal) announce([{ key: "studio_page.added", number: this.live.level + 1 }]);
  }

  /** @param {string} source */
  #typed(source) {
    this.game.write(source, true);
    this.endPlayback();
    this.refusal = undefined;
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.runIfTrusted(), PAUSE_MS);
  }

  /** Run the code as it stands. Code that came from elsewhere first waits for `run`. */
  runIfTrusted() {
    clearTimeout(this.#pause);
    if (this.game.isTrusted) this.live.follow(this.editor.text);
    this.host.update();
  }

  /** @param {Played} [played] */
  #changed(played) {
    if (this.host.signal.aborted) return;
    const { reading, level } = this.live;
    if (reading) {
      this.prover.consider(reading, level);
      if (level === 0) this.game.setCover(reading.written);
    }
    this.variations.follow();
    if (played) this.moved(played);
    this.#update();
  }

  #update() {
    const line = (this.live.ran === this.editor.text && this.fault?.line) || 0;
    if (line || this.#markedLine) this.editor.mark(line, "error", false);
    this.#markedLine = line;
    this.host.update();
  }
}
