// Looking back over a game: its evaluation, its worst mistakes, and playing on from any point.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { announce } from "../../announce.js";
import { Board } from "../../board/board.js";
import { explain } from "../../engine/client.js";
import { say, stressed, t } from "../../locales/words.js";
import { header, notice } from "../parts.js";
import { Session } from "../play/session.js";
import { scrubber } from "../scrubber.js";
import { workingScreen } from "../working.js";
import { graph } from "./graph.js";
import { beginFrom, levelOf } from "./match.js";
import { HUMAN, linkTo, placeOf, titleOf } from "./players.js";

/** @import { Game, Host, Message, Scene, Screen } from "../../types" */
/** @import { Fixture } from "./players.js" */

/**
 * @typedef {object} Review
 * @property {{scene: Scene<import("../../views/reversi.js").Picture>, evaluation: number, exact: boolean}[]} plies
 * @property {{ply: number, side: string, move: string, better: string, lost: number, say: Message}[]} mistakes
 */

// The graph always spans this many discs each way, so that a close game looks close.
const LEAST_SPAN = 16;

/**
 * @param {Host} host
 * @param {Fixture} fixture
 * @param {Session} session
 * @param {Review} review
 * @returns {Screen}
 */
function reviewScreen(host, fixture, session, { plies, mistakes }) {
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
  const own = mistakes.find(({ side }) => fixture[side === "X" ? "black" : "white"] === HUMAN);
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
    const { transcript, position } = await session.work("export", { upto: index }, host);
    const players = { black: fixture.black, white: fixture.white };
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
    title: () => `${t("reversi.review")} · ${titleOf(fixture)}`,
    render: () => html`<div class="play review" style="--shape: 1">
      ${header({
        back: linkTo(fixture),
        title: t("reversi.review"),
        subtitle: titleOf(fixture),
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
 * @param {Fixture} fixture
 * @returns {Screen}
 */
export function openReview(host, game, fixture) {
  return workingScreen(
    host,
    { title: () => t("reversi.review"), back: "#/reversi", game: game.id },
    async (report) => {
      const { source } = await levelOf(fixture, host.signal);
      const session = new Session(`reversi/${placeOf(fixture)}`, source, {
        changed() {},
        warn() {},
      });
      await session.open();
      /** @param {unknown} progress */
      function onProgress(progress) {
        const { done, total } = /** @type {{done: number, total: number}} */ (progress);
        report({ key: "reversi.reviewing", done, total }, done / total);
      }
      const review = await session.work("review", {}, { signal: host.signal, onProgress });
      return (next) => reviewScreen(next, fixture, session, review);
    },
  );
}
