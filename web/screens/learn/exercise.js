// A lesson's exercise: its code, the runs of that code, and the steps of the last run.
import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { checkSize, Sandbox, Stopped } from "../../engine/sandbox.js";
import { RUN_SECONDS } from "../../generated/frame";
import { announce } from "../../ui/announce.js";
import { CodeEditor } from "../../ui/code/editor.js";
import { StoredCode } from "./stored-code.js";

/** @import { Host, Message } from "../../types" */
/**
 * @typedef {object} Run
 * @property {"running" | "passed" | "failed" | "stopped"} status
 * @property {string} source
 * @property {string | null} board the one board that it is on, if it is only to be stepped through
 * @property {import("../../generated/frame").RunResult} [result]
 * @property {Message} [ending] why it gave no answer
 * @property {number} [step]
 */

const SHORT_PREAMBLE = 10;

export class Exercise {
  /** @type {import("../../generated/frame").Exercise | undefined} */
  texts;
  /** @type {CodeEditor | undefined} */
  editor;
  /** @type {Run | undefined} */
  run;
  /** @type {Message | undefined} */
  warning;
  hints = 0;
  sandbox;
  stored;

  #host;
  #lesson;
  #reveal;

  /**
   * @param {Host} host
   * @param {string} lesson
   * @param {string} place the lesson, and for code from a link its id
   * @param {() => void} reveal brings the run into view
   */
  constructor(host, lesson, place, reveal) {
    this.#host = host;
    this.#lesson = lesson;
    this.#reveal = reveal;
    this.sandbox = new Sandbox(host.signal, lesson);
    this.stored = new StoredCode(place, (message) => this.warn(message));
    this.#open().catch((error) => this.warn(explain(error)));
  }

  get isRunning() {
    return this.run?.status === "running";
  }

  /** @param {Message | undefined} message */
  warn(message) {
    this.warning = message;
    this.#host.update();
  }

  /**
   * The learner's own code is kept aside, where a reload cannot lose it.
   * @param {string} source
   */
  replaceCode(source) {
    const { editor, texts } = this;
    if (!editor || !texts || editor.text === source) return;
    const isOwn = ![texts.start, texts.solution].includes(editor.text);
    editor.text = source;
    this.stored.write(source, isOwn);
    this.warn(isOwn ? { key: "code.replaced" } : undefined);
  }

  /** @param {string | null} board */
  async start(board = null) {
    if (!this.editor || this.isRunning) return;
    /** @type {Run} */
    const run = { status: "running", source: this.editor.text, board };
    this.run = run;
    this.editor.mark(0);
    this.#reveal();
    try {
      await this.#grade(run);
      run.status = run.result?.status ?? "failed";
    } catch (error) {
      if (this.#host.signal.aborted) return;
      [run.status, run.ending] = [error instanceof Stopped ? "stopped" : "failed", explain(error)];
    }
    if (this.run === run) this.#finish(run);
  }

  stop() {
    if (!this.run || !this.isRunning) return;
    // While its files are still on their way, there is no worker to end.
    this.run = { ...this.run, status: "stopped", ending: { key: "code.cancelled" } };
    if (this.sandbox.isUp) this.sandbox.stop();
    this.#host.update();
  }

  /**
   * One line further in the last run, or else a new run on this board.
   * @param {string | undefined} board
   */
  step(board) {
    const { run } = this;
    const isFresh = run && run.source === this.editor?.text;
    const isWanted = isFresh && (run.board ? run.board === board : run.status !== "passed");
    if (!isWanted || !run.result?.steps.length) return this.start(board);
    this.seek(run.step === undefined ? 0 : run.step + 1);
    return this.#reveal();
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
    const follow = () => {
      if (this.editor && stored.source !== undefined) this.editor.text = stored.source;
      this.#host.update();
    };
    const opening = stored.open(follow, this.#host.signal);
    this.texts = await engine.call("learn.exercise", { lesson: this.#lesson });
    await opening;
    const { start, givenLines } = this.texts;
    // A long exercise opens at the part that is to be written.
    const firstLine = stored.source === undefined && givenLines > SHORT_PREAMBLE ? givenLines : 1;
    this.editor = new CodeEditor(
      this.#host,
      stored.source ?? start,
      {
        edited: (source) => {
          stored.write(source);
          this.#host.update();
        },
        run: () => this.start(),
        // A failure is told when Run is pressed.
        focused: () => this.sandbox.start().catch(() => {}),
      },
      firstLine,
    );
    this.#host.update();
  }

  /** @param {Run} run */
  async #grade(run) {
    const lesson = this.#lesson;
    checkSize(run.source);
    await this.sandbox.start();
    if (this.run !== run) throw new Refusal({ key: "code.cancelled" });
    this.#host.update();
    /** @param {string} report */
    const show = async (report) => {
      run.result = await engine.call("learn.explain_run", { lesson, report });
      this.#host.update();
    };
    const request = { job: "grade", lesson, source: run.source, case: run.board };
    await show(
      await this.sandbox.ask(request, RUN_SECONDS, (early) => show(early).catch(() => {})),
    );
  }

  /** @param {Run} run */
  #finish({ status, source, board, result, ending }) {
    const { editor, stored } = this;
    if (status === "passed" && !board && editor && !stored.passed) {
      stored.passed = true;
      stored.write(editor.text);
    }
    if (source === editor?.text) editor.mark(result?.problem?.frames.at(-1)?.[0] ?? 0);
    if (board && result?.steps.length) this.seek(0);
    const passed = { key: board ? "lesson.agrees" : "learn.passed", count: result?.total };
    announce([ending ?? result?.problem?.say ?? result?.difference ?? passed]);
    this.#reveal();
  }
}
