// The page's client for a Python worker: it queues calls, runs long tasks in time slices, and
// restarts a worker that dies. `game-engine.js` uses it for a worker in the sandbox too.
import { dataFiles } from "masume:build";
import { Queue } from "../queue.js";
import { download } from "./downloads.js";
import { Refusal } from "./errors.js";
import { explainStart, Interpreter, WorkerLost } from "./interpreter.js";

/** @import { Calls, Tasks } from "../generated/ops" */
/** @import { Message } from "../types" */

/**
 * @template Progress
 * @typedef {{signal: AbortSignal, bookmark?: Bookmark, onProgress?: (value: Progress) => void}} RunOptions
 */
/** @typedef {{op: string, args: object, sliced?: boolean}} Request */
/** @typedef {Pick<Interpreter, "boot" | "ask" | "addFile">} Python */

/**
 * A bookmark is a level file's text and its latest save. A call carries one so that a restarted
 * worker can reopen the game where it was.
 * @typedef {object} Bookmark
 * @property {string} level
 * @property {string | null} saved
 * @property {(share: number | undefined) => void} [onReplay] receives the progress of replaying the
 *   save, from 0 to 1, and undefined when that ends. It may throw to stop the replay.
 */

/** Options for `engine.run` that let a task run to its end even if the player leaves the screen. */
export const NEVER_CANCELLED = { signal: new AbortController().signal };

const ANSWER_MS = 4_000;
// The longer timeout is for opening a level, which may import a game's code, and for any retry.
const LONG_ANSWER_MS = 60_000;

/** @type {(op: "task.step" | "task.cancel", task: Calls["task.step"]["args"]["task"]) => Request} */
const taskRequest = (op, task) => ({ op, args: { task } });

export class Engine extends EventTarget {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  progress = 0;
  /**
   * The message that tells the player why the engine did not start, while `state` is "failed".
   * @type {Message}
   */
  failure = { key: "engine.failed" };

  #newPython;
  #explain;
  /** @type {Promise<Python>} */
  #running;
  /** @type {Bookmark | undefined} */
  #open;
  #calls = new Queue();
  #restarts = 0;
  #retry = () => {};

  /**
   * @param {() => Python} newPython creates a worker, at first and each time that one has died
   * @param {(error: unknown) => Message | Promise<Message>} explain says why one did not start
   */
  constructor(newPython, explain) {
    super();
    this.#explain = explain;
    this.#newPython = newPython;
    this.#running = this.#boot();
  }

  /** Return a promise that resolves once Python is running in the worker and can take calls. */
  async started() {
    await this.#running;
  }

  /**
   * Try to start the worker again after a failed start. Calls made meanwhile stay queued for it.
   */
  retry() {
    this.#retry();
  }

  /**
   * Call an op (a Python function of the engine) and return its result. If a bookmark is given, its
   * level is opened first, and any new save in the result is copied into it.
   * @template {keyof Calls} Op
   * @param {Op} op
   * @param {Calls[Op]["args"]} args
   * @param {Bookmark} [bookmark]
   * @returns {Promise<Calls[Op]["result"]>}
   */
  call(op, args, bookmark) {
    return this.#once({ op, args }, bookmark);
  }

  /**
   * Run a task (a Python generator) to its end in one call, without slicing it. This suits short
   * work, which the round trip for each slice would slow noticeably.
   * @template {keyof Tasks} Op
   * @param {Op} op
   * @param {Tasks[Op]["args"]} args
   * @returns {Promise<Tasks[Op]["result"]>}
   */
  runAtOnce(op, args) {
    return this.#once({ op, args });
  }

