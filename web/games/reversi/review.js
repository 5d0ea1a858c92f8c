// Looking back over a game: its evaluation, its worst mistakes, and playing on from any point.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { Board } from "../../board/board.js";
import { explain } from "../../engine/errors.js";
import { say, stressed, t } from "../../locales/words.js";
import { Session } from "../../screens/play/session.js";
import { announce } from "../../ui/announce.js";
import { header, notice } from "../../ui/parts.js";
import { scrubber } from "../../ui/scrubber.js";
import { workingScreen } from "../../ui/working.js";
import { graph } from "./graph.js";
import { beginFrom, levelOf } from "./match.js";
import { HUMAN, linkTo, placeOf, titleOf } from "./players.js";

/** @import { Game, Host, Message, Screen } from "../../types" */
/** @import { Match } from "./players.js" */
/** @import { Progress, Review } from "../../generated/reversi" */

// The graph always spans this many discs each way, so that a close game looks close.
const LEAST_SPAN = 16;

/**
 * @param {Host} host
 * @param {Match} match
 * @param {Session} session
 * @param {Review} review
 * @returns {Screen}
 */
function reviewScreen(host, match, session, { plies, mistakes }) {
  const last = plies.length - 1;
  const span = Math.max(LEAST_SPAN, ...plies.map(({ evaluation }) => Math.abs(evaluation)));
  /** @type {[number, number][]} */
  const points = plies.map(({ evaluation }, ply) => [
    ply / (last || 1),
    0.5 + evaluation / span / 2,
  ]);
  const nothingToPress = {
    point() {},
    press() {},
    swipe: (/** @type {number} */ heading) => heading % 2 && seek(index + heading - 2),
  };
  const board = new Board(views.reversi, plies[0].scene, nothingToPress, host.signal);
  const own = mistakes.find(({ side }) => match[side === "X" ? "black" : "white"] === HUMAN);
  let index = ((own ?? mistakes[0])?.ply ?? last + 1) - 1;
  /** @type {Message | undefined} */
  let warning;

  const mistakeHere = () => mistakes.find(({ ply }) => ply === index + 1);

  /** @returns {Message} */
  function sentence() {
    const { evaluation, exact } = plies[index];
    const count = Math.abs(Math.round(evaluation));
    const side = { key: `reversi.side.${evaluation > 0 ? "black" : "white"}` };
    const key = `reversi.standing.${exact ? "exact" : "estimate"}${count ? "" : ".level"}`;
    return mistakeHere()?.say ?? { key, ply: index, side, count };
  }

  /** @param {number} to */
  function seek(to, aloud = true) {
    index = Math.max(0, Math.min(last, to));
    if (aloud) announce([sentence()]);
    host.update();
  }

  async function playOn() {
    const { transcript, position } = await session.ask("reversi.export", { upto: index });
    const players = { black: match.black, white: match.white };
    // In a game that was only watched, you take over the side to move.
    if (!Object.values(players).includes(HUMAN)) {
      players[plies[index].scene.picture.toMove === "O" ? "white" : "black"] = HUMAN;
    }
    await beginFrom(transcript ?? position, players.black, players.white, host.signal);
  }

  /** @param {unknown} error */
  function fail(error) {
    warning = explain(error);
    host.update();
  }

  /** @param {Review["mistakes"][number]} mistake */
  const mistakeButton = ({ ply, side, move, lost, say: words }) => html`<button
    class="pill ${side === "X" ? "black" : "white"}"
    aria-label=${say(words)}
    aria-pressed=${ply === index + 1}
    @click=${() => seek(ply - 1)}
  >
    ${move}<small>−${lost}</small>
  </button>`;

  return {
    game: "reversi",
    title: () => `${t("reversi.review")} · ${titleOf(match)}`,
    render: () => html`<div class="play review" style="--shape: 1">
      ${header({
        back: linkTo(match),
        title: t("reversi.review"),
        subtitle: titleOf(match),
        tools: html`<button class="pill primary" @click=${() => playOn().catch(fail)}>${t("reversi.play_on")}</button>`,
      })}
      <div class="facts">
        ${graph({
          points,
          base: 0.5,
          rule: 0.5,
          label: t("reversi.review.graph"),
          ends: [t("reversi.side.black"), t("reversi.side.white")],
          cursor: points[index][0],
          marks: mistakes.map(({ ply }) => points[ply - 1]),
        })}
        ${notice(warning)}
      </div>
      <div class="stage">${board.element}</div>
      <div class="panel">
        <div class="caption"><p>${stressed(sentence())}</p></div>
        ${scrubber({ index, last, text: say(sentence()), seek })}
        ${mistakes.length ? html`<div class="mistakes" role="group" aria-label=${t("reversi.mistakes")}>${mistakes.map(mistakeButton)}</div>` : nothing}
      </div>
    </div>`,
    rendered() {
      const { scene } = plies[index];
      const mistake = mistakeHere();
      const cell = (/** @type {string} */ name) => board.cells.numbers(new Set([name]))[0];
      const marks = mistake && [
        { cell: cell(mistake.move), score: `-${mistake.lost}` },
        { cell: cell(mistake.better), best: true },
      ];
      const steps = marks?.map((each) => ({ say: sentence(), marks: each }));
      board.show({ scene, xray: steps && { steps, index: 1 } });
      board.cells.describe(scene, new Set());
    },
  };
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Match} match
 * @returns {Screen}
 */
export function openReview(host, game, match) {
  return workingScreen(
    host,
    { title: () => t("reversi.review"), back: "#/reversi", game: game.id },
    async (report) => {
      const { source } = await levelOf(match);
      const session = new Session(`reversi/${placeOf(match)}`, source, {
        changed() {},
        warn() {},
      });
      await session.open();
      /** @param {Progress} progress */
      function onProgress({ done, total }) {
        report({ key: "reversi.reviewing", done, total }, done / total);
      }
      const review = await session.run("reversi.review", {}, { signal: host.signal, onProgress });
      return (next) => reviewScreen(next, match, session, review);
    },
  );
}
