// Runs the audit in the background, on the newest page only, and remembers what it has found.
import { engine, explain } from "../../engine/client.js";
import { sleep } from "../../sleep.js";

/** @import { Page, Report } from "./types" */

const SECONDS = 10;
const LONGER_SECONDS = 60;
// Quick taps in a row are one edit, as far as the search is concerned.
const PAUSE_MS = 200;
const REMEMBERED = 50;

export class Judge {
  changed = () => {};

  /** @type {Map<string, Report>} */
  #reports = new Map();
  /** @type {{trial: string, stop: AbortController, report?: Report, searched: Promise<unknown>, done: Promise<unknown>} | undefined} */
  #running;

  /** @param {Page} page */
  reportOn({ trial }) {
    return this.#running?.trial === trial ? this.#running.report : this.#reports.get(trial);
  }

  /** @param {Page} page */
  consider(page) {
    if (this.#running?.trial === page.trial) return;
    this.stop();
    if (!this.#reports.has(page.trial)) this.#begin(page, SECONDS);
  }

  /** @param {Page} page */
  searchLonger(page) {
    this.stop();
    this.#begin(page, LONGER_SECONDS);
    this.changed();
  }

  stop() {
    this.#running?.stop.abort();
    this.#running = undefined;
  }

  /**
   * The report, once it says whether the level can be won.
   * @param {Page} page
   * @param {number} [patience] in milliseconds
   */
  async searched(page, patience) {
    this.consider(page);
    const limit = patience === undefined ? [] : [sleep(patience)];
    await Promise.race([this.#running?.searched, ...limit]);
    return this.reportOn(page);
  }

  /**
   * The report, with its checks.
   * @param {Page} page
   */
  async finished(page) {
    this.consider(page);
    await this.#running?.done;
    return this.reportOn(page);
  }

  /**
   * @param {Page} page
   * @param {number} seconds
   */
  #begin({ trial, source }, seconds) {
    const stop = new AbortController();
    const { signal } = stop;
    /** @param {(value?: unknown) => void} answered */
    const run = async (answered) => {
      /** @param {unknown} report */
      const onProgress = (report) => {
        if (!report || signal.aborted || !this.#running || this.#running.report) return;
        this.#running.report = /** @type {Report} */ (report);
        answered();
        this.changed();
      };
      try {
        await sleep(PAUSE_MS);
        signal.throwIfAborted();
        const how = { signal, onProgress };
        this.#finish(trial, await engine.run("workshop.judge", { level: source, seconds }, how));
      } catch (error) {
        if (signal.aborted) return;
        /** @type {Omit<Report, "checks">} */
        const failed = { standing: "unknown", say: explain(error), solution: [], optimal: false };
        this.#finish(trial, { ...(this.#running?.report ?? failed), checks: [], finished: false });
      } finally {
        answered();
      }
    };
    let done = Promise.resolve();
    const searched = new Promise((answered) => {
      done = run(answered);
    });
    this.#running = { trial, stop, searched, done };
  }

  /**
   * @param {string} trial
   * @param {Report} report
   */
  #finish(trial, report) {
    this.#running = undefined;
    this.#reports = new Map([...this.#reports.set(trial, report)].slice(-REMEMBERED));
    this.changed();
  }
}
