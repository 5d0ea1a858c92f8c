// The analysis board: every move's score, variations, mistakes and a second try at them.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { Board } from "../../board/board.js";
import { keyName } from "../../board/keyboard.js";
import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { STUDY_PREFIX } from "../../generated/reversi";
import { say, stressed, t } from "../../locales/words.js";
import { dayOf } from "../../model/dates.js";
import { fieldsOf } from "../../model/entries.js";
import { Session } from "../../screens/play/session.js";
import { read } from "../../store/records.js";
import { controlButton, header, iconButton, notice } from "../../ui/parts.js";
import { scrubber } from "../../ui/scrubber.js";
import { openSheet } from "../../ui/sheet.js";
import { workingScreen } from "../../ui/working.js";
import { gameSheet, mistakesSheet, nextToRetry, titleOfStudy } from "./analysis-sheets.js";
import { graph } from "./graph.js";
import { levelOf } from "./match.js";
import { COLOURS, linkTo, placeOf, readOwnRivals } from "./players.js";
import { openEntry, Study } from "./study.js";

/** @import { Host, Message, Screen } from "../../types" */
/** @import { Match } from "./players.js" */
/** @typedef {{back: string, match?: Match, isRetry?: boolean}} Origin */

// The graph always spans this many discs each way, so that a close game looks close.
const LEAST_SPAN = 16;

/** @param {Study} study */
function evaluationGraph({ reviewed, place, game }) {
  const { review } = game;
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
function sentence({ tree, retrying, refuted, deleted, mistake, scores }) {
  if (retrying) {
    const { side, move } = retrying.mistake;
    const who = { key: `reversi.side.${COLOURS[side]}` };
    return retrying.say ?? { key: "reversi.retry.task", side: who, move };
  }
  if (tree.sentence) return tree.sentence;
  if (deleted) return { key: "reversi.variation.deleted" };
  if (refuted) return { key: "reversi.refutation", move: refuted.move };
  // The verdict comes from the scores on the board, which may see deeper than the review did.
  return (mistake && scores?.verdict) ?? scores?.say ?? { key: "hint.searching" };
}

/** @type {(label: string, action: () => void) => unknown} */
const pill = (label, action) => html`<button class="pill" @click=${action}>${label}</button>`;

/**
 * The one thing to do next, beside the caption. An unsolved retry has none, so that the second
 * tap of a double tap on Next lands on nothing.
 * @param {Study} study
 */
function offer(study) {
  const { retrying, mistake, scores, place, tree, game, deleted } = study;
  if (retrying) {
    if (!retrying.isRight) return nothing;
    const next = nextToRetry(study, retrying.mistake.side, retrying.mistake);
    if (next) return pill(t("reversi.retry.next"), () => study.retry(next));
    return pill(t("reversi.retry.done"), () => study.step(0));
  }
  if (tree.on) return nothing;
  if (deleted) return pill(t("reversi.variation.undo"), () => study.restoreVariation(deleted));
  if (game.moves.length && (!place.isInGame || study.refuted)) {
    return pill(t("reversi.to_game"), () => study.toGame());
  }
  if (!mistake || !scores?.isMistake) return nothing;
  return pill(t("reversi.refute"), () => study.showWhy(mistake, scores.lines[mistake.move]));
}

/**
 * At a fork, the moves that are kept from it. Elsewhere, a button for each fork on the line.
 * @param {Study} study
 */
function forks(study) {
  const { branches, forks: indexes } = study.place;
  if (study.retrying || study.tree.on || !indexes.length) return nothing;
  const pills = branches.length
    ? branches.map((move) => pill(move, () => study.play(move)))
    : indexes.map((index) => pill(t("reversi.fork", { index }), () => study.seek(index)));
  const label = t(branches.length ? "reversi.variations" : "reversi.forks");
  return html`<div role="group" aria-label=${label}>${pills}</div>`;
}

/** @param {Study} study */
function facts(study) {
  const { place, scores } = study;
  const side = place.scene.picture.toMove;
  const turn = side
    ? t("reversi.turn.side", { side: t(`reversi.side.${COLOURS[side]}`) })
    : t("reversi.turn.over");
  const depth = scores?.steps.length
    ? t(scores.exact ? "reversi.exact" : "reversi.depth", { depth: scores.depth })
    : "";
  const opening = place.opening && t("reversi.opening_named", { name: place.opening });
  return html`<div class="branches">
    <p class="aside"><b>${turn}</b> <span>${[opening, depth].filter(Boolean).join(" · ")}</span></p>
    ${forks(study)}
  </div>`;
}

/**
 * @param {Study} study
 * @param {Host} host
 */
function controls(study, host) {
  const { tree, place, scores, retrying, game } = study;
  const mistakes = controlButton(
    "alert",
    t("reversi.mistakes"),
    () => openSheet("mistakes"),
    Boolean(game.review),
  );
  if (retrying) {
    const next = !retrying.isRight && nextToRetry(study, retrying.mistake.side, retrying.mistake);
    return html`<div class="controls">
      ${controlButton("step", t("reversi.retry.skip"), () => next && study.retry(next), Boolean(next))}
      ${controlButton("hint", t("reversi.retry.show"), () => study.step(0))} ${mistakes}
    </div>`;
  }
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
        !scores?.exact,
      );
  return html`<div class="controls">
    ${first}
    ${controlButton("xray", t("reversi.tree"), () => tree.toggle(), place.hasTree, tree.on)}
    ${mistakes}
  </div>`;
}

