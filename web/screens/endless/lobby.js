// The section of a game's level list that offers endless generated boards in three difficulties.
import { html, svg } from "lit-html";
import { KEYS } from "../../generated/frame";
import { t } from "../../locales/words.js";
import { fieldsOf } from "../../model/entries.js";
import { readAll } from "../../store/records.js";
import { iconOf } from "../../ui/icons.js";
import { watch } from "../../ui/watch.js";
import { anyBoard, readNext } from "./next-board.js";

/** @import { Game, Host } from "../../types" */
/** @import { Progress } from "../../model/progress.js" */

const LOOP =
  "M12 12c-2-2.7-3.5-4-5.5-4a4 4 0 0 0 0 8c2 0 3.5-1.3 5.5-4s3.5-4 5.5-4a4 4 0 0 1 0 8c-2 0-3.5-1.3-5.5-4z";

/** @param {import("./next-board.js").BoardRequest} request */
export const boardLink = ({ game, tier, seed }) => `#/${game}/new/${tier}/${seed}`;

/**
 * @param {Progress} progress
 * @param {string} game
 * @param {string} tier
 */
export function boardsWon(progress, game, tier) {
  const played = [...progress.saves.keys()].filter((key) => key.startsWith(`${game}/new/${tier}/`));
  return played.filter((address) => progress.everWon(address)).length;
}

/**
 * Return an icon of three rising bars that shows a tier's difficulty. Rank 0 fills one bar.
 * @param {number} rank
 */
function gauge(rank) {
  const bar = (/** @type {number} */ at) =>
    svg`<rect class=${at <= rank ? "on" : ""} x=${6 * at} y=${10 - 5 * at} width="4" height=${6 + 5 * at} rx="1.2" />`;
  return html`<svg class="gauge" viewBox="0 0 16 16" aria-hidden="true">${[0, 1, 2].map(bar)}</svg>`;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @returns {(progress: Progress) => unknown}
 */
export function endlessLobby(host, game) {
  const unseen = game.tiers.map((tier) => anyBoard(game.id, tier));
  const next = watch(host, unseen, () =>
    Promise.all(unseen.map(async (any) => (await readNext(game.id, any.tier)) ?? any)),
  );
  const opened = watch(host, new Map(), () => readAll(`${KEYS.MADE}${game.id}/new/`));

  /**
   * Return the address of this tier's most recently opened board, if it is begun and not yet won.
   * Only the latest counts, so opening another board abandons it.
   * @param {Progress} progress
   * @param {string} tier
   */
  function underWay(progress, tier) {
    let latest = { address: progress.unfinished(`${game.id}/new/${tier}/`), edited: 0 };
    for (const [name, entry] of opened.value) {
      const { edited } = fieldsOf(entry);
      if (!name.startsWith(`${tier}/`) || !(edited > latest.edited)) continue;
      latest = { address: `${game.id}/new/${name}`, edited };
    }
    const { address = "" } = latest;
    return progress.saves.has(address) && !progress.everWon(address) ? address : undefined;
  }

  return (progress) => {
    const cards = next.value.map((request, rank) => {
      const begun = underWay(progress, request.tier);
      const count = boardsWon(progress, game.id, request.tier);
      const tier = t(`tier.${request.tier}`);
      return html`<div>
        <a class="tier ${begun ? "begun" : ""}" href=${begun ? `#/${begun}` : boardLink(request)}>
          <strong>${tier}</strong>
          <small>${gauge(rank)} ${t("endless.won", { count })}</small>
          ${begun ? html`<small class="note">${t("endless.begun")}</small>` : ""}
        </a>
        ${begun ? html`<a class="pill" href=${boardLink(request)}>${t("endless.give_up")}</a>` : ""}
      </div>`;
    });
    return html`<section class="endless">
      <h2>${iconOf(LOOP)} ${t("endless.title")} <small>${t("endless.about")}</small></h2>
      <div>${cards}</div>
    </section>`;
  };
}
