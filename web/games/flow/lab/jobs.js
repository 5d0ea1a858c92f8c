// Queues the lab's jobs, so that they run one at a time, each as an edit of the open record.

/** @import { Change } from "./client.js" */
/** @import { MapRecord } from "./map-record.js" */
/** @import { Events } from "./open-map.js" */

export class Jobs {
  /** How many jobs are waiting or running. */
  #count = 0;
  /** @type {Change | undefined} the last job, while it is a change that has not begun */
  #waiting;
  #record;
  #events;

  /**
   * @param {MapRecord} record
   * @param {Events} events
   */
  constructor(record, events) {
    this.#record = record;
    this.#events = events;
  }

  get isBusy() {
    return this.#count > 0;
  }

  /**
   * Queue a job. When the queue empties, any change that is not stored yet is stored.
   * @param {() => Promise<unknown>} job
   * @param {string} [file] the name of the file to blame if it fails
   */
  run(job, file) {
    const { failed, idle } = this.#events;
    this.#waiting = undefined;
    this.#count += 1;
    this.#record.open.edit(async () => {
      await job().catch((error) => failed(error, file));
      if (this.#count === 1) await this.#record.store().catch(failed);
      this.#count -= 1;
      if (!this.isBusy) idle();
    });
  }

  /**
   * Queue a change. While the engine is busy, the steps of one gesture are coalesced.
   * @param {Change} change
   * @param {(change: Change) => Promise<void>} apply
   */
  change(change, apply) {
    const last = this.#waiting;
    if (last?.name !== change.name || !change.joins) {
      this.run(() => {
        if (this.#waiting === change) this.#waiting = undefined;
        return apply(change);
      });
      this.#waiting = change;
    } else if ("trail" in last && "trail" in change) last.trail.push(...change.trail);
    else Object.assign(last, change, { joins: last.joins });
  }
}
