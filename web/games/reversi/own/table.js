// The table of a rival's results against each built-in rival, with their margins of error.
import { html, nothing } from "lit-html";
import { TABLE_GAMES, TOP_SECONDS } from "../../../generated/reversi";
import { t } from "../../../locales/words.js";
import { face } from "../faces.js";
import { family, nameOf } from "../players.js";

/** @param {number} share */
const percent = (share) => Math.round(100 * share);

/** @param {import("../../../generated/reversi").TableRow} row */
function tableRow({ rival, wins, draws, losses, score, low, high }) {
  return html`<tr>
    <th scope="row"><span>${face(family(rival))} ${nameOf(rival)}</span></th>
    <td>${wins}-${draws}-${losses}</td>
    <td>
      <b>${percent(score)}%</b> <small>${t("reversi.own.interval", { low: percent(low), high: percent(high) })}</small>
      <span class="interval" style="--low: ${low}; --high: ${high}; --score: ${score}"></span>
    </td>
  </tr>`;
}

/**
 * @param {import("./stored.js").StoredRival} stored
 * @param {import("./trials.js").Trials} trials
 * @param {{play: () => void, goBack: (index: number) => void, trouble: unknown}} parts `trouble` is
 *   what went wrong in its last game, if anything did
 */
export function rosterTable(stored, trials, { play, goBack, trouble }) {
  const { table, rival, earlier } = stored.shown;
  const games = rival.margins.length;
  const isPlaying = trials.isRunning && trials.run?.isTable;
  const label = isPlaying ? "code.stop" : games ? "reversi.own.go_on" : "reversi.own.play_roster";
  const mayPlay = isPlaying || !trials.isRunning;
  const press = () => mayPlay && (isPlaying ? trials.stop() : play());
  /** @type {(row: import("../../../generated/reversi").EarlierRow, index: number) => unknown} */
  const earlierButton = ({ byCode, games: count, score }, index) =>
    html`<button class="pill earlier" @click=${() => goBack(index)}>
      ${t(`reversi.own.earlier.${byCode ? "code" : "sliders"}`, { count, score: percent(score) })}
    </button>`;
  const heading = (/** @type {string} */ name) =>
    html`<th scope="col">${t(`reversi.own.column.${name}`)}</th>`;
  return html`<section>
    <h2>${t("reversi.own.table")}</h2>
    <p class="aside">${t("reversi.own.table.about", { seconds: TOP_SECONDS })}</p>
    ${games < TABLE_GAMES ? html`<button class="pill" aria-disabled=${!mayPlay} @click=${press}>${t(label)}</button>` : nothing}
    ${games || isPlaying ? html`<label class="loading">${t("reversi.own.games", { games, total: TABLE_GAMES })}<progress max=${TABLE_GAMES} value=${games}></progress></label>` : nothing}
    ${trouble}
    ${
      table.length
        ? html`<table class="roster">
          <thead><tr>${["rival", "record", "score"].map(heading)}</tr></thead>
          <tbody>${table.map(tableRow)}</tbody>
        </table>`
        : nothing
    }
    ${earlier.map(earlierButton).reverse()}
  </section>`;
}
