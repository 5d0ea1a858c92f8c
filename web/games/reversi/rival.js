// Meeting a rival: its face, your record, and the choice of colour and strength.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { engineStatus, header, radioPills } from "../../ui/parts.js";
import { timeText } from "../../ui/time.js";
import { watch } from "../../ui/watch.js";
import { face } from "./faces.js";
import { family, HUMAN, linkTo, newMatch, RIVALS, rivalIn, titleOf } from "./players.js";
import { Results } from "./results.js";
import { trainingPanel } from "./training.js";

/** @import { Host, Screen } from "../../types" */

const MOST_LINKS = 3;

/** @param {ReturnType<Results["against"]>} record */
export function recordText(record) {
  if (!(record.won + record.lost + record.drawn)) return t("reversi.record.none");
  return t(record.drawn ? "reversi.record.drawn" : "reversi.record", record);
}

/**
 * The latest few. Yours has them all, to rename or delete.
 * @param {import("./results.js").Unfinished[]} games
 */
export function continueLinks(games, classes = "") {
  const links = games.slice(0, MOST_LINKS).map(
    (
      { match, name, edited },
      at,
    ) => html`<a class="pill dated ${at ? "" : classes}" href=${linkTo(match)}>
      <span>${t("reversi.continue", { game: name || titleOf(match) })}</span>
      ${edited ? html`<small aria-hidden="true">${timeText(edited)}</small>` : nothing}
    </a>`,
  );
  const all = html`<a class="pill" href="#/yours">${t("reversi.all_games")}</a>`;
  return games.length ? [links, all] : nothing;
}

/**
 * @param {Host} host
 * @param {string} name
 * @returns {Screen}
 */
export function rivalScreen(host, name) {
  const known = watch(host, new Results(), Results.read);
  const training = name === "learner" ? trainingPanel(host) : undefined;
  const members = RIVALS.filter((each) => family(each) === name);
  let [rival] = members;
  let side = "black";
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

  const sides = () =>
    radioPills(
      t("reversi.your_side"),
      ["black", "white"].map((id) => [id, t(`reversi.side.${id}`)]),
      side,
      (id) => {
        side = id;
        host.update();
      },
    );

  function play() {
    const [black, white] = side === "black" ? [HUMAN, rival] : [rival, HUMAN];
    host.go(linkTo(newMatch("game", black, white)));
  }

  return {
    game: "reversi",
    title,
    render() {
      const record = known.value.against((each) => each === rival);
      const begun = known.value.unfinished((match) => family(rivalIn(match) ?? "") === name);
      return html`<div class="page narrow rival-page">
        ${header({ back: "#/reversi", title: title(), subtitle: t("reversi.name") })}
        <div class="portrait">
          ${face(name)}
          <p><q>${t(`reversi.rival.${name}.line`)}</q></p>
          <p class="aside">${t(`reversi.rival.${name}.how`)}</p>
          <p>${record.won ? html`<b>${recordText(record)}</b>` : recordText(record)}</p>
        </div>
        ${continueLinks(begun, "primary")} ${members.length > 1 ? strengths() : nothing} ${sides()}
        <button class="pill ${begun.length ? "" : "primary"}" @click=${play}>${t("reversi.new_game")}</button>
        ${training?.()} ${engineStatus()}
      </div>`;
    },
  };
}
