// A searchable list of the games in a pasted text or a file. Each opens on the analysis board.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { engine } from "../../../engine/client.js";
import { explain } from "../../../engine/errors.js";
import { STUDY_PREFIX } from "../../../generated/reversi";
import { t } from "../../../locales/words.js";
import { add, read } from "../../../store/records.js";
import { notice } from "../../../ui/parts.js";
import { COLOURS } from "../players.js";

/** @import { Host, Message } from "../../../types" */
/** @import { Written } from "../../../generated/reversi" */

const PAGE = 50;

/** The list outlives the screen, so that Back from one game of a file leads to the others. */
const listed = { games: /** @type {Written[]} */ ([]), search: "", shown: PAGE };

/** @param {Written} game */
const factsOf = ({ black, white, date, event }) => [black, white, date, event].join(" ");

/**
 * Store a listed game for the analysis board, merged with any earlier study of it.
 * @param {Written} game
 * @param {"X" | "O"} [side]
 * @returns {Promise<string>} the study's id
 */
async function keepStudy(game, side) {
  const now = Date.now();
  const { id, saved, lines } = await engine.call("reversi.choose_game", { game, side, now });
  const key = STUDY_PREFIX + id;
  // If storage fails, the game is still read from the outbox, and is in any export.
  const keep = (/** @type {string} */ entry) => add(key, entry).catch(() => {});
  await keep(saved);
  // A deletion survives a merge, but a player who opens a file wants the variations in it.
  if (lines.length) {
    const merged = String(await read(key));
    await keep(await engine.call("reversi.restore_lines", { saved: merged, lines, now }));
  }
  return id;
}

export class GameList {
  /** @type {Message | undefined} */
  warning;
  /** @type {number | undefined} the index of the game for which the side to move is being asked */
  #undecided;
  #isReading = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {unknown} error is shown in place of any question about the side to move */
  fail(error) {
    this.warning = explain(error);
    this.#undecided = undefined;
    this.#host.update();
  }

  /** Take away an error or a question, since the text that it was about has changed. */
  clearWarning() {
    this.warning = this.#undecided = undefined;
    this.#host.update();
  }

  /** @param {Promise<(Uint8Array | string)[]>} files each file's bytes, or a pasted text */
  async open(files) {
    this.#isReading = true;
    listed.games = [];
    this.clearWarning();
    try {
      const lists = [];
      for (const content of await files) {
        lists.push(await engine.run("reversi.list_games", { content }, this.#host));
      }
      Object.assign(listed, { games: lists.flat(), search: "", shown: PAGE });
      if (listed.games.length === 1) await this.#choose(0);
    } catch (error) {
      this.warning = explain(error);
    }
    this.#isReading = false;
    this.#host.update();
  }

  /**
   * @param {number} index
   * @param {"X" | "O"} [side]
   */
  async #choose(index, side) {
    const game = listed.games[index];
    try {
      this.#host.go(`#/reversi/study/${await keepStudy(game, side)}`);
    } catch (error) {
      const why = explain(error);
      const named = { key: "reversi.list.fault", number: index + 1, line: game.line, why };
      this.#undecided = why.key === "reversi.position.no_side" ? index : undefined;
      this.warning = listed.games.length > 1 ? named : why;
      this.#host.update();
    }
  }

  /** @param {Partial<typeof listed>} change */
  #set(change) {
    Object.assign(listed, change);
    this.#host.update();
  }

  /** @param {number} index */
  #row(index) {
    const { black, white, date, event, start, moves } = listed.games[index];
    const names = { black: black || "?", white: white || "?" };
    return html`<li><button type="button" class="pill dated" @click=${() => this.#choose(index)}>
      <span>${index + 1}. ${black || white ? t("reversi.versus", names) : (start || moves).slice(0, 24)}</span>
      <small>${[date, event].filter(Boolean).join(" · ")}</small>
    </button></li>`;
  }

  render() {
    const { games, search, shown } = listed;
    const undecided = this.#undecided;
    if (this.#isReading) return html`<progress aria-label=${t("preparing")}></progress>`;
    if (undecided !== undefined) {
      const ask = (/** @type {"X" | "O"} */ side) =>
        html`<button type="button" class="pill" @click=${() => this.#choose(undecided, side)}>
          ${t("reversi.turn.side", { side: t(`reversi.side.${COLOURS[side]}`) })}
        </button>`;
      return html`<p role="alert">${t("reversi.list.who")}</p><div class="choices">${ask("X")} ${ask("O")}</div>`;
    }
    if (games.length < 2) return notice(this.warning);
    const wanted = search.toLowerCase().split(" ");
    const found = [...games.keys()].filter((index) => {
      const facts = factsOf(games[index]).toLowerCase();
      return wanted.every((word) => facts.includes(word));
    });
    const more = html`<button type="button" class="pill" @click=${() => this.#set({ shown: 2 * shown })}>${t("reversi.list.more")}</button>`;
    /** @param {Event} event */
    const onInput = ({ target }) =>
      this.#set({ search: /** @type {HTMLInputElement} */ (target).value, shown: PAGE });
    return html`${notice(this.warning)}
      <label class="field">
        ${t("reversi.list.search", { found: found.length, total: games.length })}
        <input type="search" .value=${live(search)} @input=${onInput} />
      </label>
      <ol class="game-list">${found.slice(0, shown).map((index) => this.#row(index))}</ol>
      ${found.length > shown ? more : nothing}`;
  }
}
