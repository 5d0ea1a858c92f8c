// Runs the audit in the background, on the newest page only, and remembers what it has found.
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { sleep } from "../../sleep.js";

/** @import { DraftView, Report } from "../../generated/frame" */

const SECONDS = 10;
const LONGER_SECONDS = 60;
// Quick taps in a row are one edit, as far as the search is concerned.
const PAUSE_MS = 200;
const REMEMBERED = 50;

export class LiveAudit {
  changed = () => {};

  /** @type {Map<string, Report>} */
  #reports = new Map();
  /** @type {{auditKey: string, stop: AbortController, report?: Report, searched: Promise<unknown>, done: Promise<unknown>} | undefined} */
  #running;

  /** @param {DraftView} page */
  reportOn({ auditKey }) {
    return this.#running?.auditKey === auditKey
      ? this.#running.report
      : this.#reports.get(auditKey);
  }

  /** @param {DraftView} page */
  consider(page) {
    if (this.#running?.auditKey === page.auditKey) return;
    this.stop();
    if (!this.#reports.has(page.auditKey)) this.#begin(page, SECONDS);
  }

  /** @param {DraftView} page */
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
   * @param {DraftView} page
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
   * @param {DraftView} page
   */
  async finished(page) {
    this.consider(page);
    await this.#running?.done;
    return this.reportOn(page);
  }

  /**
   * @param {DraftView} page
   * @param {number} seconds
   */
  #begin({ auditKey, source }, seconds) {
    const stop = new AbortController();
    const { signal } = stop;
    /** @param {(value?: unknown) => void} answered */
    const run = async (answered) => {
      /** @param {Report | null} report */
      const onProgress = (report) => {
        if (!report || signal.aborted || !this.#running || this.#running.report) return;
        this.#running.report = report;
        answered();
        this.changed();
      };
      try {
        await sleep(PAUSE_MS);
        signal.throwIfAborted();
        const how = { signal, onProgress };
        this.#finish(auditKey, await engine.run("workshop.audit", { level: source, seconds }, how));
      } catch (error) {
        if (signal.aborted) return;
        /** @type {Omit<Report, "checks" | "finished">} */
        const failed = {
          standing: "unknown",
          say: explain(error),
          solution: [],
          optimal: false,
          bound: null,
        };
        this.#finish(auditKey, {
          ...(this.#running?.report ?? failed),
          checks: [],
          finished: false,
        });
      } finally {
        answered();
      }
    };
    let done = Promise.resolve();
    const searched = new Promise((answered) => {
      done = run(answered);
    });
    this.#running = { auditKey, stop, searched, done };
  }

  /**
   * @param {string} auditKey
   * @param {Report} report
   */
  #finish(auditKey, report) {
    this.#running = undefined;
    this.#reports = new Map([...this.#reports.set(auditKey, report)].slice(-REMEMBERED));
    this.changed();
  }
}
