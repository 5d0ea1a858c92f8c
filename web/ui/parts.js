// Templates that several screens share: the header, buttons, stars and notices.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { engine as pageEngine } from "../engine/client.js";
import { localised, say, t } from "../locales/words.js";
import { fullSite, isEmbedded, mayTakeFocus } from "./frame.js";
import { icon } from "./icons.js";
import { reloadToNewest } from "./reload.js";
import { cameFrom } from "./trail.js";

/** @import { Level, Message } from "../types" */

/**
 * Return a screen's header. Its Back button leads to the previous screen, or else to `back`.
 * @param {{back?: string, title: string, subtitle?: unknown, tools?: unknown}} parts
 */
export function header({ back, title, subtitle, tools }) {
  // When embedded, show Back only if it stays inside the embedded content, such as a pack's list.
  const hasBack = back && (!isEmbedded || /^#\/[^/]+\/./.test(back));
  return html`<header class="bar ${hasBack ? "" : "first"}">
    ${hasBack ? html`<a class="round" href=${cameFrom() ?? back} data-in-place aria-label=${t("back")}>${icon("back")}</a>` : nothing}
    <div class="heading">
      <h1 tabindex="-1">${title}</h1>
      ${subtitle ? html`<p>${subtitle}</p>` : nothing}
    </div>
    ${tools} ${isEmbedded ? fullSiteLink(t("title"), "full-site") : nothing}
  </header>`;
}

/**
 * @param {string} label
 * @param {string} classes
 */
export const fullSiteLink = (label, classes, href = fullSite) =>
  html`<a class="pill ${classes}" href=${href} target="_blank" title=${t("embed.open")}>${label} ${icon("outward")}</a>`;

/** @param {() => unknown} share */
export const shareButton = (share) =>
  isEmbedded ? nothing : iconButton("share", t("share"), share);

/**
 * Return a round button that shows only an icon. If `enabled` is false it gets `aria-disabled`,
 * because the `disabled` attribute would drop the keyboard focus.
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {boolean} [enabled]
 */
export function iconButton(name, label, action, enabled) {
  return html`<button
    class="round"
    aria-label=${label}
    title=${label}
    aria-disabled=${enabled === undefined ? nothing : !enabled}
    @click=${() => enabled === false || action()}
  >
    ${icon(name)}
  </button>`;
}

/**
 * Return a button with an icon and a label, for a `.controls` row such as the one under a board.
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {boolean} [pressed] for a toggle button, whether it is on
 * @param {() => unknown} [explain] is called by a press while the button is not enabled
 */
export function controlButton(
  name,
  label,
  action,
  enabled = true,
  pressed = undefined,
  explain = undefined,
) {
  return html`<button data-icon=${name} aria-disabled=${!enabled} aria-pressed=${pressed ?? nothing} @click=${() => (enabled ? action() : explain?.())}>
    ${icon(name)}<span>${label}</span>
  </button>`;
}

/** @type {(group: string, label: string, isChosen: boolean, choose: () => unknown) => unknown} */
export const radioPill = (group, label, isChosen, choose) =>
  html`<label class="pill radio ${isChosen ? "chosen" : ""}">
    <input type="radio" name=${group} .checked=${live(isChosen)} @change=${choose} />
    ${label}
  </label>`;

/**
 * Return a section with a heading and a row of pill-shaped radio buttons.
 * @param {string} title
 * @param {string[][]} options a `[value, label]` pair for each button
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function radioPills(title, options, chosen, choose) {
  const pill = (/** @type {string[]} */ [value, label]) =>
    radioPill(title, label, value === chosen, () => choose(value));
  return html`<section>
    <h2>${title}</h2>
    <div class="choices" role="radiogroup" aria-label=${title}>${options.map(pill)}</div>
  </section>`;
}

/** @param {number} count */
export function stars(count) {
  return html`<span class="stars" role="img" aria-label=${t("stars", { count })}>
    ${[1, 2, 3].map((star) => icon("star", star <= count ? "earned" : ""))}
  </span>`;
}

const reloadButton = () =>
  html`<button class="pill primary" @click=${reloadToNewest}>${t("page.reload")}</button>`;

/**
 * Scroll a newly rendered element's parent into view, so that the player does not miss it.
 * @param {Element} [part]
 */
function bringIntoView(part) {
  // In an iframe that does not have the focus, scrolling into view would scroll the outer page.
  if (!part || !mayTakeFocus()) return;
  requestAnimationFrame(() => part.parentElement?.scrollIntoView({ block: "nearest" }));
}

/**
 * Return the template of a warning or an error. It scrolls into view when it appears or changes.
 * @param {Message | undefined} message
 * @param {() => void} [dismiss]
 * @param {boolean} [isNote] whether nothing has failed, so that the message is not shown in red
 */
export function notice(message, dismiss, isNote = false) {
  if (!message) return nothing;
  const text = say(message);
  return html`<div class="notice ${isNote ? "neutral" : ""}">
    ${keyed(text, html`<p role="alert" ${ref(bringIntoView)}>${text}</p>`)}
    ${["engine.outdated", "page.cut_off", "code.no_editor"].includes(message.key) ? reloadButton() : nothing}
    ${dismiss ? iconButton("close", t("dismiss"), dismiss) : nothing}
  </div>`;
}

/** Return a progress bar while the Python engine loads, or its error and a button to retry. */
export function engineStatus(engine = pageEngine) {
  if (engine.state === "ready") return nothing;
  if (engine.state === "failed") {
    const retry = html`<button class="pill primary" @click=${() => engine.retry()}>${t("engine.retry")}</button>`;
    return html`<div class="notice">
      <p role="alert">${say(engine.failure)}</p>
      ${engine.failure.key === "engine.outdated" ? reloadButton() : retry}
    </div>`;
  }
  const percent = engine.progress;
  return html`<label class="loading">
    ${percent < 100 ? t("engine.downloading", { percent }) : t("engine.starting")}
    <progress max="100" value=${percent}></progress>
  </label>`;
}

/** @param {Level & {slug: string}} level */
export const levelTitle = (level) => localised(level.title) || level.slug;
