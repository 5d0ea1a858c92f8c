// Wraps one Python web worker: starts it, sends it requests, and ends it if it stops answering.
import { runtime } from "masume:runtime";
import { workerScript } from "masume:worker";
import { proxy, wrap } from "comlink";
import { whyNoStart } from "./diagnosis.js";
import { takeWorker } from "./launch.js";

// A start fails after this long with no download progress, so a slow connection does not fail it.
const STALL_MS = 30_000;

/** The error thrown when the Python worker has crashed or has not answered in time. */
export class WorkerLost extends Error {}

/**
 * Return a promise of the message that tells the player why the worker failed to start.
 * @param {unknown} error
 */
export const explainStart = (error) =>
  whyNoStart(String(error), [workerScript, ...Object.values(runtime).map(({ url }) => url)]);

export class Interpreter {
  #launched = takeWorker();
  #worker = this.#launched.worker;
  /** @type {import("comlink").Remote<typeof import("./worker.js").rpc>} */
  #rpc = wrap(this.#worker);
  /** @type {(cause: unknown) => void} */
  #lose = () => {};
  #watchdog = 0;

  constructor() {
    this.#launched.broken.then((cause) => this.#lose(cause));
  }

  /**
   * Wait for Python to start in the worker, and report the download's progress from 0 to 1.
   * @param {(share: number) => void} onProgress
   */
  boot(onProgress) {
    const total = Object.values(runtime).reduce((sum, file) => sum + file.bytes, 0);
    let arrived = 0;
    let booting = true;
    const count = proxy((/** @type {number} */ bytes) => {
      if (!booting) return;
      arrived += bytes;
      this.#resetWatchdog(STALL_MS);
      onProgress(Math.min(1, arrived / total));
    });
    const booted = this.#rpc.started(count);
    return this.#withTimeout(booted, STALL_MS).finally(() => {
      booting = false;
    });
  }

  /**
   * @param {import("./client.js").Request} request
   * @param {number} timeoutMs milliseconds of silence after which the worker counts as dead
   */
  async ask(request, timeoutMs) {
    /** @type {Uint8Array[]} */
    const sent = [];
    const text = JSON.stringify(request, (_, value) =>
      value instanceof Uint8Array ? { $buffer: sent.push(value) - 1 } : value,
    );
    const answer = await this.#withTimeout(Promise.resolve(this.#rpc.call(text, sent)), timeoutMs);
    if (typeof answer === "string") return JSON.parse(answer);
    return JSON.parse(answer.text, (_, value) => answer.arrays[value?.$buffer] ?? value);
  }

  /**
   * Write a downloaded data file into Python's file system. A failure is ignored, because the next
   * call will detect a dead worker anyway.
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  addFile(path, bytes) {
    this.#rpc.addFile(path, bytes).catch(() => {});
  }

  /**
   * @template T
   * @param {Promise<T>} answer
   * @param {number} timeoutMs
   * @returns {Promise<T>}
   */
  #withTimeout(answer, timeoutMs) {
    this.#resetWatchdog(timeoutMs);
    return new Promise((resolve, reject) => {
      this.#lose = (cause) => {
        this.#worker.terminate();
        reject(new WorkerLost(String(cause)));
      };
      answer.then(resolve, this.#lose);
    }).finally(() => clearTimeout(this.#watchdog));
  }

  /** @param {number} timeoutMs */
  #resetWatchdog(timeoutMs) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#lose("no answer"), timeoutMs);
  }
}
