// Has the engine count the cells that A* would visit for the whole crowd, while the map is idle.
import { engine } from "../../../engine/client.js";
import { sleep } from "../../../sleep.js";

const BEGIN_AFTER_MS = 250;
const PROGRESS_EVERY_MS = 100;

export class Comparison {
  /** @type {import("../../../generated/flow").Tally | undefined} the count so far */
  tally;
  isRunning = false;
  #running = new AbortController();

  stop() {
    this.#running.abort();
  }

  /**
   * Begin a new count, unless the map is unchanged since the last one or shows a search.
   * @type {(client: import("./client.js").LabClient, update: () => void) => Promise<void>}
   */
  async run(client, update) {
    if (this.tally && !this.#running.signal.aborted) return;
    this.stop();
    if (!client.map || client.map.traces.length) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.isRunning = true;
    await sleep(BEGIN_AFTER_MS);
    let shownAt = 0;
    /** @param {Comparison["tally"]} tally */
    const onProgress = (tally) => {
      if (signal.aborted || performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      [this.tally, shownAt] = [tally, performance.now()];
      update();
    };
    const count = () => engine.run("flow.compare", {}, { signal, onProgress });
    try {
      if (!signal.aborted) this.tally = await client.withMap(count);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.isRunning = false;
    }
    update();
  }
}
