// A rival's page, with its face, the player's record against it, and the choices for a new game.

import { html, nothing } from "lit-html";
import { t } from "../../../locales/words.js";
import { engineStatus, header, radioPills } from "../../../ui/parts.js";
import { timeText } from "../../../ui/time.js";
import { face } from "../faces.js";
import { linkTo, newMatch } from "../match/address.js";
import { family, HUMAN, RIVALS, rivalIn, titleOf } from "../players.js";
import { watchResults } from "./results.js";
import { trainingPanel } from "./training.js";

/** @import { Host, Screen } from "../../../types" */

const MOST_LINKS = 3;

/** @param {{won: number, lost: number, drawn: number}} record */
export function recordText(record) {
  if (!(record.won + record.lost + record.drawn)) return t("reversi.record.none");
  return t(record.drawn ? "reversi.record.drawn" : "reversi.record", record);
}

/**
 * Return links to the first few unfinished games, and one to the Yours screen, which lists them all.
 * @param {{match: import("../match/address.js").Match, name: string, edited: number}[]} games
 */
export function continueLinks(games, classes = "") {
  /** @type {(game: (typeof games)[0], at: number) => unknown} */
  const link = ({ match, name, edited }, at) =>
    html`<a class="pill dated ${at ? "" : classes}" href=${linkTo(match)}>
      <span>${t("reversi.continue", { game: name || titleOf(match) })}</span>
      ${edited ? html`<small aria-hidden="true">${timeText(edited)}</small>` : nothing}
    </a>`;
  const all = html`<a class="pill" href="#/yours/games">${t("reversi.all_games")}</a>`;
  return games.length ? [games.slice(0, MOST_LINKS).map(link), all] : nothing;
}

/**
 * Return the buttons for the player's side, and a function that starts a game on the chosen side.
 * @param {Host} host
 */
export function sideChooser(host) {
  let side = "black";
  /** @param {string} chosen */
  function choose(chosen) {
    side = chosen;
    host.update();
  }
  const sides = () => ["black", "white"].map((id) => [id, t(`reversi.side.${id}`)]);
  /** @param {string} rival */
  function play(rival) {
    const [black, white] = side === "black" ? [HUMAN, rival] : [rival, HUMAN];
    host.go(linkTo(newMatch("game", black, white)));
  }
  return { render: () => radioPills(t("reversi.your_side"), sides(), side, choose), play };
}

/**
 * @param {Host} host
 * @param {string} name the rival's family
 * @returns {Screen}
 */
export function rivalScreen(host, name) {
  const known = watchResults(host);
  const training = name === "learner" ? trainingPanel(host) : undefined;
  const members = RIVALS.filter((each) => family(each) === name);
  let [rival] = members;
  const side = sideChooser(host);
  const title = () => t(`reversi.rival.${name}`);

  const strengths = () =>
    radioPills(
      t("reversi.strength"),
      members.map((id, index) => [id, String(index + 1)]),
      rival,
      (id) => {
        rival = id;
        host.update();
      },
    );

  return {
    game: "reversi",
    title,
    render() {
      const record = known.value.against((each) => each === rival);
      const begun = known.value.matches((match) => family(rivalIn(match) ?? "") === name);
      return html`<div class="page narrow rival-page">
        ${header({ back: "#/reversi", title: title(), subtitle: t("reversi.name") })}
        <div class="portrait">
          ${face(name)}
          <p><q>${t(`reversi.rival.${name}.line`)}</q></p>
          <p class="aside">${t(`reversi.rival.${name}.how`)}</p>
          <p>${record.won ? html`<b>${recordText(record)}</b>` : recordText(record)}</p>
        </div>
        ${continueLinks(begun, "primary")} ${members.length > 1 ? strengths() : nothing} ${side.render()}
        <button class="pill ${begun.length ? "" : "primary"}" @click=${() => side.play(rival)}>${t("reversi.new_game")}</button>
        ${training?.()} ${engineStatus()}
      </div>`;
    },
  };
}
