// Holds the state of a lesson's exercise: the learner's code, its last run, and that run's steps.
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { checkSize, SpareSandbox, Stopped } from "../../engine/sandbox.js";
import { RUN_SECONDS } from "../../generated/frame";
import { announce } from "../../ui/announce.js";
import { CodeEditor } from "../../ui/code/editor.js";
import { StoredCode } from "./stored-code.js";

/** @import { Host, Message } from "../../types" */
/**
 * @typedef {object} Run
 * @property {"running" | "passed" | "failed" | "stopped"} status
 * @property {string} source
 * @property {string | null} board the one test board to step through, or null to grade on all
 * @property {import("../../generated/frame").RunResult} [result]
 * @property {Message} [ending] why the run ended without an answer, such as a timeout
 * @property {number} [step]
 * @property {import("../../engine/sandbox.js").Sandbox} [sandbox]
 * @property {boolean} [sawSolution] whether the learner had opened the solution before this run
 */

const SHORT_PREAMBLE = 10;

/**
 * Return the message for a run that passed on every board, which notes if the solution was seen.
 * @param {Run} run
 */
export const passOf = ({ sawSolution, result }) => ({
  key: sawSolution ? "lesson.passed_with_solution" : "learn.passed",
  count: result?.total,
});

export class Exercise {
  /** @type {import("../../generated/frame").Exercise | undefined} */
  texts;
  /** @type {CodeEditor | undefined} */
  editor;
  /** @type {Run | undefined} */
  run;
  /** Whether the address refers to code from a shared link that is not stored in this browser. */
  isAbsent = false;
  /** @type {Message | undefined} */
  warning;
  hints = 0;
  stored;

  #host;
  #lesson;
  #reveal;
  #spare;
  /**
   * For code from a shared link, the versions that the learner has pressed Run on. Step will run no
   * other, apart from the lesson's own code. This is undefined for the learner's own code.
   * @type {Set<string> | undefined}
   */
  #approved;
  /**
   * The test board on which the last Run failed. Step uses it in place of the lesson's board.
   * @type {string | undefined}
   */
  #failing;

  /**
   * @param {Host} host
   * @param {string} lesson
   * @param {string | undefined} linkId the id of the stored code, if it came from a shared link
   * @param {(selector: string) => void} reveal redraws, and scrolls the matching element into view
   */
  constructor(host, lesson, linkId, reveal) {
    this.#host = host;
    this.#lesson = lesson;
    this.#reveal = () => reveal(this.run?.step === undefined ? ".last-run" : ".steps");
    this.#spare = new SpareSandbox(host.signal, lesson);
    this.#approved = linkId ? new Set() : undefined;
    this.stored = new StoredCode(host, linkId ? `${lesson}/${linkId}` : lesson, {
      followed: (source) => {
        if (this.editor) this.editor.text = source;
        host.update();
      },
      tell: (message) => this.warn(message),
    });
    this.#open().catch(this.fail);
  }

  get isRunning() {
    return this.run?.status === "running";
  }

  /**
   * Show a warning until the next edit or run. Pass undefined to clear it.
   * @param {Message | undefined} message
   */
  warn(message) {
    this.warning = message;
    this.#host.update();
  }

  /** @param {unknown} error */
  fail = (error) => this.warn(explain(error));

  /** Record that the learner has opened the solution, so that a later pass is marked as helped. */
  seeSolution() {
    if (!this.editor || this.stored.code?.sawSolution) return;
    this.stored.note("saw_solution", this.editor.text).catch(this.fail);
  }

  /**
   * Replace the editor's code with `source`, such as the solution. If the learner wrote the current
   * code, store a backup of it first, which they can restore from the Yours screen.
   * @param {string} source
   */
  replaceCode(source) {
    const { editor, texts } = this;
    if (!editor || !texts || editor.text === source) return;
    const isOwn = ![texts.start, texts.solution].includes(editor.text);
    (isOwn ? this.stored.replace(editor.text, source) : this.stored.type(source)).catch(this.fail);
    editor.text = source;
    this.warn(isOwn ? { key: "code.replaced" } : undefined);
  }

  /**
   * Run and grade the code on every test board. This is also the only way to approve code that came
   * from a shared link for running.
   */
  runAll() {
    if (!this.editor || this.isRunning) return;
    this.#approved?.add(this.editor.text);
    this.#start(null);
  }

  stop() {
    if (!this.run || !this.isRunning) return;
    // Mark the run as stopped here, since a sandbox that is still downloading cannot report that.
    this.run = { ...this.run, status: "stopped", ending: { key: "code.cancelled" } };
    this.run.sandbox?.end();
    this.#host.update();
  }

