// The page's client for the Python worker: it queues calls, runs long tasks in time slices, and
// restarts a worker that dies.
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

/**
 * A level and its latest save: all that a new worker needs to carry on.
 * @typedef {object} Bookmark
 * @property {string} level
 * @property {string | null} saved
 * @property {(share: number | undefined) => void} [onReplay] told how far the save has been
 *   replayed, and with nothing once that is over. It may throw to stop the replay.
 */

/** Options for a task that carries on after its screen is left. */
export const NEVER_CANCELLED = { signal: new AbortController().signal };

const ANSWER_MS = 4_000;
// For work that may import a game, and for any second try.
const LONG_ANSWER_MS = 60_000;

/** @type {(op: "task.step" | "task.cancel", task: Calls["task.step"]["args"]["task"]) => Request} */
const taskRequest = (op, task) => ({ op, args: { task } });

class Engine extends EventTarget {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  progress = 0;
  /** @type {Message} why it has failed */
  failure = { key: "engine.failed" };

  /** @type {Promise<Interpreter>} */
  #running = this.#boot();
  /** @type {Bookmark | undefined} */
  #open;
  #calls = new Queue();
  #restarts = 0;
  #retry = () => {};

  /** Settles once there is a worker to answer. */
  async started() {
    await this.#running;
  }

  /** Try again after a failed start. Calls made meanwhile are still waiting. */
  retry() {
    this.#retry();
  }

  /**
   * @template {keyof Calls} Op
   * @param {Op} op
   * @param {Calls[Op]["args"]} args
   * @param {Bookmark} [bookmark] the level that the call is about; it is kept up to date
   * @returns {Promise<Calls[Op]["result"]>}
   */
  call(op, args, bookmark) {
    return this.#once({ op, args }, bookmark);
  }

  /**
   * Run a task in a single call, for short work where the round trips of slicing would be felt.
   * @template {keyof Tasks} Op
   * @param {Op} op
   * @param {Tasks[Op]["args"]} args
   * @returns {Promise<Tasks[Op]["result"]>}
   */
  runAtOnce(op, args) {
    return this.#once({ op, args });
  }

  /**
   * Run a task to its end, a slice at a time, so that other calls can come between.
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
   * Try once more after a lost worker, and once more after fetching a file that the engine lacks.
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
   * A long save is replayed in slices, so that it is not taken for a dead worker.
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
        const interpreter = new Interpreter();
        await interpreter.boot((share) => this.#report("loading", share));
        this.#report("ready", 1);
        return interpreter;
      } catch (error) {
        console.warn("The engine did not start:", error);
        this.failure = await explainStart(error);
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

export const engine = new Engine();