/**
 * Return the X-ray step that rings a retry's right answer, if there is one.
 * @param {Study} study
 * @returns {import("../../generated/reversi").Scores["steps"]}
 */
function approved({ retrying }) {
  if (!retrying?.isRight || !retrying.say) return [];
  return [{ say: retrying.say, marks: { cell: retrying.cell, best: true } }];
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
    press: (/** @type {string} */ cell) => study.tree.on || study.play(cell),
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

  study.open().then(() => {
    const { game, isUntouched } = study;
    const own = game.review?.mistakes.find(({ side }) => side === game.ownSide);
    if (isRetry && !own) study.warn({ key: "reversi.mistakes.none_yours" });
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

  return {
    game: "reversi",
    title: () => `${t("reversi.study.name")} · ${titleOfStudy(study)}`,
    render: () => html`<div class="play review" style="--shape: 1">
      ${header({
        back,
        title: t("reversi.study.name"),
        subtitle: titleOfStudy(study),
        tools: iconButton("more", t("reversi.this_game"), () => openSheet("game")),
      })}
      <div class="facts">
        <ul class="chips">${study.place.scene.stats.map((stat) => html`<li>${stressed(stat)}</li>`)}</ul>
        ${evaluationGraph(study)}
        ${study.warning ? notice(study.warning, () => study.warn()) : notice(study.trouble)}
      </div>
      <div class="stage">${board.element}</div>
      <div class="panel">
        ${facts(study)}
        <div class="caption"><p>${stressed(sentence(study))}</p>${offer(study)}</div>
        ${study.tree.stepper() ?? stepper()} ${controls(study, host)}
      </div>
      ${mistakesSheet(study)} ${gameSheet(study, host)}
    </div>`,
    rendered() {
      const { place, scores, tree } = study;
      const steps = scores?.steps ?? approved(study);
      const xray = tree.shown ?? (steps.length ? { steps, index: steps.length - 1 } : undefined);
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
 * @param {() => Promise<{entry: unknown, timed: unknown}>} find the study's entry, and the entry
 *   whose time says when the game was played
 */
function openAnalysis(host, origin, find) {
  const where = { title: () => t("reversi.study.name"), back: "#/reversi", game: "reversi" };
  return workingScreen(host, where, async () => {
    const [{ entry, timed }] = await Promise.all([find(), readOwnRivals()]);
    const day = dayOf(new Date(Number(fieldsOf(timed).edited)).getTime() || Date.now());
    const game = await openEntry(entry, day);
    const { saved, moves: line } = game;
    const place = await engine.call("reversi.visit", { saved, line, index: line.length });
    return (next) => analysisScreen(next, new Study(next, game, place, day), origin);
  });
}

/** @type {(host: Host, match: Match, isRetry: boolean) => Screen} */
export const openReview = (host, match, isRetry) =>
  openAnalysis(host, { back: linkTo(match), match, isRetry }, async () => {
    const { source } = await levelOf(match);
    const session = new Session(`reversi/${placeOf(match)}`, source, { changed() {}, warn() {} });
    await session.open();
    return { entry: await session.ask("reversi.study_game", {}), timed: session.position?.save };
  });

/** @type {(host: Host, id: string) => Screen} */
export const openStudy = (host, id) =>
  openAnalysis(host, { back: "#/reversi/paste" }, async () => {
    const entry = await read(STUDY_PREFIX + id);
    if (entry === undefined) throw new Refusal({ key: "missing.text" });
    return { entry, timed: entry };
  });
