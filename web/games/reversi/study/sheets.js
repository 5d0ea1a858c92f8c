// The analysis board's two sheets: the mistakes of each side, and what can be done with the game.
import { html, nothing } from "lit-html";
import { engine } from "../../../engine/client.js";
import { say, t } from "../../../locales/words.js";
import { download } from "../../../ui/files.js";
import { closeSheet, sheet, sheetButton } from "../../../ui/sheet.js";
import { beginFrom } from "../match/level.js";
import { COLOURS, HUMAN, nameOf, titleOf } from "../players.js";

/** @import { Mistake } from "../../../generated/reversi" */
/** @import { Study } from "./study.js" */
/** @typedef {Mistake["side"]} Side */

/** @param {Study} study */
export const titleOfStudy = ({ game }) => (game.players ? titleOf(game.players) : say(game.title));

/**
 * Return what a saved file calls the players of a game that was played here.
 * @param {{black: string, white: string}} players
 */
function namesOf({ black, white }) {
  if (black !== HUMAN || white !== HUMAN) return { black: nameOf(black), white: nameOf(white) };
  return { black: t("reversi.player.black"), white: t("reversi.player.white") };
}

/** @param {Study} study */
export function mistakesSheet(study) {
  const { game } = study;

  /** @param {Mistake} mistake */
  function button({ ply, side, move, lost, exact, say: words }) {
    function go() {
      closeSheet("mistakes");
      study.toGame(ply - 1);
    }
    return html`<button class="pill ${COLOURS[side]}" aria-label=${say(words)} @click=${go}>
      ${move}<small>${exact ? "" : "≈"}−${lost}${game.solved.includes(ply) ? " ✓" : ""}</small>
    </button>`;
  }

  /** @param {Side} side */
  function section(side) {
    const made = game.review?.mistakes.filter((each) => each.side === side) ?? [];
    const isOwn = side === game.ownSide;
    const title = t(`reversi.mistakes.${isOwn ? "yours" : COLOURS[side]}`);
    const retry = () => study.retry(game.retries.first[side]);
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
 * @param {import("../../../types").Host} host
 */
export function gameSheet(study, host) {
  const { game, place } = study;

  const playOn = () => beginFrom(place.start, place.playOn, host).catch(study.fail);

  /** @param {"pgn" | "ggf"} form */
  const save = (form) => () => {
    const names = game.players && namesOf(game.players);
    engine
      .call("reversi.write_study", { saved: game.saved, form, line: place.line, names })
      .then((text) => download(`reversi-${game.id.slice(0, 6)}.${form}`, text), study.fail);
  };

  const comments = () => html`<section class="comments">
    <h3>${t("reversi.comments")}</h3>
    <p class="aside">${t("reversi.comments.saved")}</p>
    ${place.comments.map(([move, text]) => html`<p><b>${move}</b> ${text}</p>`)}
  </section>`;

  return sheet(
    "game",
    titleOfStudy(study),
    html`<p class="aside">${game.about.map((fact) => say(fact)).join(" · ")}</p>
      <div class="choices">
        ${sheetButton("game", "reversi.play_on", playOn)}
        ${sheetButton("game", "reversi.save.pgn", save("pgn"))}
        ${sheetButton("game", "reversi.save.ggf", save("ggf"))}
        ${place.isVariation ? sheetButton("game", "reversi.variation.delete", () => study.deleteVariation()) : nothing}
      </div>
      ${place.comments.length ? comments() : nothing}`,
  );
}
