// Renders the parts of the play screen around the board: the counters, caption and buttons.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { usingKeys } from "../../board/keyboard.js";
import { engine } from "../../engine/client.js";
import { localised, say, stressed, t } from "../../locales/words.js";
import { addressOf, isEmbedded } from "../../ui/frame.js";
import { icon, iconOf } from "../../ui/icons.js";
import { controlButton, engineStatus, fullSiteLink, stars } from "../../ui/parts.js";
import { redirect } from "../../ui/trail.js";

/** @import { Level, Position } from "../../types" */
/** @import { PlayController } from "./controller.js" */
/** @import { PlayOptions } from "./options.js" */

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
  return html`<ul class="chips ${stats.length > 3 ? "many" : ""}">${stats.map((stat) => html`<li>${stressed(stat)}</li>`)}</ul>`;
}

/**
 * @param {Position} position
 * @param {PlayOptions} options
 */
function victory(position, { level, next, extraButton }) {
  const clue = localised(level.clue ?? {});
  return html`<div class="victory">
      ${stars(position.stars)}
      <p>${position.resultWords && stressed(position.resultWords)} ${clue}</p>
    </div>
    ${extraButton?.(position)}
    ${nextButton(next)}`;
}

/** @param {PlayOptions["next"]} next */
function nextButton(next) {
  if (isEmbedded && !next.href.startsWith("#/pack/")) {
    return fullSiteLink(t(next.label), "primary next", addressOf(next.href));
  }
  return html`<button class="pill primary next" @click=${() => next.showFirst?.() || redirect(next.href)}>
    ${t(next.label)} ${icon("arrow")}
  </button>`;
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
  if (engine.state !== "ready") return engineStatus();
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
  if (replies.failed) return html`<p></p>${pill("engine.retry", () => replies.resume())}`;
  return controller.behaviour.caption(controller);
}

/** @param {PlayController} controller */
export function puzzleCaption({ session: { position }, options, commands }) {
  const { game, level } = options;
  if (position?.status === "won") return victory(position, options);
  if (position?.scene.note) {
    const over = position.status !== "playing";
    return html`<p class=${over ? "danger" : ""}>
      ${stressed(position.scene.note)} ${over ? html`<small>${t("play.lost")}</small>` : nothing}
    </p>
    ${position.waiting ? pill("play.skip", commands.skip) : nothing}`;
  }
  if (position?.changed && !position.moves) return html`<p>${t("play.changed")}</p>`;
  if (position?.scene.guide) return html`<p>${stressed(position.scene.guide)}</p>`;
  const hasClue = Boolean(localised(level.clue ?? {}));
  return html`<p class="lesson">${localised(level.lesson) || (hasClue ? "" : t(`${game.id}.goal`))}</p>`;
}

/**
 * Return a note to float over the board if a press is waiting for the engine or did nothing. It is
 * hidden from screen readers, which have already announced the same thing.
 * @param {PlayController} controller
 */
export function boardNote({ input: { ignoredPress, whyIgnored }, presses }) {
  /** @type {(kind: string, text: string) => unknown} */
  const note = (kind, text) =>
    html`<p class="board-note ${kind} ${presses.wasLow ? "high" : ""}" aria-hidden="true">${text}</p>`;
  if (presses.early.pending.length) return note("waiting", t("play.waiting"));
  return ignoredPress ? keyed(ignoredPress, note("no-move", say(whyIgnored))) : nothing;
}

/** @param {PlayController} controller */
export function gameButtons(controller) {
  const game = controller.options.game.id;
  if (!controller.buttons.length) return nothing;
  const offers = controller.session.position?.offers ?? [];
  const buttons = controller.buttons.map(
    ({ tap, icon: path, isSwitch }) => html`<button
    class=${offers.length === 1 && offers[0].taps[0] === tap ? "urged" : ""}
    aria-disabled=${!isSwitch && !offers.some(({ taps }) => taps[0] === tap)}
    aria-pressed=${isSwitch ? controller.switches.includes(tap) : controller.input.held.includes(tap) || nothing}
    @click=${(/** @type {MouseEvent} */ { detail }) => controller.presses.pressButton(tap, detail === 0)}
  >
    ${iconOf(path)}<span>${t(`${game}.button.${tap}`)}</span>
  </button>`,
  );
  const { ahead, commands, mayLookAhead, options } = controller;
  const looking = controlButton("ahead", t("play.ahead"), commands.ahead, mayLookAhead, ahead.on);
  const { button } = controller.hints;
  const follow = button && controlButton("check", say(button.label), commands.followHint);
  const { looksAhead } = options.game;
  return html`<div class="controls own ${looksAhead ? "looks-ahead" : ""}">${buttons} ${follow ?? nothing} ${looksAhead ? looking : nothing}</div>`;
}

/** @param {PlayController} controller */
export function controls({ session: { position }, xray, commands, mayHint, isPuzzle }) {
  /** @type {(name: "undo" | "redo" | "restart" | "hint" | "xray", enabled: boolean, pressed?: boolean) => unknown} */
  const button = (name, enabled, pressed) =>
    controlButton(name, t(`play.${name}`), commands[name], enabled, pressed);
  return html`<div class="controls ${position?.status === "lost" && isPuzzle ? "lost" : ""}">
    ${button("undo", Boolean(position?.canUndo))} ${button("redo", Boolean(position?.canRedo))}
    ${button("restart", position !== undefined)}
    ${button("hint", mayHint)}
    ${button("xray", position !== undefined, xray.on)}
  </div>`;
}
