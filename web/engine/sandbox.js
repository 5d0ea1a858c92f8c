// The page's client for the sandbox that runs a user's Python, whose output is untrusted text. Each
// run of a learner's code gets a fresh sandbox, and `game-engine.js` keeps one for a whole game.
import { optionalFiles } from "masume:optional";
import { runtime } from "masume:runtime";
import { CODE_KILOBYTES, CODE_MEMORY_MEGABYTES, REPORT_CHARACTERS } from "../generated/frame";
import { download, keepForOffline, lazy } from "./downloads.js";
import { Refusal } from "./errors.js";

/** @import { Message } from "../types" */

const START_SECONDS = 120;
/** After its time limit, code gets this long to report where it was stuck before it is killed. */
const GRACE_SECONDS = 2;
/** A job may send this many interim reports: one on the learner's file, and one on a board. */
const MOST_EARLY = 2;

/**
 * The script of the sandbox's iframe, which starts the worker and relays its messages. Chromium
 * before version 149 gives a worker the origin of whoever starts it, and this iframe has none. The
 * policy in index.html allows this text by its hash, so the two must change together.
 */
const FRAME_SCRIPT =
  'onmessage=({source,data,ports:[port]})=>{if(source!==parent)return;const worker=new Worker(data,{type:"module"});port.onmessage=({data})=>worker.postMessage(data);worker.onmessage=({data})=>port.postMessage(data);worker.onerror=(event)=>{event.preventDefault();port.postMessage({failure:event.message})}}';

/** The error thrown when a sandbox times out, crashes, is cancelled or fails to start. */
export class Stopped extends Refusal {
  /**
   * @param {Message} reason
   * @param {string} [report] the sandbox's report of where the code was when its time ran out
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

/**
 * Download the files that every sandbox needs, and `extra` ones.
 * @param {Record<string, {url: string}>} extra
 */
async function fetchFiles(extra) {
  const { script, library, wheel } = optionalFiles;
  const { wasm, lock, library: bytecode, wheel: engine } = runtime;
  const optional = { script, library, wheel, ...extra };
  const wanted = { ...optional, wasm, lock, bytecode, engine };
  // The files are kept as ArrayBuffers, since in WebKit a worker with no origin cannot read a Blob.
  const fetching = Object.entries(wanted).map(async ([name, { url }]) => {
    /** @param {Response} response */
    const read = (response) =>
      (url.endsWith(".deflate.bin") ? inflated(response) : response).arrayBuffer();
    return [name, await download(url, read, "code.no_sandbox")];
  });
  const files = Object.fromEntries(await Promise.all(fetching));
  await keepForOffline(Object.values(optional).map(({ url }) => url));
  return { address: await dataAddress(files.script), files };
}

/** Each kind of sandbox downloads its files once, and they are cached for the life of the page. */
const learnerFiles = lazy(() => fetchFiles({ micropip: optionalFiles.micropip }));
const gameFiles = lazy(() => fetchFiles({ studio: optionalFiles.studio }));

/** Pass this to `Sandbox` in place of a lesson's id, to get an engine for a one-file game. */
export const FOR_GAME = Symbol("for a game");

/** An isolated Python for a user's code. It starts loading as soon as it is created. */
export class Sandbox {
  isUp = false;
  /**
   * Resolves once the sandbox's Python is ready. Rejects if it cannot start, or is ended first.
   * @type {Promise<void>}
   */
  started;

  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #ending = new AbortController();
  /**
   * The callback for the worker's messages. It is set only while a job is running.
   * @type {((data: any) => void) | undefined}
   */
  #listener;

  /**
   * @param {AbortSignal} signal ends the sandbox when it aborts
   * @param {string | null | typeof FOR_GAME} lesson the id of the lesson whose grader is loaded in
   *   advance, if any
   */
  constructor(signal, lesson) {
    signal.addEventListener("abort", () => this.end(), { signal: this.#ending.signal });
    if (signal.aborted) this.end();
    this.started = this.#start(lesson);
    // Only clean up here: a run that awaits `started` reports the failure to the player.
    this.started.catch(() => this.end());
  }

  get hasEnded() {
    return this.#ending.signal.aborted;
  }

  /**
   * Send a job to the started sandbox, and return its answer as text. Send only one job at a time.
   * The jobs are defined in `engine/masume/learn/jobs.py`, or for a game are the engine's ops.
   * @param {object} request
   * @param {number} seconds
   * @param {(report: string) => void} [onEarly] receives interim reports, in case it never ends
   */
  ask(request, seconds, onEarly) {
    return this.#send({ request: JSON.stringify(request), seconds }, onEarly);
  }

  /** Stop the worker, and anything that its code started, by removing the iframe that owns them. */
  end() {
    this.#ending.abort();
    this.#channel.port1.close();
    this.#frame.remove();
    this.#listener?.({ stop: "code.cancelled" });
  }

  /** @param {string | null | typeof FOR_GAME} lesson */
  async #start(lesson) {
    const isForGame = lesson === FOR_GAME;
    const { address, files } = await (isForGame ? gameFiles() : learnerFiles());
    if (this.hasEnded) throw new Stopped({ key: "code.cancelled" });
    const [frame, { port1, port2 }] = [this.#frame, this.#channel];
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<script>${FRAME_SCRIPT}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(address, "*", [port2]);
    document.body.append(frame);
    // A message while no job is running means that the learner's code is still active: end it.
    port1.onmessage = ({ data }) =>
      this.#listener ? this.#listener({ ...data, stop: "" }) : this.end();
    const request = JSON.stringify(
      isForGame ? { op: "game_file.prepare", args: {} } : { job: "prepare", lesson },
    );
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

/** Keeps one unused sandbox started in advance, so that a run need not wait for Python to load. */
export class SpareSandbox {
  #signal;
  #lesson;
  /** @type {Sandbox | undefined} */
  #spare;

  /**
   * @param {AbortSignal} signal ends every sandbox that this object has started when it aborts
   * @param {string | null} lesson the id of the lesson whose grader is loaded in advance, if any
   */
  constructor(signal, lesson = null) {
    this.#signal = signal;
    this.#lesson = lesson;
  }

  /** Return the spare sandbox, starting a new one if there is none or it has ended. */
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
