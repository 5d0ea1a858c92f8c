// The page's side of the engine: calls in order, tasks in slices, and a new worker when one dies.
import { dataFiles } from "masume:build";
import { isOutdated } from "./diagnosis.js";
import { explainStart, Interpreter, WorkerLost } from "./interpreter.js";

/** @import { Message } from "../types" */

/**
 * A level and its latest save: all that a new worker needs to carry on.
 * @typedef {object} Bookmark
 * @property {string} level
 * @property {string | null} saved
 * @property {(share: number | undefined) => void} [onReplay] told how far the save has been
 *   replayed, and with nothing once that is over. It may throw to stop the replay.
 */

const ANSWER_MS = 4_000;
// For work that may import a game, and for any second try.
const LONG_ANSWER_MS = 60_000;

/** The engine refused bad input, and nothing changed. */
export class Refusal extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/**
 * What to tell the player of a call that failed.
 * @param {unknown} error
 * @returns {Message}
 */
export function explain(error) {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return { key: "engine.crashed" };
}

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
  /** @type {Promise<unknown>} */
  #lastCall = Promise.resolve();
  #deaths = 0;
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
   * @param {string} op
   * @param {object} [args]
   * @param {Bookmark} [bookmark] the level that the call is about; it is kept up to date
   */
  call(op, args, bookmark) {
    return this.#persist((patience) => this.#inTurn(() => this.#ask(op, args, bookmark, patience)));
  }

  /**
   * Run a task to its end, a slice at a time, so that other calls can come between.
   * @param {string} op
   * @param {object} args
   * @param {{signal: AbortSignal, bookmark?: Bookmark, onProgress?: (value: unknown) => void}} how
   */
  run(op, args, { signal, bookmark, onProgress }) {
    return this.#persist(async (patience) => {
      const task = await this.#inTurn(() => this.#ask(op, args, bookmark, patience));
      const deaths = this.#deaths;
      for (;;) {
        const slice = await this.#inTurn(() => {
          if (deaths !== this.#deaths) throw new WorkerLost("the task died with its worker");
          return this.#ask(signal.aborted ? "cancel" : "step", { task }, undefined, patience);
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
   * Run one of a game's own tasks.
   * @param {string} game
   * @param {string} name
   * @param {object} values
   * @param {Parameters<Engine["run"]>[2]} how
   */
  work(game, name, values, how) {
    return this.run("work", { game, name, arguments: values }, how);
  }

  /**
   * Try once more after a lost worker, and once more after fetching a file that the engine lacks.
   * @template T
   * @param {(patience: number) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #persist(work, patience = ANSWER_MS, supplied = false) {
    try {
      return await work(patience);
    } catch (error) {
      if (error instanceof WorkerLost && patience === ANSWER_MS) {
        return this.#persist(work, LONG_ANSWER_MS);
      }
      if (!(error instanceof Refusal && error.reason.needs) || supplied) throw error;
      await this.#supply(String(error.reason.needs));
      return this.#persist(work, patience, true);
    }
  }

  /** @param {string} path */
  async #supply(path) {
    const { url } = dataFiles[path];
    const bytes = await fetch(url)
      .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
      .catch(async () => {
        throw new Refusal({
          key: (await isOutdated([url])) ? "engine.outdated" : "engine.no_data",
        });
      });
    (await this.#running).addFile(path, new Uint8Array(bytes));
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#lastCall.then(work);
    this.#lastCall = result.catch(() => {});
    return result;
  }

  /**
   * @param {string} op
   * @param {object | undefined} args
   * @param {Bookmark | undefined} bookmark
   * @param {number} patience
   */
  async #ask(op, args, bookmark, patience) {
    if (bookmark && bookmark !== this.#open) {
      await this.#resume(bookmark);
      this.#open = bookmark;
    }
    const result = await this.#send({ op, ...args }, patience);
    if (bookmark && result?.save) bookmark.saved = result.save;
    return result;
  }

  /**
   * A long save is replayed in slices, so that it is not taken for a dead worker.
   * @param {Bookmark} bookmark
   */
  async #resume({ level, saved, onReplay }) {
    const task = await this.#send({ op: "resume", level, saved }, LONG_ANSWER_MS);
    try {
      for (;;) {
        const { done, value } = await this.#send({ op: "step", task }, LONG_ANSWER_MS);
        if (done) return;
        onReplay?.(value);
      }
    } catch (error) {
      if (!(error instanceof WorkerLost)) await this.#send({ op: "cancel", task }, ANSWER_MS);
      throw error;
    } finally {
      onReplay?.(undefined);
    }
  }

  /**
   * @param {object} request
   * @param {number} patience
   */
  async #send(request, patience) {
    const interpreter = await this.#running;
    const answer = await interpreter.ask(request, patience).catch((error) => {
      console.warn("Restarting the engine:", error.message);
      this.#deaths += 1;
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
