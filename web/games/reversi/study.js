// One game on the analysis board: the place in it, the engine's work on it, and its stored record.
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { PRUNE, STUDY_PREFIX } from "../../generated/reversi";
import { Xray } from "../../screens/play/xray.js";
import { add, dated, OpenRecord } from "../../store/records.js";
import { announce } from "../../ui/announce.js";

/** @import { Host, Message } from "../../types" */
/** @import { Mistake, Opened, Place, Progress, Review, Scores } from "../../generated/reversi" */

export class Study {
  /** @type {Scores | undefined} of this place, so far */
  scores;
  /** @type {"glance" | "longer" | undefined} */
  thinking;
  /** @type {Review | undefined} */
  review;
  /** @type {Progress | undefined} */
  reviewed;
  /** @type {{mistake: Mistake, verdict?: Message, isRight?: boolean} | undefined} */
  retrying;
  /** @type {Message | undefined} */
  warning;
  /** @type {Mistake | undefined} the one whose answer is the line on show */
  refuted;
  prunes = false;
  isUntouched = true;

  #host;
  #record;
  #search = new AbortController();
  #queue = Promise.resolve();

  /**
   * @param {Host} host
   * @param {Opened} game
   * @param {Place} place
   */
  constructor(host, game, place) {
    this.#host = host;
    this.game = game;
    this.place = place;
    this.#record = new OpenRecord(STUDY_PREFIX + game.id);
    this.tree = new Xray(host.update, this.fail, () =>
      engine.call("reversi.game_tree", { ...this.#here, switches: this.prunes ? [PRUNE] : [] }),
    );
    const follow = () => this.#inTurn(() => this.#follow());
    follow();
    this.#record.follow(follow, host.signal);
    host.signal.addEventListener("abort", () => {
      this.#search.abort();
      this.tree.close();
    });
    this.think("glance");
  }

  get #here() {
    const { saved, line, index } = this.place;
    return { saved, moves: line.slice(0, index) };
  }

  /** The mistake that the game's next move is, if it is one. */
  get mistake() {
    const { isInGame, index } = this.place;
    return isInGame ? this.review?.mistakes.find(({ ply }) => ply === index + 1) : undefined;
  }

  /** @param {unknown} error */
  fail = (error) => {
    if (this.#host.signal.aborted) return;
    this.warning = explain(error);
    this.#host.update();
  };

  async readThrough() {
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      if (progress.done === this.reviewed?.done) return;
      this.reviewed = progress;
      this.#host.update();
    };
    const options = { signal: this.#host.signal, onProgress };
    this.review = await engine.run("reversi.review", { saved: this.place.saved }, options);
    this.#host.update();
  }

  /** @param {number} index along the line on show */
  seek(index) {
    this.#inTurn(() => this.#visit(this.place.line, index));
  }

  /** @param {number} by */
  step(by) {
    if (this.tree.on) this.tree.step(by);
    else this.#inTurn(() => this.#visit(this.place.line, this.place.index + by));
  }

  /** @param {number} [index] by default, where the line on show left the game */
  toGame(index) {
    const { moves } = this.game;
    const { line } = this.place;
    const parted = this.refuted
      ? this.refuted.ply - 1
      : line.findIndex((move, at) => move !== moves[at]);
    this.#inTurn(() => this.#visit(moves, index ?? parted));
  }

  /**
   * @param {Mistake} mistake
   * @param {string[]} line it, and the best play after it
   */
  showWhy(mistake, line) {
    this.play(line);
    this.#inTurn(async () => {
      this.refuted = mistake;
    });
  }

  /** @param {string[]} moves the first is made, and the rest are there to step through */
  play(moves) {
    this.#inTurn(async () => {
      if (this.retrying) return this.#judge(moves[0]);
      const made = this.#here.moves;
      return this.#visit([...made, ...moves], made.length + 1);
    });
  }

  togglePruning() {
    this.prunes = !this.prunes;
    this.tree.replay();
  }

  /** @param {Mistake} mistake */
  retry(mistake) {
    this.#inTurn(() => this.#visit(this.game.moves, mistake.ply - 1, { mistake }));
  }

  /** @param {"glance" | "longer"} [how] with none, it stops */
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
    this.#queue = this.#queue.then(work).then(this.#host.update, this.fail);
  }

  /**
   * @param {string[]} line
   * @param {number} index
   * @param {Study["retrying"]} [retrying]
   */
  async #visit(line, index, retrying) {
    const { saved } = this.place;
    const place = await engine.call("reversi.visit", { saved, line, index });
    if (
      String(place.line) !== String(this.place.line) ||
      index < (this.refuted?.ply ?? 0) ||
      retrying
    ) {
      this.refuted = undefined;
    }
    Object.assign(this, { place, retrying, scores: undefined, warning: undefined });
    this.isUntouched = false;
    if (place.saved !== saved) this.#store();
    if (this.#host.signal.aborted) return;
    if (place.hasTree && !retrying) this.tree.refresh();
    else this.tree.close();
    // Scores would give a retry's answer away.
    this.think(retrying ? undefined : "glance");
  }

  /** @param {string} move */
  async #judge(move) {
    if (!this.retrying || this.retrying.isRight) return;
    const { mistake } = this.retrying;
    const asked = { saved: this.place.saved, mistake, move };
    const { isRight, say, saved } = await engine.run("reversi.retry", asked, this.#host);
    this.retrying = { mistake, verdict: say, isRight };
    announce([say]);
    if (!isRight) return;
    await this.#take(saved);
    this.#store();
    this.think("glance");
  }

  /** Always as a merge, which keeps the variations of every tab. */
  #store() {
    add(this.#record.key, dated(this.place.saved)).catch(() => {
      this.warning = { key: "save.unavailable" };
      this.#host.update();
    });
  }

  async #follow() {
    const stored = await this.#record.read().catch(() => undefined);
    if (typeof stored === "string" && stored !== this.place.saved) await this.#take(stored);
  }

  /** @param {string} entry */
  async #take(entry) {
    this.game = await engine.call("reversi.open_study", { saved: entry });
    const { line, index } = this.place;
    this.place = await engine.call("reversi.visit", { saved: this.game.saved, line, index });
  }
}
