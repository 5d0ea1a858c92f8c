// The state of the analysis board. It asks the engine for each change, and stores the result.
import { engine } from "../../../engine/client.js";
import { explain } from "../../../engine/errors.js";
import { PRUNE, STUDY_PREFIX } from "../../../generated/reversi";
import { Xray } from "../../../screens/play/xray.js";
import { OpenRecord } from "../../../store/open-record.js";
import { announce } from "../../../ui/announce.js";

/** @import { Host, Message } from "../../../types" */
/** @import { Mistake, Opened, Place, Progress, Scores } from "../../../generated/reversi" */

export class Study {
  /** @type {Scores | undefined} the deepest scores found so far for the place on screen */
  scores;
  /** @type {"usual" | "longer" | undefined} the length of the search that is running */
  thinking;
  /** @type {Progress | undefined} how far Master's review of the game has got */
  reviewed;
  /** @type {({mistake: Mistake} & Partial<import("../../../generated/reversi").Retried>) | undefined} */
  retrying;
  /** @type {Message | undefined} */
  warning;
  /** Whether `warning` only informs, and reports no failure. */
  isNote = false;
  /** @type {Mistake | undefined} the mistake whose refutation is the line on screen */
  refuted;
  /** @type {Place | undefined} the place that was on show when its variation was deleted */
  deleted;
  prunes = false;
  isUntouched = true;

  #host;
  #record;
  #search = new AbortController();

