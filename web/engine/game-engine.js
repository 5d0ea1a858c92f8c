// An engine in the sandbox, which is the only place where the code of a one-file game runs. It is
// called as the page's own engine is, and every answer is checked before anyone sees it.
import { PROGRESS, RESULTS } from "../generated/shapes";
import { Engine } from "./client.js";
import { explain, Refusal } from "./errors.js";
import { isUsable } from "./game-answers.js";
import { WorkerLost } from "./interpreter.js";
import { FOR_GAME, Sandbox, Stopped } from "./sandbox.js";

/** @import { Request } from "./client.js" */
/** @typedef {{source?: string}} Wanted */

/** No call may take longer than this, whatever the client would allow the page's own engine. */
const LONGEST_SECONDS = 10;

/** One sandbox, from its start to its end. The engine makes a new one whenever `ask` throws. */
class SandboxedPython {
  #signal;
  #wanted;
  #sandbox;
  /**
   * The text of the game that this Python has loaded for the `play` ops.
   * @type {string | undefined}
   */
  #loaded;
  /**
   * The op of each running task, by the task's id, which says what shape its slices must have.
   * @type {Map<unknown, string>}
   */
  #tasks = new Map();

  /**
   * @param {AbortSignal} signal
   * @param {Wanted} wanted
   */
  constructor(signal, wanted) {
    this.#signal = signal;
    this.#wanted = wanted;
    this.#sandbox = new Sandbox(signal, FOR_GAME);
  }

  /** @param {(share: number) => void} onProgress */
  async boot(onProgress) {
    onProgress(1);
    // Leaving the screen ends the sandbox, which is no failure to start. `ask` refuses later calls.
    await this.#sandbox.started.catch((error) => this.#signal.aborted || Promise.reject(error));
  }

  addFile() {}

  /**
   * @param {Request} request
   * @param {number} timeoutMs
   */
  async ask(request, timeoutMs) {
    const { source } = this.#wanted;
    if (source !== undefined && source !== this.#loaded) {
      const answer = await this.#checked({ op: "game_file.load", args: { source } }, Infinity);
      if (answer.refused) return answer;
      this.#loaded = source;
    }
    return this.#checked(request, timeoutMs);
  }

  /**
   * Send a request and return its answer. If the code hangs, crashes or gives an unusable answer,
   * throw a `Refusal`: the client does not repeat such a call, which would only fail again.
   * @param {Request} request
   * @param {number} timeoutMs
   */
  async #checked(request, timeoutMs) {
    if (this.#sandbox.hasEnded && !this.#signal.aborted)
      throw new WorkerLost("it ended while idle");
    try {
      const text = await this.#sandbox.ask(request, Math.min(timeoutMs / 1000, LONGEST_SECONDS));
      const answer = JSON.parse(text);
      if (isUsable(answer.refused, "message") && !answer.refused.needs)
        return { refused: answer.refused };
      if (this.#isResult(request, answer.result)) return { result: answer.result };
    } catch (error) {
      if (this.#signal.aborted) return { refused: { key: "code.cancelled" } };
      if (error instanceof Stopped) {
        const isSlow = error.reason.key === "code.time";
        throw new Refusal({ key: isSlow ? "studio_play.stuck" : "studio_play.crashed" });
      }
    }
    this.#sandbox.end();
    throw new Refusal({ key: "studio_play.garbled" });
  }

  /** @type {(request: Request, result: any) => boolean} */
  #isResult({ op, args, sliced }, result) {
    if (sliced) {
      this.#tasks.set(result, op);
      return Number.isInteger(result);
    }
    const id = Reflect.get(args, "task");
    const task = this.#tasks.get(id) ?? "";
    if (op === "task.cancel" || (op === "task.step" && result.done)) this.#tasks.delete(id);
    if (op !== "task.step") return isUsable(result, RESULTS[op]);
    return isUsable(result.value, (result.done ? RESULTS : PROGRESS)[task]);
  }
}

export class GameEngine extends Engine {
  #wanted;

  /**
   * Start an engine in a sandbox of its own. Use one for each game, since a game's code can forge
   * the answers to any later call.
   * @param {AbortSignal} signal ends the sandbox when it aborts
   */
  constructor(signal) {
    /** @type {Wanted} */
    const wanted = {};
    super(() => new SandboxedPython(signal, wanted), explain);
    this.#wanted = wanted;
  }

  /**
   * Choose the game that the `play` and `game_file` ops work on. Its file is run before the next
   * call and after every restart, and a mistake in it is the refusal of that call.
   * @param {string} source
   */
  load(source) {
    this.#wanted.source = source;
  }
}
