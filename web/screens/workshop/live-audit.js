// Audits a draft in the background: searches for a solution, then runs the level checks. Only the
// newest version is audited, and the reports are cached.

import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { PACK_LEVELS } from "../../generated/frame";
import { sleep } from "../../sleep.js";

/** @import { DraftView, Report } from "../../generated/frame" */

const SECONDS = 10;
const LONGER_SECONDS = 60;
// Debounce: quick taps in a row start only one search.
const PAUSE_MS = 200;
const REMEMBERED = 2 * PACK_LEVELS;

/**
 * The cache of finished audit reports, by `auditKey`. The level and pack editors share it.
 * @type {Map<string, Report>}
 */
let reports = new Map();

/** @type {Pick<Report, "standing" | "solution" | "optimal" | "difficulty" | "bound">} */
const NOTHING_FOUND = {
  standing: "unknown",
  solution: [],
  optimal: false,
  difficulty: null,
  bound: null,
};

/**
 * Return the report to show when the engine has failed, and so cannot write one.
 * @param {Report | undefined} early the report that had arrived before the failure, if any
 * @param {Report["say"]} failure
 * @returns {Report}
 */
function interrupted(early, failure) {
  const bound = early?.bound ?? null;
  const key = bound ? "verdict.bound" : early ? "verdict.unfinished" : "verdict.unknown.detail";
  return {
    ...(early ?? { ...NOTHING_FOUND, say: failure }),
    checks: [],
    finished: false,
    tone: "open",
    detail: { key, bound },
    mayGoFurther: !bound,
  };
}

export class LiveAudit {
  changed = () => {};

  /** @type {{auditKey: string, stop: AbortController, report?: Report, searched: Promise<unknown>, done: Promise<unknown>} | undefined} */
  #running;

  /** @param {DraftView} view */
  reportOn({ auditKey }) {
    return this.#running?.auditKey === auditKey ? this.#running.report : reports.get(auditKey);
  }

  /**
   * Start auditing this version of a draft unless it is cached or under way, and stop any other
   * audit. The search begins after `pauseMs`, in case another edit follows.
   * @param {DraftView} view
   * @param {number} [pauseMs]
   */
  consider(view, pauseMs = PAUSE_MS) {
    if (this.#running?.auditKey === view.auditKey) return;
    this.stop();
    if (!reports.has(view.auditKey)) this.#begin(view, SECONDS, pauseMs);
  }

  /** @param {DraftView} view */
  searchLonger(view) {
    this.stop();
    this.#begin(view, LONGER_SECONDS, 0);
    this.changed();
  }

  stop() {
    this.#running?.stop.abort();
    this.#running = undefined;
  }

  /**
   * Wait for the search for a solution, and return the audit's report, perhaps without checks.
   * @param {DraftView} view
   * @param {number} [timeoutMs] the longest to wait; the report may then be undefined
   */
  async searched(view, timeoutMs) {
    this.consider(view, 0);
    const limit = timeoutMs === undefined ? [] : [sleep(timeoutMs)];
    await Promise.race([this.#running?.searched, ...limit]);
    return this.reportOn(view);
  }

  /**
   * Wait for the whole audit of this draft, including the level checks, and return its report.
   * @param {DraftView} view
   */
  async finished(view) {
    this.consider(view, 0);
    await this.#running?.done;
    return this.reportOn(view);
  }

  /**
   * @param {DraftView} view
   * @param {number} seconds
   * @param {number} pauseMs
   */
  #begin({ auditKey, source }, seconds, pauseMs) {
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
        await sleep(pauseMs);
        signal.throwIfAborted();
        const how = { signal, onProgress };
        this.#finish(auditKey, await engine.run("workshop.audit", { level: source, seconds }, how));
      } catch (error) {
        if (signal.aborted) return;
        this.#finish(auditKey, interrupted(this.#running?.report, explain(error)));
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
    reports = new Map([...reports.set(auditKey, report)].slice(-REMEMBERED));
    this.changed();
  }
}
