// The analysis board's screen, for a stored study or for a match that was played here.

import { views } from "masume:views";
import { html } from "lit-html";
import { Board } from "../../../board/board.js";
import { keyName } from "../../../board/keyboard.js";
import { engine } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";
import { STUDY_PREFIX } from "../../../generated/reversi";
import { stressed, t } from "../../../locales/words.js";
import { dayOf } from "../../../model/dates.js";
import { fieldsOf } from "../../../model/entries.js";
import { Session } from "../../../screens/play/session.js";
import { read } from "../../../store/records.js";
import { header, iconButton, notice } from "../../../ui/parts.js";
import { openSheet } from "../../../ui/sheet.js";
import { workingScreen } from "../../../ui/working.js";
import { linkTo, placeOf } from "../match/address.js";
import { levelOf } from "../match/level.js";
import { readOwnRivals } from "../players.js";
import { evaluationGraph, panel } from "./panel.js";
import { gameSheet, mistakesSheet, titleOfStudy } from "./sheets.js";
import { openEntry, Study } from "./study.js";

/** @import { Host, Screen } from "../../../types" */
/** @import { Match } from "../match/address.js" */
/** @typedef {{back: string, match?: Match, isRetry?: boolean}} Origin */

/**
 * Return the line and the index at which this study was left, if this is a reload or a return by
 * the browser's Back.
 * @type {(id: string) => {line: string[], index: number} | undefined}
 */
const placeLeft = (id) => history.state?.places?.[id];

/**
 * Note the place on show in the browser's history. A retry is not noted, since its place would
 * open with the scores that give the answer away.
 * @param {Study} study
 */
function notePlace({ game, place: { line, index }, retrying }) {
  const place = retrying ? undefined : { line, index };
  if (JSON.stringify(place) === JSON.stringify(placeLeft(game.id))) return;
  try {
    history.replaceState({ ...history.state, places: { [game.id]: place } }, "");
  } catch {
    // Safari refuses many changes in a short time. The next redraw tries again.
  }
}

/** @type {(host: Host, study: Study, origin: Origin) => Screen} */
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
    if (isRetry && !own) study.warn({ key: "reversi.mistakes.none_yours" }, true);
    if (!match || !isUntouched || !own || placeLeft(game.id)) return;
    if (isRetry) study.retry(game.retries.first[own.side]);
    else study.toGame(own.ply - 1);
  }, study.fail);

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
        ${study.warning ? notice(study.warning, () => study.warn(), study.isNote) : notice(study.trouble)}
      </div>
      <div class="stage">${board.element}</div>
      ${panel(study, host)} ${mistakesSheet(study)} ${gameSheet(study, host)}
    </div>`,
    rendered() {
      const { place, scores, tree } = study;
      if (!study.isUntouched) notePlace(study);
      const steps = scores?.steps ?? study.retrying?.steps ?? [];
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
    const { line, index } = placeLeft(game.id) ?? { line: game.moves, index: game.moves.length };
    const place = await engine.call("reversi.visit", { saved: game.saved, line, index });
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
