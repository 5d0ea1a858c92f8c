// The page's client for the sandbox. It enforces the time limits, by ending the worker. All that
// it gives back is untrusted text, for the engine to check.
import { optionalFiles } from "masume:optional";
import { runtime } from "masume:runtime";
import { CODE_KILOBYTES, CODE_MEMORY_MEGABYTES, REPORT_CHARACTERS } from "../generated/frame";
import { download, keepForOffline } from "./downloads.js";
import { Refusal } from "./errors.js";

const START_SECONDS = 120;
/** A grader sends at most one report for the file, and one for a board, before its answer. */
const MOST_EARLY = 2;

/** The code was ended, and the sandbox with it. */
export class Stopped extends Refusal {}

/** @param {string} source */
export function checkSize(source) {
  if (new Blob([source]).size <= CODE_KILOBYTES * 1024) return;
  throw new Refusal({ key: "code.too_long", limit: CODE_KILOBYTES });
}

async function fetchFiles() {
  const { script, library, micropip, wheel } = optionalFiles;
  const wanted = { script, library, micropip, wheel, wasm: runtime.wasm, lock: runtime.lock };
  const fetching = Object.entries(wanted).map(async ([name, { url }]) => [
    name,
    await download(url, (response) => response.arrayBuffer(), "code.no_sandbox"),
  ]);
  const files = Object.fromEntries(await Promise.all(fetching));
  await keepForOffline([script, library, micropip, wheel].map(({ url }) => url));
  return /** @type {Record<keyof typeof wanted, ArrayBuffer>} */ (files);
}

/**
 * @param {ArrayBuffer} script
 * @returns {Promise<string>}
 */
const dataAddress = (script) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  });

export class Sandbox {
  isUp = false;

  #lesson;
  #signal;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {((data: any) => void) | undefined} hears the worker while it has a job */
  #listener;

  /**
   * @param {AbortSignal} signal ends it for good
   * @param {string | null} lesson what to get ready for
   */
  constructor(signal, lesson = null) {
    this.#lesson = lesson;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.stop());
  }

  /** It runs none of the learner's code, so it may be called ahead of need. */
  start() {
    this.#starting ??= this.#start().catch((error) => {
      this.#end();
      throw error;
    });
    return this.#starting;
  }

  /**
   * One job at a time, after `start`. `engine/masume/learn/jobs.py` has the jobs.
   * @param {object} request
   * @param {number} seconds
   * @param {(report: string) => void} [onEarly] told what to show should the job not end
   */
  ask(request, seconds, onEarly) {
    return this.#send(JSON.stringify(request), seconds, onEarly);
  }

  /** End the job in hand, if there is one. */
  stop() {
    this.#listener?.({ stop: "code.cancelled" });
    if (this.#worker) this.#end();
  }

  async #start() {
    const { script, ...files } = await fetchFiles();
    const address = await dataAddress(script);
    this.#signal.throwIfAborted();
    const worker = new Worker(address, { type: "module" });
    this.#worker = worker;
    // A message that nobody asked for comes from code that is still running.
    worker.onmessage = ({ data }) =>
      this.#listener ? this.#listener({ ...data, stop: "" }) : this.#end();
    worker.onerror = (event) => {
      event.preventDefault();
      this.#listener?.({ failure: event.message });
    };
    const wheelName = optionalFiles.wheel.url.replace(/.*\/|\.zip$/g, "");
    await this.#send({ files, wheelName, megabytes: CODE_MEMORY_MEGABYTES }, START_SECONDS);
    await this.ask({ job: "prepare", lesson: this.#lesson }, START_SECONDS);
    this.isUp = true;
  }

  /**
   * @param {unknown} message
   * @param {number} seconds
   * @param {(report: string) => void} [onEarly]
   * @returns {Promise<string>}
   */
  #send(message, seconds, onEarly) {
    /** @param {unknown} text */
    const isReport = (text) => typeof text === "string" && text.length <= REPORT_CHARACTERS;
    return new Promise((resolve, reject) => {
      let heard = 0;
      const timer = setTimeout(() => this.#listener?.({ stop: "code.time" }), seconds * 1000);
      this.#listener = ({ early, answer, failure, stop }) => {
        if (isReport(early) && ++heard <= MOST_EARLY) return onEarly?.(early);
        clearTimeout(timer);
        this.#listener = undefined;
        if (isReport(answer)) return resolve(answer);
        const unstarted = failure === "unsafe" ? "code.unsafe" : "code.no_start";
        const key = this.isUp
          ? stop || "code.crashed"
          : stop === "code.cancelled"
            ? stop
            : unstarted;
        if (!this.isUp && failure) console.warn("The sandbox did not start:", failure);
        this.#end();
        reject(new Stopped({ key, seconds }));
      };
      if (this.#worker) this.#worker.postMessage(message);
      else this.#listener({ stop: "code.cancelled" });
    });
  }

  #end() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    [this.#worker, this.#starting, this.isUp] = [undefined, undefined, false];
  }
}
