// The analysis board: every move's score, variations, mistakes and a second try at them.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { Board } from "../../board/board.js";
import { keyName } from "../../board/keyboard.js";
import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { STUDY_PREFIX } from "../../generated/reversi";
import { say, stressed, t } from "../../locales/words.js";
import { Session } from "../../screens/play/session.js";
import { read } from "../../store/records.js";
import { controlButton, header, iconButton, notice } from "../../ui/parts.js";
import { scrubber } from "../../ui/scrubber.js";
import { openSheet } from "../../ui/sheet.js";
import { workingScreen } from "../../ui/working.js";
import { gameSheet, mistakesSheet, nextToRetry } from "./analysis-sheets.js";
import { graph } from "./graph.js";
import { levelOf } from "./match.js";
import { COLOURS, linkTo, placeOf } from "./players.js";
import { Study } from "./study.js";

/** @import { Host, Message, Screen } from "../../types" */
/** @import { Match } from "./players.js" */
/** @typedef {{back: string, match?: Match, isRetry?: boolean}} Origin */

// The graph always spans this many discs each way, so that a close game looks close.
const LEAST_SPAN = 16;

/** @param {Study} study */
function evaluationGraph({ review, reviewed, place, game }) {
  if (!game.moves.length) return nothing;
  if (!review) {
    const { done = 0, total = game.moves.length + 1 } = reviewed ?? {};
    return html`<label class="loading">
      ${t("reversi.reviewing", { done, total })}<progress value=${done / total}></progress>
    </label>`;
  }
  const span = Math.max(LEAST_SPAN, ...review.evaluations.map(Math.abs));
  /** @type {[number, number][]} */
  const points = review.evaluations.map((discs, ply) => [
    ply / game.moves.length,
    0.5 + discs / span / 2,
  ]);
  return graph({
    points,
    base: 0.5,
    rule: 0.5,
    label: t("reversi.review.graph"),
    ends: [t("reversi.side.black"), t("reversi.side.white")],
    cursor: place.isInGame ? points[place.index][0] : undefined,
    marks: review.mistakes.slice(0, 6).map(({ ply }) => points[ply - 1]),
  });
}

/**
 * @param {Study} study
 * @returns {Message}
 */
function sentence({ tree, retrying, refuted, mistake, scores }) {
  if (retrying) {
    const { side, move } = retrying.mistake;
    const who = { key: `reversi.side.${COLOURS[side]}` };
    return retrying.verdict ?? { key: "reversi.retry.task", side: who, move };
  }
  const why = refuted && { key: "reversi.refutation", move: refuted.move };
  return tree.sentence ?? why ?? mistake?.say ?? scores?.say ?? { key: "hint.searching" };
}

/**
 * The one thing to do next, beside the caption.
 * @param {Study} study
 */
function offer(study) {
  const { retrying, mistake, scores, place, tree } = study;
  /** @type {(key: string, action: () => void) => unknown} */
  const button = (key, action) => html`<button class="pill" @click=${action}>${t(key)}</button>`;
  if (retrying) {
    const next = retrying.isRight && nextToRetry(study, retrying.mistake.side);
    if (next) return button("reversi.retry.next", () => study.retry(next));
    return button(`reversi.retry.${retrying.isRight ? "done" : "show"}`, () => study.step(0));
  }
  if (tree.on) return nothing;
  if (!place.isInGame || study.refuted) return button("reversi.to_game", () => study.toGame());
  const refutation = mistake && scores?.lines[mistake.move];
  return refutation ? button("reversi.refute", () => study.showWhy(mistake, refutation)) : nothing;
}

/** @param {Study} study */
function facts(study) {
  const { place, scores, retrying, tree } = study;
  const depth = scores?.steps.length
    ? t(scores.exact ? "reversi.exact" : "reversi.depth", { depth: scores.depth })
    : "";
  const opening = place.opening && t("reversi.opening_named", { name: place.opening });
  const branch = (/** @type {string} */ move) =>
    html`<button class="pill" @click=${() => study.play([move])}>${move}</button>`;
  const hasChoice = place.branches.length > 1 && !retrying && !tree.on;
  return html`<div class="branches">
    <p class="aside">${[opening, depth].filter(Boolean).join(" · ")}</p>
    ${hasChoice ? html`<div role="group" aria-label=${t("reversi.variations")}>${place.branches.map(branch)}</div>` : nothing}
  </div>`;
}

/**
 * @param {Study} study
 * @param {Host} host
 */