  /**
   * Run a task (a Python generator) to its end in short time slices, so that other calls can run in
   * between, and return its result.
   * @template {keyof Tasks} Op
   * @param {Op} op
   * @param {Tasks[Op]["args"]} args
   * @param {RunOptions<Tasks[Op]["progress"]>} options
   * @returns {Promise<Tasks[Op]["result"]>}
   */
  run(op, args, { signal, bookmark, onProgress }) {
    return this.#withRetries(async (timeoutMs) => {
      const request = { op, args, sliced: true };
      const task = await this.#calls.run(() => this.#ask(request, bookmark, timeoutMs));
      const restarts = this.#restarts;
      for (;;) {
        const slice = await this.#calls.run(() => {
          if (restarts !== this.#restarts) throw new WorkerLost("the task died with its worker");
          return this.#send(
            taskRequest(signal.aborted ? "task.cancel" : "task.step", task),
            timeoutMs,
          );
        });
        if (!slice || slice.done) {
          signal.throwIfAborted();
          return slice.value;
        }
        onProgress?.(slice.value);
      }
    });
  }

  /**
   * @param {Request} request
   * @param {Bookmark} [bookmark]
   */
  #once(request, bookmark) {
    return this.#withRetries((timeoutMs) =>
      this.#calls.run(() => this.#ask(request, bookmark, timeoutMs)),
    );
  }

  /**
   * Run `work` and return its result. Retry it with a longer timeout if the worker dies, and retry
   * it after downloading a data file if the engine reports that it needs one.
   * @template T
   * @param {(timeoutMs: number) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #withRetries(work, timeoutMs = ANSWER_MS, fetched = "") {
    try {
      return await work(timeoutMs);
    } catch (error) {
      if (error instanceof WorkerLost && timeoutMs === ANSWER_MS) {
        return this.#withRetries(work, LONG_ANSWER_MS);
      }
      const needs = error instanceof Refusal && error.reason.needs;
      if (!needs || needs === fetched) throw error;
      await this.#fetchDataFile(String(needs));
      return this.#withRetries(work, timeoutMs, String(needs));
    }
  }

  /** @param {string} path */
  async #fetchDataFile(path) {
    const bytes = await download(dataFiles[path].url, (response) => response.arrayBuffer());
    (await this.#running).addFile(path, new Uint8Array(bytes));
  }

  /**
   * @param {Request} request
   * @param {Bookmark | undefined} bookmark
   * @param {number} timeoutMs
   */
  async #ask(request, bookmark, timeoutMs) {
    if (bookmark && bookmark !== this.#open) {
      await this.#resume(bookmark);
      this.#open = bookmark;
    }
    const result = await this.#send(request, timeoutMs);
    if (bookmark && result?.save) bookmark.saved = result.save;
    return result;
  }

  /**
   * Open a bookmark's level in the worker, and replay its save. The replay runs in time slices, so
   * that a long one does not time out and get the worker restarted.
   * @param {Bookmark} bookmark
   */
  async #resume({ level, saved, onReplay }) {
    /** @type {{op: keyof Tasks, args: Tasks["play.open_level"]["args"], sliced: boolean}} */
    const request = { op: "play.open_level", args: { level, saved }, sliced: saved !== null };
    const task = await this.#send(request, LONG_ANSWER_MS);
    if (!request.sliced) return;
    try {
      for (;;) {
        const { done, value } = await this.#send(taskRequest("task.step", task), LONG_ANSWER_MS);
        if (done) return;
        onReplay?.(value);
      }
    } catch (error) {
      if (!(error instanceof WorkerLost))
        await this.#send(taskRequest("task.cancel", task), ANSWER_MS);
      throw error;
    } finally {
      onReplay?.(undefined);
    }
  }

  /**
   * @param {Request} request
   * @param {number} timeoutMs
   */
  async #send(request, timeoutMs) {
    const interpreter = await this.#running;
    const answer = await interpreter.ask(request, timeoutMs).catch((error) => {
      console.warn("Restarting the engine:", error.message);
      this.#restarts += 1;
      this.#open = undefined;
      this.#running = this.#boot();
      throw error;
    });
    if (answer.refused) throw new Refusal(answer.refused);
    return answer.result;
  }

  async #boot() {
    for (;;) {
      try {
        this.#report("loading", 0);
        const interpreter = this.#newPython();
        await interpreter.boot((share) => this.#report("loading", share));
        this.#report("ready", 1);
        return interpreter;
      } catch (error) {
        console.warn("The engine did not start:", error);
        this.failure = await this.#explain(error);
        this.#report("failed", 0);
        await new Promise((resolve) => {
          this.#retry = () => resolve(undefined);
        });
      }
    }
  }

  /**
   * @param {Engine["state"]} state
   * @param {number} share
   */
  #report(state, share) {
    const progress = Math.floor(share * 100);
    if (state === this.state && progress === this.progress) return;
    this.state = state;
    this.progress = progress;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine(() => new Interpreter(), explainStart);
