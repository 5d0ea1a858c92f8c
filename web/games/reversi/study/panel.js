// What stands round the analysis board: the graph, the caption, the variations and the buttons.
import { html, nothing } from "lit-html";
import { TREE_EMPTIES } from "../../../generated/reversi";
import { say, stressed, t } from "../../../locales/words.js";
import { controlButton } from "../../../ui/parts.js";
import { scrubber } from "../../../ui/scrubber.js";
import { openSheet } from "../../../ui/sheet.js";
import { graph } from "../graph.js";
import { COLOURS } from "../players.js";

/** @import { Host, Message } from "../../../types" */
/** @import { Study } from "./study.js" */

/** @param {Study} study */
export function evaluationGraph({ reviewed, place, game }) {
  if (!game.moves.length) return nothing;
  if (!game.graph) {
    const { done = 0, total = game.moves.length + 1 } = reviewed ?? {};
    return html`<label class="loading">
      ${t("reversi.reviewing", { done, total })}<progress value=${done / total}></progress>
    </label>`;
  }
  return graph({
    ...game.graph,
    base: 0.5,
    rule: 0.5,
    label: t("reversi.review.graph"),
    ends: [t("reversi.side.black"), t("reversi.side.white")],
    cursor: place.isInGame ? game.graph.points[place.index][0] : undefined,
  });
}

/** @type {(study: Study) => Message} */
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
 * Return the button beside the caption, for the one thing to do next. An unsolved retry has none,
 * so that the second tap of a double tap on Next lands on nothing.
 * @param {Study} study
 */
function offer(study) {
  const { retrying, mistake, scores, place, tree, game, deleted } = study;
  if (retrying) {
    if (!retrying.isRight) return nothing;
    const next = game.retries.after[retrying.mistake.ply];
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
 * Return a button for each move where variations branch off, or elsewhere for each such place.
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
  const hasNumbers = !study.tree.on && Number(scores?.steps.at(-1)?.marks.line?.length) > 1;
  const key = html`<small class="numbers-key"><i>2</i> <i>3</i> ${t("reversi.numbers_key")}</small>`;
  return html`<div class="branches">
    <p class="aside"><span><b>${turn}</b> ${hasNumbers ? key : nothing}</span> <span>${[opening, depth].filter(Boolean).join(" · ")}</span></p>
    ${forks(study)}
  </div>`;
}

/** @type {(study: Study, host: Host) => unknown} */
function controls(study, host) {
  const { tree, place, scores, retrying, game } = study;
  const mistakes = controlButton(
    "alert",
    t("reversi.mistakes"),
    () => openSheet("mistakes"),
    Boolean(game.review),
  );
  if (retrying) {
    const next = !retrying.isRight && game.retries.after[retrying.mistake.ply];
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
  const explainTree = () => study.warn({ key: "reversi.tree.when", cells: TREE_EMPTIES }, true);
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
    ${controlButton("xray", t("reversi.tree"), () => tree.toggle(), place.hasTree, tree.on, explainTree)}
    ${mistakes}
  </div>`;
}

/** @type {(study: Study, host: Host) => unknown} */
export function panel(study, host) {
  const { index, line } = study.place;
  const seek = (/** @type {number} */ to, /** @type {boolean} */ stepped) =>
    stepped ? study.step(to - index) : study.seek(to);
  const stepper = () => scrubber({ index, last: line.length, text: say(sentence(study)), seek });
  return html`<div class="panel">
    ${facts(study)}
    <div class="caption"><p>${stressed(sentence(study))}</p>${offer(study)}</div>
    ${study.tree.stepper() ?? stepper()} ${controls(study, host)}
  </div>`;
}