  /**
   * Make Step use the lesson's interactive board again, not the one that the last Run failed on.
   */
  leaveFailure() {
    this.#failing = undefined;
  }

  /**
   * Advance one line in the last run. If the code or the board has changed since, run the code on
   * one board first, to record its steps.
   * @param {string | undefined} liveBoard the lesson's interactive board, which is used unless the
   *   last Run failed on another
   */
  step(liveBoard) {
    const { run, editor, texts } = this;
    if (!editor || !texts) return;
    const board = this.#failing ?? liveBoard;
    const isFresh = run?.source === editor.text && run.result?.board?.case === board;
    if (isFresh && run.result?.steps.length) {
      this.seek(run.step === undefined ? 0 : run.step + 1);
      return this.#reveal();
    }
    const isLessons = [texts.start, texts.solution].includes(editor.text);
    if (isLessons || (this.#approved?.has(editor.text) ?? true)) this.#start(board ?? null);
    else this.warn({ key: "code.run_first" });
  }

  /** @param {number} index */
  seek(index) {
    const { run } = this;
    if (!run?.result) return;
    run.step = Math.min(index, run.result.steps.length - 1);
    if (run.source === this.editor?.text) this.editor.mark(run.result.steps[run.step].line, "step");
    this.#host.update();
  }

  async #open() {
    const { stored } = this;
    const opening = stored.open();
    this.texts = await engine.call("learn.exercise", { lesson: this.#lesson });
    await opening;
    this.isAbsent = Boolean(this.#approved) && stored.isAbsent;
    if (this.isAbsent) return this.#host.update();
    const { start, givenLines } = this.texts;
    // If the starter code begins with many given lines, scroll to where the learner should write.
    const firstLine =
      (stored.code?.source ?? start) === start && givenLines > SHORT_PREAMBLE ? givenLines : 1;
    this.editor = new CodeEditor(
      this.#host,
      stored.code?.source ?? start,
      {
        edited: (source) => {
          stored.type(source).catch(this.fail);
          this.warn(undefined);
        },
        run: () => this.runAll(),
        focused: () => this.#spare.prepare(),
      },
      firstLine,
    );
    this.#host.update();
  }

  /** @param {string | null} board */
  async #start(board) {
    if (!this.editor || this.isRunning) return;
    /** @type {Run} */
    const run = { status: "running", source: this.editor.text, board };
    [this.run, this.warning] = [run, undefined];
    this.editor.mark(0);
    try {
      await this.#grade(run);
      run.status = run.result?.status ?? "failed";
    } catch (error) {
      if (this.#host.signal.aborted) return;
      [run.status, run.ending] = [error instanceof Stopped ? "stopped" : "failed", explain(error)];
    }
    if (this.run === run) this.#finish(run);
  }

  /** @param {Run} run */
  async #grade(run) {
    const lesson = this.#lesson;
    checkSize(run.source);
    const sandbox = this.#spare.take();
    run.sandbox = sandbox;
    this.#reveal();
    /** @param {string} report */
    const show = async (report) => {
      run.result = await engine.call("learn.explain_run", { lesson, report });
      if (!run.board)
        this.#failing =
          run.result.status === "passed" ? undefined : (run.result.board?.case ?? this.#failing);
      this.#host.update();
    };
    try {
      await sandbox.started;
      this.#host.update();
      const request = { job: "grade", lesson, source: run.source, case: run.board };
      await show(await sandbox.ask(request, RUN_SECONDS, (early) => show(early).catch(() => {})));
    } catch (error) {
      if (error instanceof Stopped && error.report) await show(error.report);
      throw error;
    } finally {
      sandbox.end();
      if (sandbox.isUp) this.#spare.prepare();
    }
  }

  /** @param {Run} run */
  #finish(run) {
    const { editor, stored } = this;
    const { status, source, board, result, ending } = run;
    run.sawSolution = stored.code?.sawSolution;
    if (status === "passed" && !board && editor && !stored.code?.passed)
      stored.note("passed", editor.text).catch(this.fail);
    if (source === editor?.text) editor.mark(result?.problem?.frames.at(-1)?.[0] ?? 0);
    if (board && result?.steps.length) this.seek(0);
    const passed = board ? { key: "lesson.agrees" } : passOf(run);
    announce([ending ?? result?.problem?.say ?? result?.difference ?? passed]);
    this.#reveal();
  }
}