function controls(study, host) {
  const { tree, place, scores, retrying, review } = study;
  const isLonger = study.thinking === "longer";
  function think() {
    study.think(isLonger ? undefined : "longer");
    host.update();
  }
  const first = tree.on
    ? controlButton(
        "sort",
        t("reversi.button.prune"),
        () => study.togglePruning(),
        true,
        study.prunes,
      )
    : controlButton(
        isLonger ? "pause" : "hint",
        t(isLonger ? "reversi.train.stop" : "reversi.think_longer"),
        think,
        !(scores?.exact || retrying),
      );
  return html`<div class="controls">
    ${first}
    ${controlButton("xray", t("reversi.tree"), () => tree.toggle(), place.hasTree && !retrying, tree.on)}
    ${controlButton("alert", t("reversi.mistakes"), () => openSheet("mistakes"), Boolean(review))}
  </div>`;
}

/**
 * @param {Host} host
 * @param {Study} study
 * @param {Origin} origin
 * @returns {Screen}
 */
function analysisScreen(host, study, { back, match, isRetry }) {
  const gestures = {
    point() {},
    press: (/** @type {string} */ cell) => study.tree.on || study.play([cell]),
    swipe: (/** @type {number} */ heading) => heading % 2 && study.step(heading - 2),
  };
  const board = new Board(views.reversi, study.place.scene, gestures, host.signal);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyName(event);
    if (key === "," || key === ".") study.step(key === "," ? -1 : 1);
    else if (key === "p" && study.tree.on) study.togglePruning();
  }
  addEventListener("keydown", onKey, { signal: host.signal });

  study.readThrough().then(() => {
    const { review, game, isUntouched } = study;
    const own = review?.mistakes.find(({ side }) => side === game.ownSide);
    if (isRetry && !own) {
      study.warning = { key: "reversi.mistakes.none" };
      host.update();
    }
    if (!match || !isUntouched || !own) return;
    if (isRetry) study.retry(nextToRetry(study, own.side) ?? own);
    else study.toGame(own.ply - 1);
  }, study.fail);

  function stepper() {
    const { index, line } = study.place;
    const seek = (/** @type {number} */ to, /** @type {boolean} */ stepped) =>
      stepped ? study.step(to - index) : study.seek(to);
    return scrubber({ index, last: line.length, text: say(sentence(study)), seek });
  }

  const dismiss = () => {
    study.warning = undefined;
    host.update();
  };
  return {
    game: "reversi",
    title: () => `${t("reversi.study.name")} · ${say(study.game.title)}`,
    render: () => html`<div class="play review" style="--shape: 1">
      ${header({
        back,
        title: t("reversi.study.name"),
        subtitle: say(study.game.title),
        tools: iconButton("more", t("reversi.this_game"), () => openSheet("game")),
      })}
      <div class="facts">${evaluationGraph(study)} ${notice(study.warning, dismiss)}</div>
      <div class="stage">${board.element}</div>
      <div class="panel">
        ${facts(study)}
        <div class="caption"><p>${stressed(sentence(study))}</p>${offer(study)}</div>
        ${study.tree.stepper() ?? stepper()} ${controls(study, host)}
      </div>
      ${mistakesSheet(study)} ${gameSheet(study, match, host)}
    </div>`,
    rendered() {
      const { place, scores, tree, retrying } = study;
      const steps = scores?.steps ?? [];
      const isScored = steps.length > 0 && (!retrying || retrying.isRight);
      const xray = tree.shown ?? (isScored ? { steps, index: steps.length - 1 } : undefined);
      board.show({ scene: place.scene, xray });
      const labels = place.scene.labels.map((words, cell) => [
        ...words,
        ...steps.slice(0, -1).flatMap((step) => (step.marks.cell === cell ? [step.say] : [])),
      ]);
      board.cells.describe({ ...place.scene, labels }, new Set());
    },
  };
}

/**
 * @param {Host} host
 * @param {Origin} origin
 * @param {() => Promise<string>} find the study's entry
 */
function openAnalysis(host, origin, find) {
  const where = { title: () => t("reversi.study.name"), back: "#/reversi", game: "reversi" };
  return workingScreen(host, where, async () => {
    const game = await engine.call("reversi.open_study", { saved: await find() });
    const { saved, moves: line } = game;
    const place = await engine.call("reversi.visit", { saved, line, index: line.length });
    return (next) => analysisScreen(next, new Study(next, game, place), origin);
  });
}

/** @type {(host: Host, match: Match, isRetry: boolean) => Screen} */
export const openReview = (host, match, isRetry) =>
  openAnalysis(host, { back: linkTo(match), match, isRetry }, async () => {
    const { source } = await levelOf(match);
    const session = new Session(`reversi/${placeOf(match)}`, source, { changed() {}, warn() {} });
    await session.open();
    return session.ask("reversi.study_game", {});
  });

/** @type {(host: Host, id: string) => Screen} */
export const openStudy = (host, id) =>
  openAnalysis(host, { back: "#/reversi/paste" }, async () => {
    const entry = await read(STUDY_PREFIX + id);
    if (entry === undefined) throw new Refusal({ key: "missing.text" });
    return typeof entry === "string" ? entry : JSON.stringify(entry);
  });
