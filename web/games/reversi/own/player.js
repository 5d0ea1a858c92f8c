// Asks a player's own rival for its moves. Sliders run in the engine, and code runs in the sandbox.
import { engine } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";
import { checkSize, SpareSandbox, Stopped } from "../../../engine/sandbox.js";
import { MOVE_SECONDS, RUN_SECONDS } from "../../../generated/frame";
import { OWN_PREFIX } from "../../../generated/reversi";
import { Queue } from "../../../queue.js";
import { editsEnded } from "../../../store/open-record.js";
import { read } from "../../../store/records.js";
import { nameOf } from "../players.js";

/** @import { OwnReply, ShownRival } from "../../../generated/reversi" */

export class OwnPlayer {
  spare;
  /** @type {import("../../../engine/sandbox.js").Sandbox | undefined} the sandbox that has loaded the code */
  sandbox;
  /** @type {string | undefined} the code that `sandbox` has loaded */
  #loaded;
  #queue = new Queue();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.spare = new SpareSandbox(signal);
  }

  /** End the sandbox. Any later move runs the code from its top again, in a new one. */
  end() {
    this.sandbox?.end();
  }

  /**
   * @param {ShownRival} shown
   * @param {string} position
   * @param {string} seed
   * @returns {Promise<OwnReply>}
   */
  move({ rival: { usesCode, code, sliders }, needsRun }, position, seed) {
    if (!usesCode) return engine.call("reversi.slider_reply", { set_to: sliders, position, seed });
    if (needsRun) return Promise.reject(new Refusal({ key: "reversi.own.not_run" }));
    return this.#queue.run(async () => {
      const reply = await this.#run(code ?? "", position, seed);
      if (reply.problem) this.end();
      return reply;
    });
  }

  /**
   * Read the rival from storage and return its move, so that a fix made in another tab is used.
   * @param {string} id
   * @param {string} position
   * @param {number} seed
   */
  async moveAsStored(id, position, seed) {
    await editsEnded(({ key }) => key === OWN_PREFIX + id);
    const entry = await read(OWN_PREFIX + id).catch(() => undefined);
    if (entry === undefined) throw new Refusal({ key: "reversi.own.absent" });
    const shown = await engine.call("reversi.own_rival", { entry });
    const reply = await this.move(shown, position, String(seed));
    if (!reply.problem) return reply;
    throw new Refusal({ key: "reversi.own.failed", name: nameOf(id), cause: reply.problem.say });
  }

  /** @type {(source: string, position: string, seed: string) => Promise<OwnReply>} */
  #run = async (source, position, seed) => {
    checkSize(source);
    let printed = "";
    if (source !== this.#loaded || this.sandbox?.hasEnded) {
      this.end();
      [this.sandbox, this.#loaded] = [this.spare.take(), source];
      const loading = await this.#ask({ job: "load", source }, RUN_SECONDS, null);
      if (loading.problem) return loading;
      printed = loading.output;
    }
    const reply = await this.#ask({ job: "move", position, seed }, MOVE_SECONDS, position);
    return { ...reply, output: printed + reply.output };
  };

  /** @type {(job: object, seconds: number, position: string | null) => Promise<OwnReply>} */
  #ask = async (job, seconds, position) => {
    const sandbox = /** @type {NonNullable<OwnPlayer["sandbox"]>} */ (this.sandbox);
    try {
      await sandbox.started;
      const report = await sandbox.ask(job, seconds);
      return await engine.call("reversi.own_reply", { report, position });
    } catch (error) {
      sandbox.end();
      if (!(error instanceof Stopped && error.report)) throw error;
      return engine.call("reversi.last_reply", { report: error.report, stop: error.reason });
    }
  };
}
