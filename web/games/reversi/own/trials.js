// The games that try a player's own rival: one against Random, and the table against the roster.
import { engine } from "../../../engine/client.js";
import { explain } from "../../../engine/errors.js";
import { Stopped } from "../../../engine/sandbox.js";
import { TABLE_GAMES } from "../../../generated/reversi";
import { readLearner } from "../rivals/learner.js";
import { OwnPlayer } from "./player.js";

/** @import { Host, Message } from "../../../types" */
/** @import { ShownRival, Turn } from "../../../generated/reversi" */
/**
 * @typedef {object} Run
 * @property {"running" | "passed" | "failed" | "stopped"} status
 * @property {boolean} isTable
 * @property {string} source
 * @property {string} output
 * @property {AbortController} stop
 * @property {Turn} [turn]
 * @property {import("../../../generated/frame").Problem} [problem]
 * @property {Message} [ending]
 */

/** A table is many games, so only the end of what they print is kept. */
const OUTPUT_SHOWN = 20_000;

export class Trials {
  /** @type {Run | undefined} */
  run;
  player;

  #host;
  #stored;

  /**
   * @param {Host} host
   * @param {import("./stored.js").StoredRival} stored
   */
  constructor(host, stored) {
    this.#host = host;
    this.#stored = stored;
    this.player = new OwnPlayer(host.signal);
    host.signal.addEventListener("abort", () => this.stop());
  }

  get isRunning() {
    return this.run?.status === "running";
  }

  /**
   * Play one game against Random, to see that the code works.
   * @param {string} code the text in the editor, which is allowed to run from now on
   */
  tryOut(code) {
    this.#start(false, async (run) => {
      await this.#stored.change("approve", code);
      await this.#play(run, this.#stored.shown, 0);
    });
  }

  playRoster() {
    const stored = this.#stored;
    const { shown } = stored;
    this.#start(true, async (run) => {
      for (let number = shown.rival.margins.length; number < TABLE_GAMES; number++) {
        const margin = await this.#play(run, shown, number);
        if (margin === undefined) return;
        // A hidden tab is not told of changes, so it must look, or it would overwrite a newer rival.
        await stored.catchUp();
        run.stop.signal.throwIfAborted();
        await stored.addGame({ source: shown.source, number, margin });
      }
    });
  }

  stop() {
    if (!this.run || !this.isRunning) return;
    this.run.stop.abort();
    this.run.status = "stopped";
    this.player.end();
    this.#host.update();
  }

  /**
   * @param {boolean} isTable
   * @param {(run: Run) => Promise<unknown>} work
   */
  async #start(isTable, work) {
    if (this.isRunning) return;
    /** @type {Run} */
    const run = { status: "running", isTable, source: "", output: "", stop: new AbortController() };
    this.run = run;
    this.#host.update();
    try {
      await work(run);
      run.stop.signal.throwIfAborted();
      run.status = run.problem?.isStop ? "stopped" : run.problem ? "failed" : "passed";
    } catch (error) {
      if (run.stop.signal.aborted) return;
      [run.status, run.ending] = [error instanceof Stopped ? "stopped" : "failed", explain(error)];
    }
    this.player.end();
    if (this.#stored.rival.usesCode) this.player.spare.prepare();
    this.#host.update();
  }

  /**
   * @param {Run} run
   * @param {ShownRival} shown
   * @param {number} number the game's number in the table, which decides its opponent and opening
   * @returns {Promise<number | undefined>} the rival's final lead, unless its code failed
   */
  async #play(run, shown, number) {
    run.source = shown.source;
    const learner = await readLearner();
    /** @type {{position: string | null, move: string | null}} */
    let last = { position: null, move: null };
    for (;;) {
      const turn = await engine.run("reversi.roster_turn", { number, learner, ...last }, run.stop);
      run.turn = turn;
      if (turn.margin !== undefined) return turn.margin;
      const { move, output, problem } = await this.player.move(shown, turn.position, `${number}`);
      run.stop.signal.throwIfAborted();
      run.output = (run.output + output).slice(run.isTable ? -OUTPUT_SHOWN : -50 * OUTPUT_SHOWN);
      run.problem = problem ?? undefined;
      if (problem) return undefined;
      last = { position: turn.position, move };
    }
  }
}
