// A player's own rival while it is being made: its record, and its games against the roster.
import { engine } from "../../../engine/client.js";
import { explain } from "../../../engine/errors.js";
import { Stopped } from "../../../engine/sandbox.js";
import { OWN_PREFIX, OWN_VERSION, TABLE_GAMES } from "../../../generated/reversi";
import { newId } from "../../../store/drafts.js";
import { add, OpenRecord, readAll } from "../../../store/records.js";
import { openLearner } from "../learner.js";
import { OwnPlayer } from "./player.js";

/** @import { Host, Message } from "../../../types" */
/** @import { OwnRival, TableRow, Turn } from "../../../generated/reversi" */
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

export const newRivalId = () => `own-${newId()}`;

/** Stores the rival that a link holds, and gives its address. @param {string} link */
export async function openLink(link) {
  const stored = Object.fromEntries(await readAll(OWN_PREFIX).catch(() => []));
  const linked = await engine.call("reversi.linked_rival", { link, stored, now: Date.now() });
  const id = linked.id ?? newRivalId();
  if (!linked.id) await add(OWN_PREFIX + id, linked.entry).catch(() => {});
  return `#/reversi/rival/${id}`;
}

export class RivalInHand {
  /** @type {TableRow[]} */
  table = [];
  /** @type {Run | undefined} */
  run;
  /** @type {Message | undefined} */
  warning;
  player;

  #host;
  #record;

  /**
   * @param {Host} host
   * @param {OpenRecord} record
   * @param {OwnRival} rival
   */
  constructor(host, record, rival) {
    this.#host = host;
    this.#record = record;
    this.rival = rival;
    this.player = new OwnPlayer(host.signal);
    host.signal.addEventListener("abort", () => this.run?.stop.abort());
    record.follow((note) => this.#follow(note).catch(this.fail), host.signal);
    this.#count();
  }

  /** One that was never stored is as the sliders begin. @param {string} id */
  static async read(id) {
    const record = new OpenRecord(OWN_PREFIX + id);
    const entry = (await record.read().catch(() => undefined)) ?? null;
    return { record, rival: await engine.call("reversi.own_rival", { entry }) };
  }

  get entry() {
    return JSON.stringify({ version: OWN_VERSION, ...this.rival });
  }

  get isRunning() {
    return this.run?.status === "running";
  }

  /** @param {unknown} error */
  fail = (error) => this.warn(explain(error));

  /** @param {Message | undefined} message */
  warn(message) {
    this.warning = message;
    this.#host.update();
  }

  /**
   * @param {Partial<OwnRival>} changes
   * @param {boolean} keepsOld what is stored is kept aside
   */
  change(changes, keepsOld = false) {
    const playsAnew = ["sliders", "code", "usesCode"].some((name) => name in changes);
    if (playsAnew) this.stop();
    this.rival = {
      ...this.rival,
      ...(playsAnew && { margins: [] }),
      ...changes,
      edited: Date.now(),
    };
    this.#record.write(this.entry, keepsOld).catch(() => this.warn({ key: "save.unavailable" }));
    if (playsAnew) this.table = [];
    this.#host.update();
  }

  /**
   * Until its code is edited, that follows the sliders, and the table is true of both.
   * @param {boolean} usesCode
   */
  async switchTo(usesCode) {
    const made = await this.sliderCode();
    const { code, margins } = this.rival;
    if (code !== null && code !== made) return this.change({ usesCode });
    this.change({ usesCode, code: usesCode ? made : null, mayRun: true, margins });
    return this.#count();
  }

  sliderCode() {
    return engine.call("reversi.slider_code", { set_to: this.rival.sliders });
  }

  /** One game against Random, to see that the code works. It is what lets a link's code play. */
  tryOut() {
    if (this.isRunning) return;
    if (!this.rival.mayRun) this.change({ mayRun: true });
    this.player.forget();
    this.#start(false, (run) => this.#play(run, 0));
  }

  playRoster() {
    this.#start(true, async (run) => {
      while (this.rival.margins.length < TABLE_GAMES) {
        const margin = await this.#play(run, this.rival.margins.length);
        if (margin === undefined) return;
        // A hidden tab is told of no change, and would write its older rival over a newer one.
        await this.#follow();
        run.stop.signal.throwIfAborted();
        this.change({ margins: [...this.rival.margins, margin] });
        await this.#count();
      }
    });
  }

  stop() {
    if (!this.run || !this.isRunning) return;
    this.run.stop.abort();
    this.run.status = "stopped";
    this.#host.update();
  }

  /**
   * @param {boolean} isTable
   * @param {(run: Run) => Promise<unknown>} work
   */
  async #start(isTable, work) {
    if (this.isRunning) return;
    const source = this.rival.code ?? "";
    /** @type {Run} */
    const run = { status: "running", isTable, source, output: "", stop: new AbortController() };
    this.run = run;
    this.#host.update();
    try {
      await work(run);
      run.status = run.problem?.isStop ? "stopped" : run.problem ? "failed" : "passed";
    } catch (error) {
      if (run.stop.signal.aborted) return;
      [run.status, run.ending] = [error instanceof Stopped ? "stopped" : "failed", explain(error)];
    }
    this.#host.update();
  }

  /**
   * @param {Run} run
   * @param {number} number of a game of the table
   * @returns {Promise<number | undefined>} its margin, unless the rival failed
   */
  async #play(run, number) {
    const [{ signal }, { rival }] = [run.stop, this];
    const learner = (await openLearner()).saved;
    /** @type {{position: string | null, move: string | null}} */
    let last = { position: null, move: null };
    for (;;) {
      const turn = await engine.run(
        "reversi.roster_turn",
        { number, learner, ...last },
        { signal },
      );
      run.turn = turn;
      if (turn.margin !== undefined) return turn.margin;
      const { move, output, problem } = await this.player.move(
        rival,
        turn.position,
        String(number),
      );
      signal.throwIfAborted();
      run.output = (run.output + output).slice(run.isTable ? -OUTPUT_SHOWN : -50 * OUTPUT_SHOWN);
      run.problem = problem ?? undefined;
      if (problem) return undefined;
      last = { position: turn.position, move };
    }
  }

  async #count() {
    const { margins } = this.rival;
    const table = await engine.call("reversi.roster_table", { margins });
    if (margins === this.rival.margins) this.table = table;
    this.#host.update();
  }

  /** @param {Message} [note] */
  async #follow(note) {
    if (note) this.warn(note);
    const record = this.#record;
    const before = record.entry;
    if (!(await record.refresh())) return;
    const { entry } = record;
    if (entry === undefined) return this.stop();
    // Until it is shown, an edit here is still one of the earlier entry, and so is merged.
    record.entry = before;
    const rival = await engine.call("reversi.own_rival", { entry });
    if (record.entry !== before) return;
    this.stop();
    [record.entry, this.rival] = [entry, rival];
    await this.#count();
  }
}
