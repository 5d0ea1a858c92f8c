// What stands under or beside the board: one line of words, and the controls.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { own, stressed, t } from "../../locales/words.js";
import { icon } from "../icons.js";
import { engineStatus, stars } from "../parts.js";

/** @import { Position } from "../../types" */
/** @import { Table } from "./table.js" */
/** @import { Billing } from "./screen.js" */

/**
 * @param {string} key
 * @param {() => void} action
 */
const pill = (key, action) => html`<button class="pill" @click=${action}>${t(key)}</button>`;

/**
 * @param {Position} position
 * @param {Billing} billing
 */
function victory({ stars: earned, moves, hinted }, { level, next }) {
  const atPar = level.par !== null && moves <= level.par;
  const verdict = !atPar ? "play.over_par" : hinted ? "play.hinted" : "play.at_par";
  return html`<div class="victory">
      ${stars(earned)}
      <p>${stressed({ key: verdict, count: moves, par: level.par })}</p>
    </div>
    <button class="pill primary next" @click=${() => location.replace(next.href)}>
      ${t(next.label)} ${icon("arrow")}
    </button>`;
}

/**
 * @param {Table} table
 * @param {Billing} billing
 */
export function caption({ session, aim, hints, xray, commands }, billing) {
  const { position } = session;
  const { game, level } = billing;
  if (engine.state !== "ready") return engineStatus();
  if (aim.armed)
    return html`<p>${stressed({ key: "play.confirm", events: aim.preview?.events })}</p>`;
  if (xray.sentence) return html`<p>${stressed(xray.sentence)}</p>`;
  if (hints.searching) {
    return html`<p class="late">${t("hint.searching")}</p>
      <span class="late">${pill("cancel", commands.cancel)}</span>`;
  }
  if (hints.hint && hints.rung) {
    const more = hints.step < hints.hint.rungs.length - 1;
    return html`<p>${stressed(hints.rung.say)} ${more ? html`<small>${t("hint.more")}</small>` : nothing}</p>
      ${hints.hint.rewind === null ? nothing : pill("hint.rewind_button", commands.rewind)}`;
  }
  if (position?.status === "won") return victory(position, billing);
  if (position?.changed && !position.moves) return html`<p>${t("play.changed")}</p>`;
  return html`<p>${own(level.lesson) || t(`${game.id}.goal`)}</p>`;
}

/** @param {Table} table */
export function controls({ session: { position }, xray, commands }) {
  /**
   * Never `disabled`, which would drop the keyboard's focus.
   * @param {"undo" | "redo" | "restart" | "hint" | "xray"} name
   * @param {boolean} enabled
   * @param {boolean} [pressed]
   */
  const button = (name, enabled, pressed) => html`<button
    aria-disabled=${!enabled}
    aria-pressed=${pressed ?? nothing}
    @click=${commands[name]}
  >
    ${icon(name)}<span>${t(`play.${name}`)}</span>
  </button>`;
  return html`<div class="controls">
    ${button("undo", Boolean(position?.canUndo))} ${button("redo", Boolean(position?.canRedo))}
    ${button("restart", position !== undefined)}
    ${button("hint", position !== undefined && position.status !== "won")}
    ${button("xray", position !== undefined, Boolean(xray.shown))}
  </div>`;
}
