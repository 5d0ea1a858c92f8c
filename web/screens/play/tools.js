// Renders the icons in the play screen's header, and the menu that holds the rest on a phone.

import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { changeSettings, settings } from "../../store/settings.js";
import { isEmbedded } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { lessonLinks } from "../../ui/lesson-links.js";
import { iconButton } from "../../ui/parts.js";
import { closeSheet, openSheet, sheet } from "../../ui/sheet.js";
import { keyOf } from "./keys.js";

/** @import { PlayController } from "./controller.js" */

/**
 * An action in the menu. `label` is the key of its sentence.
 * @typedef {{icon: import("../../ui/icons.js").IconName, label: string, action: () => unknown}} MenuItem
 */

/**
 * Return the menu's items that every game has. A desktop shows these in the header instead.
 * @param {PlayController} controller
 * @param {() => void} update
 * @returns {MenuItem[]}
 */
function commonItems({ commands }, update) {
  const { sound } = settings;
  function toggleSound() {
    changeSettings({ sound: !sound });
    update();
  }
  /** @type {MenuItem} */
  const share = { icon: "share", label: "share", action: commands.share };
  return [
    { icon: "rules", label: "rules.title", action: () => openSheet("rules") },
    ...(isEmbedded ? [] : [share]),
    {
      icon: sound ? "sound" : "muted",
      label: sound ? "play.mute" : "play.unmute",
      action: toggleSound,
    },
  ];
}

/**
 * Return the header's buttons. Redo is first, so that the others stay in place as it comes and goes.
 * @param {PlayController} controller
 * @param {() => void} update
 */
export function headerTools(controller, update) {
  const { session, commands, xray } = controller;
  /** @type {(name: "redo" | "restart" | "xray", pressed?: boolean) => unknown} */
  const tool = (name, pressed) => html`<button
    class="round tool-${name}"
    aria-label=${t(`play.${name}`)}
    title=${t(`play.${name}`)}
    aria-keyshortcuts=${keyOf(name) ?? nothing}
    aria-disabled=${!session.position}
    aria-pressed=${pressed ?? nothing}
    @click=${commands[name]}
  >
    ${icon(name)}<span class="wide-only">${t(`play.${name}`)}</span>
  </button>`;
  const items = commonItems(controller, update);
  const hasOwnItems = controller.behaviour.menu(controller).length > 0;
  return html`<div class="header-tools">
    ${session.position?.canRedo ? tool("redo") : nothing} ${tool("restart")} ${tool("xray", xray.on)}
    <span class="wide-only">${items.map((item) => iconButton(item.icon, t(item.label), item.action))}</span>
    <span class="menu-opener ${hasOwnItems ? "" : "narrow-only"}">${iconButton("more", t("play.menu"), () => openSheet("menu"))}</span>
  </div>`;
}

/**
 * @param {PlayController} controller
 * @param {() => void} update
 */
export function menuSheet(controller, update) {
  /** @param {MenuItem} item */
  function button(item) {
    function choose() {
      closeSheet("menu");
      item.action();
    }
    return html`<button class="pill" @click=${choose}>${icon(item.icon)} ${t(item.label)}</button>`;
  }
  const body = html`<div class="menu-items">
    <div class="narrow-only">${commonItems(controller, update).map(button)}</div>
    ${controller.behaviour.menu(controller).map(button)}
    <div class="narrow-only">${controller.xray.on ? lessonLinks(controller.options.game.id) : nothing}</div>
  </div>`;
  return sheet("menu", t("play.menu"), body);
}
