// The page's client for the sandbox. Each run has a sandbox of its own, which ends with it, so no
// run can spoil a later one. All that it gives back is untrusted text, for the engine to check.
import { optionalFiles } from "masume:optional";
import { runtime } from "masume:runtime";
import { CODE_KILOBYTES, CODE_MEMORY_MEGABYTES, REPORT_CHARACTERS } from "../generated/frame";
import { download, keepForOffline, lazy } from "./downloads.js";
import { Refusal } from "./errors.js";

/** @import { Message } from "../types" */

const START_SECONDS = 120;
/** Code whose time is up has so long to be found in its loop. Then it is ended with no report. */
const GRACE_SECONDS = 2;
/** A grader sends at most one report for the file, and one for a board, before its time is up. */
const MOST_EARLY = 2;

/**
 * The script of the sandbox's frame, which starts the worker and relays its messages. Chromium
 * before version 149 gives a worker the origin of whoever starts it, and that frame has none.
 * The policy in index.html allows this text by its hash, so the two must change together.
 */
const FRAME_SCRIPT =
  'onmessage=({source,data,ports:[port]})=>{if(source!==parent)return;const worker=new Worker(data,{type:"module"});port.onmessage=({data})=>worker.postMessage(data);worker.onmessage=({data})=>port.postMessage(data);worker.onerror=(event)=>{event.preventDefault();port.postMessage({failure:event.message})}}';

/** The code was ended, and the sandbox with it. */
export class Stopped extends Refusal {
  /**
   * @param {Message} reason
   * @param {string} [report] what the code was found doing when its time was up
   */
  constructor(reason, report) {
    super(reason);
    this.report = report;
  }
}

/** @param {string} source */
export function checkSize(source) {
  if (new Blob([source]).size <= CODE_KILOBYTES * 1024) return;
  throw new Refusal({ key: "code.too_long", limit: CODE_KILOBYTES });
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

/** @param {Response} response */
const inflated = ({ body }) => new Response(body?.pipeThrough(new DecompressionStream("deflate")));

/** Fetch the sandbox's files, once for all of this page's runs. */
const fetchFiles = lazy(async () => {
  const { script, library, micropip, wheel } = optionalFiles;
  const { wasm, lock, library: bytecode, wheel: engine } = runtime;
  const wanted = { script, library, micropip, wheel, wasm, lock, bytecode, engine };
  // They are kept as buffers, since WebKit lets a worker that has no origin read no Blob.
  const fetching = Object.entries(wanted).map(async ([name, { url }]) => {
    /** @param {Response} response */
    const read = (response) =>
      (url.endsWith(".deflate.bin") ? inflated(response) : response).arrayBuffer();
    return [name, await download(url, read, "code.no_sandbox")];
  });
  const files = Object.fromEntries(await Promise.all(fetching));
  await keepForOffline([script, library, micropip, wheel].map(({ url }) => url));
  return { address: await dataAddress(files.script), files };
});

/** One Python, for one run. It starts at once, and runs none of the learner's code until asked. */
export class Sandbox {
  isUp = false;
  /** @type {Promise<void>} It rejects if the sandbox cannot start, or is ended first. */
  started;

  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #ending = new AbortController();
  /** @type {((data: any) => void) | undefined} hears the worker while it has a job */
  #listener;

  /**
   * @param {AbortSignal} signal ends it
   * @param {string | null} lesson what to get ready for
   */
  constructor(signal, lesson) {
    signal.addEventListener("abort", () => this.end(), { signal: this.#ending.signal });
    if (signal.aborted) this.end();
    this.started = this.#start(lesson);
    // A run that waits for the start tells of its failure.
    this.started.catch(() => this.end());
  }

  get hasEnded() {
    return this.#ending.signal.aborted;
  }

  /**
   * Give it one job at a time, once it has started. `engine/masume/learn/jobs.py` has the jobs.
   * @param {object} request
   * @param {number} seconds
   * @param {(report: string) => void} [onEarly] told what to show should the job not end
   */
  ask(request, seconds, onEarly) {
    return this.#send({ request: JSON.stringify(request), seconds }, onEarly);
  }

  /** End the worker and all that its code began, by removing the frame that owns them. */
  end() {
    this.#ending.abort();
    this.#channel.port1.close();
    this.#frame.remove();
    this.#listener?.({ stop: "code.cancelled" });
  }

  /** @param {string | null} lesson */
  async #start(lesson) {
    const { address, files } = await fetchFiles();
    if (this.hasEnded) throw new Stopped({ key: "code.cancelled" });
    const [frame, { port1, port2 }] = [this.#frame, this.#channel];
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<script>${FRAME_SCRIPT}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(address, "*", [port2]);
    document.body.append(frame);
    // A message that nobody asked for comes from code that is still running.
    port1.onmessage = ({ data }) =>
      this.#listener ? this.#listener({ ...data, stop: "" }) : this.end();
    const request = JSON.stringify({ job: "prepare", lesson });
    await this.#send({ files, megabytes: CODE_MEMORY_MEGABYTES, request, seconds: START_SECONDS });
    this.isUp = true;
  }

  /**
   * @param {{seconds: number} & Record<string, unknown>} message
   * @param {(report: string) => void} [onEarly]
   * @returns {Promise<string>}
   */
  #send(message, onEarly) {
    const { seconds } = message;
    /** @param {unknown} text */
    const isReport = (text) => typeof text === "string" && text.length <= REPORT_CHARACTERS;
    return new Promise((resolve, reject) => {
      let heard = 0;
      const giveUp = () => this.#listener?.({ isOverdue: true });
      const timer = setTimeout(giveUp, (seconds + GRACE_SECONDS) * 1000);
      this.#listener = ({ early, answer, failure, isOverdue, stop }) => {
        if (!isOverdue && isReport(early) && ++heard <= MOST_EARLY) return onEarly?.(early);
        clearTimeout(timer);
        this.#listener = undefined;
        if (!isOverdue && isReport(answer)) return resolve(answer);
        const fault = this.isUp ? (isOverdue ? "code.time" : "code.crashed") : "code.no_start";
        if (!this.isUp && failure) console.warn("The sandbox did not start:", failure);
        this.end();
        const report = isOverdue && isReport(early) ? early : undefined;
        reject(new Stopped({ key: stop || fault, seconds }, report));
      };
      if (this.hasEnded) this.#listener({ stop: "code.cancelled" });
      else this.#channel.port1.postMessage(message);
    });
  }
}

/** Keeps one unused sandbox started, so that a run need not wait for its own. */
export class SpareSandbox {
  #signal;
  #lesson;
  /** @type {Sandbox | undefined} */
  #spare;

  /**
   * @param {AbortSignal} signal ends every sandbox that this has started
   * @param {string | null} lesson what to get ready for
   */
  constructor(signal, lesson = null) {
    this.#signal = signal;
    this.#lesson = lesson;
  }

  /** Start the spare, unless it is there already, and return it. */
  prepare() {
    if (!this.#spare || this.#spare.hasEnded) this.#spare = new Sandbox(this.#signal, this.#lesson);
    return this.#spare;
  }

  /** Return a sandbox that has run no code. The caller must end it. */
  take() {
    const sandbox = this.prepare();
    this.#spare = undefined;
    return sandbox;
  }
}
