/** Runs asynchronous jobs one at a time, in the order in which they were given. */
export class Queue {
  /** How many jobs are waiting or running. */
  length = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * Run a job after all earlier ones. A job that fails rejects its own promise and no other.
   * A job must not wait for a later job of the same queue, which could never start.
   * @template T
   * @param {() => T | Promise<T>} job
   * @returns {Promise<T>}
   */
  run(job) {
    this.length += 1;
    const result = this.#last.then(job).finally(() => {
      this.length -= 1;
    });
    this.#last = result.catch(() => {});
    return result;
  }

  /** Return a promise that is fulfilled once every job given so far has ended, however it ended. */
  settled() {
    return this.#last;
  }
}
