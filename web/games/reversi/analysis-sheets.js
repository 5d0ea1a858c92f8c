// The analysis board's two sheets: the mistakes of each side, and what can be done with the game.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { say, t } from "../../locales/words.js";
import { download } from "../../ui/files.js";
import { closeSheet, sheet, sheetButton } from "../../ui/sheet.js";
import { beginFrom } from "./match.js";
import { COLOURS, HUMAN } from "./players.js";

/** @import { Mistake } from "../../generated/reversi" */
/** @import { Match } from "./players.js" */
/** @import { Study } from "./study.js" */
/** @typedef {Mistake["side"]} Side */

/** @type {(study: Study, side: Side) => Mistake | undefined} */
export const nextToRetry = ({ review, game }, side) =>
  review?.mistakes.find((each) => each.side === side && !game.solved.includes(each.ply));

/** @param {Study} study */
export function mistakesSheet(study) {
  const { review, game } = study;

  /** @param {Mistake} mistake */
  function button({ ply, side, move, lost, say: words }) {
    function go() {
      closeSheet("mistakes");
      study.toGame(ply - 1);
    }
    return html`<button class="pill ${COLOURS[side]}" aria-label=${say(words)} @click=${go}>
      ${move}<small>−${lost}${game.solved.includes(ply) ? " ✓" : ""}</small>
    </button>`;
  }

  /** @param {Side} side */
  function section(side) {
    const made = review?.mistakes.filter((each) => each.side === side) ?? [];
    const isOwn = side === game.ownSide;
    const title = t(`reversi.mistakes.${isOwn ? "yours" : COLOURS[side]}`);
    const retry = () => study.retry(nextToRetry(study, side) ?? made[0]);
    return html`<section aria-label=${title}>
      <h3>${title}</h3>
      ${made.length ? html`<div class="mistakes">${made.map(button)}</div>` : html`<p class="aside">${t("reversi.mistakes.none")}</p>`}
      ${made.length ? sheetButton("mistakes", isOwn ? "reversi.retry" : "reversi.retry.these", retry) : nothing}
    </section>`;
  }

  /** @type {Side[]} */
  const sides = game.ownSide === "O" ? ["O", "X"] : ["X", "O"];
  return sheet("mistakes", t("reversi.mistakes"), sides.map(section));
}

/**
 * @param {Study} study
 * @param {Match | undefined} match the game as it was played here, if it was
 * @param {import("../../types").Host} host
 */
export function gameSheet(study, match, host) {
  function playOn() {
    const players = { black: match?.black ?? "master3", white: match?.white ?? "master3" };
    // Where you had no side, you take over the one to move.
    if (!Object.values(players).includes(HUMAN)) {
      players[COLOURS[study.place.scene.picture.toMove ?? "X"]] = HUMAN;
    }
    beginFrom(study.place.start, players.black, players.white, host).catch(study.fail);
  }

  /** @param {"pgn" | "ggf"} form */
  const save = (form) => () =>
    engine
      .call("reversi.write_study", { saved: study.place.saved, form })
      .then((text) => download(`reversi-${study.game.id.slice(0, 6)}.${form}`, text), study.fail);

  return sheet(
    "game",
    say(study.game.title),
    html`<p class="aside">${study.game.about.map((fact) => say(fact)).join(" · ")}</p>
      <div class="choices">
        ${sheetButton("game", "reversi.play_on", playOn)}
        ${sheetButton("game", "reversi.save.pgn", save("pgn"))}
        ${sheetButton("game", "reversi.save.ggf", save("ggf"))}
      </div>`,
  );
}
