// Renders the parts of the play screen around the board: the figures, the caption and notes.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { usingKeys } from "../../board/keyboard.js";
import { localised, say, stressed, t } from "../../locales/words.js";
import { engineStatus, stars } from "../../ui/parts.js";

/** @import { Level, Position } from "../../types" */
/** @import { PlayController } from "./controller.js" */

/**
 * @param {string} key
 * @param {() => void} action
 */
const pill = (key, action) => html`<button class="pill" @click=${action}>${t(key)}</button>`;

/**
 * @param {string} game
 * @param {Level} level
 * @param {Position | undefined} position
 */
export function chips(game, level, position) {
  const moves = { key: `${game}.stat.moves`, count: position?.moves ?? 0 };
  const par = { key: level.bestKnown ? "play.best_known" : "play.par", par: level.par };
  const stats = [
    ...(position ?? level).scene.stats,
    ...(level.mode === "puzzle" && level.unit === "moves" ? [moves] : []),
    ...(level.par === null ? [] : [par]),
  ];
  return html`<ul class="chips">${stats.map((stat) => html`<li class=${stat === moves ? "moves" : ""}>${stressed(stat)}</li>`)}</ul>`;
}

/**
 * Return the caption of a win: its stars, its result, and the level's clue, which now spoils nothing.
 * @param {Position} position
 * @param {string} clue
 */
function victory(position, clue) {
  return html`<div class="victory">
    ${stars(position.stars)}
    <p>${position.resultWords && stressed(position.resultWords)}</p>
    ${clue ? html`<p class="clue">${clue}</p>` : nothing}
  </div>`;
}

/** @param {import("../../types").Message[]} messages */
export const sentences = (messages) => messages.map((message) => [stressed(message), " "]);

/**
 * Render the caption of a preview: what the move would do, apart from what the board shows.
 * @param {PlayController["input"]} input
 */
function forecast({ preview, armed, mayGoOn }) {
  const events = preview?.events ?? [];
  const news = events.filter(({ aside }) => !aside);
  const told = sentences(news.length ? news : events.slice(0, 1));
  const again = (mayGoOn ? "play.again_or" : "play.again") + (usingKeys() ? ".keys" : "");
  return html`<p class=${preview?.status === "lost" ? "danger" : ""}>
    ${t("play.preview")} ${told} ${armed ? t(again) : nothing}
  </p>`;
}

/** @param {PlayController} controller */
export function caption(controller) {
  const { input, hints, xray, ahead, replies, commands } = controller;
  const { game } = controller.options;
  const { engine } = controller.session;
  if (engine.state !== "ready") return engineStatus(engine);
  if (ahead.moment && ahead.index) return html`<p>${sentences(ahead.moment.say)}</p>`;
  if (input.isBlocked) return html`<p class="danger">${sentences(input.preview?.events ?? [])}</p>`;
  const choosing = input.held.length > 0 && !(xray.on && input.prompt);
  if (input.armed || (choosing && input.preview)) return forecast(input);
  if (choosing && !hints.clue) {
    const prompt = input.prompt ?? { key: `${game.id}.prompt.${input.held[0]}` };
    return html`<p>${stressed(prompt)}</p>`;
  }
  if (xray.sentence) return html`<p>${stressed(xray.sentence)}</p>`;
  if (hints.searching || xray.on) {
    return html`<p class="late">${t("hint.searching")}</p>
      <span class="late">${pill("cancel", commands.cancel)}</span>`;
  }
  if (hints.hint && hints.clue) {
    const isLast = hints.index === hints.hint.clues.length - 1;
    const more = !hints.isProof && !isLast;
    return html`<p>${sentences([hints.clue.say, ...(hints.clue.also ?? [])])} ${more ? html`<small>${t("hint.more")}</small>` : nothing}</p>
      ${hints.hint.rewind === null || !isLast ? nothing : pill("hint.rewind_button", commands.rewind)}`;
  }
  if (ahead.moment) return html`<p>${sentences(ahead.moment.say)}</p>`;
  if (input.asksTwice) return forecast(input);
  if (replies.failed) return html`<p></p>${pill("engine.retry", () => replies.resume())}`;
  return controller.behaviour.caption(controller);
}

/** @param {PlayController} controller */
export function puzzleCaption({ session: { position }, options, commands }) {
  const { game, level } = options;
  const clue = localised(level.clue ?? {});
  if (position?.status === "won") return victory(position, clue);
  if (position?.scene.note) {
    const over = position.status !== "playing";
    return html`<p class=${over ? "danger" : ""}>
      ${stressed(position.scene.note)} ${over ? html`<small>${t("play.lost")}</small>` : nothing}
    </p>
    ${position.waiting ? pill("play.skip", commands.skip) : nothing}`;
  }
  if (position?.changed && !position.moves) return html`<p>${t("play.changed")}</p>`;
  if (position?.scene.guide) return html`<p>${stressed(position.scene.guide)}</p>`;
  const goal =
    (position ?? level).scene.goal?.map((each) => say(each)).join(" ") ?? t(`${game.id}.goal`);
  return html`<p class="lesson">${localised(level.lesson) || (clue ? "" : goal)}</p>`;
}

/**
 * Return a note to float over the board if a press is waiting for the engine or did nothing. It is
 * hidden from screen readers, which have already announced the same thing.
 * @param {PlayController} controller
 */
export function boardNote({ input: { ignoredPress, whyIgnored }, presses, warning }) {
  /** @type {(kind: string, text: string) => unknown} */
  const note = (kind, text) =>
    html`<p class="board-note ${kind} ${presses.wasLow ? "high" : ""}" aria-hidden="true">${text}</p>`;
  if (presses.early.pending.length) return note("waiting", t("play.waiting"));
  // While a mistake in a game's code is shown, it is the only message.
  if (warning?.line) return nothing;
  return ignoredPress ? keyed(ignoredPress, note("no-move", say(whyIgnored))) : nothing;
}