  /**
   * @param {Host} host
   * @param {Opened} game
   * @param {Place} place
   * @param {string} day the date for a game played here, if what is stored has none
   */
  constructor(host, game, place, day) {
    this.#host = host;
    this.game = game;
    this.place = place;
    this.#record = new OpenRecord(STUDY_PREFIX + game.id, {
      read: (entry) => (entry === undefined ? game : openEntry(entry, day)),
      show: (opened) => this.#show(opened).then(host.update),
      tell: (message) => this.warn(message),
      changed: host.update,
    });
    this.tree = new Xray(host.update, this.fail, () =>
      engine.call("reversi.game_tree", { ...this.#here, switches: this.prunes ? [PRUNE] : [] }),
    );
    host.signal.addEventListener("abort", () => {
      this.#search.abort();
      this.tree.close();
    });
    this.think("usual");
  }

  get #here() {
    const { line, index } = this.place;
    return { saved: this.game.saved, moves: line.slice(0, index) };
  }

  get #edited() {
    return { saved: this.game.saved, now: Date.now() };
  }

  get trouble() {
    return this.#record.trouble;
  }

  /** The mistake that the game's next move is, if the review found it to be one. */
  get mistake() {
    const { isInGame, index } = this.place;
    return isInGame ? this.game.review?.mistakes.find(({ ply }) => ply === index + 1) : undefined;
  }

  /** @param {unknown} error */
  fail = (error) => {
    if (!this.#host.signal.aborted) this.warn(explain(error));
  };

  /** @param {Message} [message] with none, the warning on show is dismissed */
  warn(message, isNote = false) {
    [this.warning, this.isNote] = [message, isNote];
    this.#host.update();
  }

  /** Show what is stored, and have Master read the game unless a review of it is kept. */
  async open() {
    await this.#record.queue.run(() => this.#record.open()).catch(this.fail);
    this.#record.follow(this.#host.signal);
    if (this.game.review || !this.game.moves.length) return;
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      if (progress.done === this.reviewed?.done) return;
      this.reviewed = progress;
      this.#host.update();
    };
    const options = { signal: this.#host.signal, onProgress };
    const reading = await engine.run("reversi.review", { saved: this.game.saved }, options);
    await this.#inTurn(async () =>
      this.#keep(await engine.call("reversi.keep_review", { ...this.#edited, reading })),
    );
  }

  /** @param {number} index how many moves of the line on screen to show */
  seek(index) {
    this.#inTurn(() => this.#visit(this.place.line, index));
  }

  /** @param {number} by */
  step(by) {
    if (this.tree.on) this.tree.step(by);
    else this.#inTurn(() => this.#visit(this.place.line, this.place.index + by));
  }

  /** Go to an index of the game's own line: by default, to where the line on screen left it. */
  toGame(index = this.refuted ? this.refuted.ply - 1 : this.place.movesInGame) {
    this.#inTurn(() => this.#visit(this.game.moves, index));
  }

  /**
   * @param {Mistake} mistake
   * @param {string[]} line the mistaken move and the best play after it, which refutes it
   */
  showWhy(mistake, line) {
    this.#inTurn(async () => {
      await this.#tryLine([...this.game.moves.slice(0, mistake.ply - 1), ...line], mistake.ply);
      this.refuted = mistake;
    });
  }

  /** @param {string} move */
  play(move) {
    this.#inTurn(() => {
      if (this.retrying) return this.#judge(move);
      const { line, index } = this.place;
      if (move === line[index]) return this.#visit(line, index + 1);
      return this.#tryLine([...this.#here.moves, move], index + 1);
    });
  }

  deleteVariation() {
    const { place } = this;
    const { line, index } = place;
    this.#inTurn(async () => {
      await this.#keep(await engine.call("reversi.delete_variation", { ...this.#edited, line }));
      await this.#visit(line, index);
      this.deleted = place;
      announce([{ key: "reversi.variation.deleted" }]);
    });
  }

  /** @param {Place} place a place on the deleted variation */
  restoreVariation({ line, index }) {
    this.#inTurn(() => this.#tryLine(line, index));
  }

  togglePruning() {
    this.prunes = !this.prunes;
    this.tree.replay();
  }

  /** @param {Mistake} mistake */
  retry(mistake) {
    this.#inTurn(() => this.#visit(this.game.moves, mistake.ply - 1, { mistake }));
  }

  /** @param {"usual" | "longer"} [how] how long to search. Without it, the search is stopped. */
  think(how) {
    this.#search.abort();
    this.thinking = how;
    if (!how || this.#host.signal.aborted) return;
    this.#search = new AbortController();
    const signal = this.#search.signal;
    /** @param {Scores | null} scores */
    const onProgress = (scores) => {
      if (signal.aborted || !scores || scores.depth <= (this.scores?.depth ?? -1)) return;
      this.scores = scores;
      this.#host.update();
    };
    const asked = { ...this.#here, is_unbounded: how === "longer" };
    engine
      .run("reversi.scores", asked, { signal, onProgress })
      .then(onProgress)
      .catch((error) => signal.aborted || this.fail(error))
      .finally(() => {
        if (signal.aborted) return;
        this.thinking = undefined;
        if (this.scores) announce([this.scores.say]);
        this.#host.update();
      });
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    return this.#record.edit(work).then(this.#host.update, this.fail);
  }

  /**
   * @param {string[]} moves from the start of the game
   * @param {number} index
   */
  async #tryLine(moves, index) {
    await this.#keep(await engine.call("reversi.try_line", { ...this.#edited, moves }));
    await this.#visit(moves, index);
  }

  /**
   * @param {string[]} line
   * @param {number} index
   * @param {Study["retrying"]} [retrying]
   */
  async #visit(line, index, retrying) {
    const place = await engine.call("reversi.visit", { saved: this.game.saved, line, index });
    const isSameLine = String(place.line) === String(this.place.line);
    if (!isSameLine || index < (this.refuted?.ply ?? 0) || retrying) this.refuted = undefined;
    Object.assign(this, { place, retrying, isUntouched: false });
    this.scores = this.warning = this.deleted = undefined;
    if (this.#host.signal.aborted) return;
    if (place.hasTree && !retrying) this.tree.refresh();
    else this.tree.close();
    // Scores would give a retry's answer away.
    this.think(retrying ? undefined : "usual");
  }

  /** @param {string} move */
  async #judge(move) {
    if (!this.retrying || this.retrying.isRight) return;
    const { mistake } = this.retrying;
    const asked = { ...this.#edited, mistake, move };
    const tried = await engine.run("reversi.retry", asked, this.#host);
    await this.#keep(tried.saved);
    this.retrying = { mistake, ...tried };
    this.warning = undefined;
    announce([tried.say]);
    // A deeper estimate might contradict the verdict, but an exact score cannot.
    if (tried.isRight && mistake.exact) this.think("usual");
  }

  /** @param {string} entry the changed study that an op returned, which is to be stored */
  async #keep(entry) {
    if (entry === this.game.saved) return;
    this.#record.write(entry);
    this.game = await engine.call("reversi.open_study", { saved: entry });
  }

  /** @param {Opened} game the study as it is now stored, perhaps by another tab */
  async #show(game) {
    const { line, index } = this.place;
    this.game = game;
    const place = await engine.call("reversi.visit", { saved: game.saved, line, index });
    // Another tab may have deleted the variation on show.
    if (place.index === index) this.place = place;
    else await this.#visit(line, index);
  }
}

/** @type {(entry: unknown, day: string) => Promise<Opened>} */
export function openEntry(entry, day) {
  const saved = typeof entry === "string" ? entry : JSON.stringify(entry);
  return engine.call("reversi.open_study", { saved, day });
}
