// Asks a player's own rival for its moves: one of sliders in the engine, and code in the sandbox.
import { engine } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";
import { checkSize, Sandbox } from "../../../engine/sandbox.js";
import { MOVE_SECONDS, RUN_SECONDS } from "../../../generated/frame";
import { OWN_PREFIX } from "../../../generated/reversi";
import { read } from "../../../store/records.js";
import { nameOf } from "../players.js";

/** @import { OwnReply, OwnRival } from "../../../generated/reversi" */

export class OwnPlayer {
  sandbox;
  /** @type {string | undefined} the code that the sandbox holds */
  #loaded;
  /** @type {Promise<void> | undefined} the start of the sandbox that it was loaded into */
  #started;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.sandbox = new Sandbox(signal);
  }

  /** End the run. */
  end() {
    this.sandbox.stop();
  }

  /** The next move runs the code from its top again. */
  forget() {
    this.#loaded = undefined;
  }

  /**
   * @param {OwnRival} rival
   * @param {string} position
   * @param {string} seed
   * @returns {Promise<OwnReply>}
   */
  move(rival, position, seed) {
    const { usesCode, code, sliders, mayRun } = rival;
    if (!usesCode) return engine.call("reversi.slider_reply", { set_to: sliders, position, seed });
    if (!mayRun) return Promise.reject(new Refusal({ key: "reversi.own.not_run" }));
    const reply = this.#queue.then(() => this.#run(code ?? "", position, seed));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /**
   * It is read afresh, so that a fault can be mended in another tab and the move tried again.
   * @param {string} id
   * @param {string} position
   * @param {number} seed
   */
  async moveAsStored(id, position, seed) {
    const entry = await read(OWN_PREFIX + id).catch(() => undefined);
    if (entry === undefined) throw new Refusal({ key: "reversi.own.absent" });
    const rival = await engine.call("reversi.own_rival", { entry });
    const reply = await this.move(rival, position, String(seed));
    if (!reply.problem) return reply;
    throw new Refusal({ key: "reversi.own.failed", name: nameOf(id), cause: reply.problem.say });
  }

  /** @type {(source: string, position: string, seed: string) => Promise<OwnReply>} */
  #run = async (source, position, seed) => {
    const { sandbox } = this;
    checkSize(source);
    if (sandbox.start() !== this.#started) this.forget();
    this.#started = sandbox.start();
    await this.#started;
    let printed = "";
    if (this.#loaded !== source) {
      this.forget();
      const report = await sandbox.ask({ job: "load", source }, RUN_SECONDS);
      const loading = await engine.call("reversi.own_reply", { report, position: null });
      if (loading.problem) return loading;
      [this.#loaded, printed] = [source, loading.output];
    }
    const report = await sandbox.ask({ job: "move", position, seed }, MOVE_SECONDS);
    const reply = await engine.call("reversi.own_reply", { report, position });
    return { ...reply, output: printed + reply.output };
  };
}
