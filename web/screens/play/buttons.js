// Renders the play screen's one row of buttons: Undo, the game's own actions and Hint.

import { html, nothing } from "lit-html";
import { say, t } from "../../locales/words.js";
import { addressOf, isEmbedded } from "../../ui/frame.js";
import { icon, iconOf } from "../../ui/icons.js";
import { controlButton, fullSiteLink } from "../../ui/parts.js";
import { redirect } from "../../ui/trail.js";
import { keyOf } from "./keys.js";

/** @import { PlayController } from "./controller.js" */
/** @import { PlayOptions } from "./options.js" */

/**
 * Return the button of a command that all games share. A desktop shows its key beside its label.
 * @param {PlayController} controller
 * @param {"undo" | "hint" | "ahead"} name
 * @param {boolean} enabled
 * @param {boolean} [pressed] for a toggle button, whether it is on
 */
const commandButton = ({ commands }, name, enabled, pressed) =>
  html`<button
    data-icon=${name}
    aria-keyshortcuts=${keyOf(name)}
    aria-disabled=${!enabled}
    aria-pressed=${pressed ?? nothing}
    @click=${() => enabled && commands[name]()}
  >
    ${icon(name)}<span>${t(`play.${name}`)}</span>
  </button>`;

/**
 * Return the buttons that the game's view asks for, and Look ahead if the game has that.
 * @param {PlayController} controller
 * @returns {unknown[]}
 */
export function gameButtons(controller) {
  const { options, ahead, mayLookAhead, switches, input, presses } = controller;
  const offers = controller.session.position?.offers ?? [];
  const buttons = controller.buttons.map(
    ({ tap, key, icon: path, isSwitch }) => html`<button
      class=${offers.length === 1 && offers[0].taps[0] === tap ? "urged" : ""}
      aria-keyshortcuts=${key === " " ? "Space" : (key?.toUpperCase() ?? nothing)}
      aria-disabled=${!isSwitch && !offers.some(({ taps }) => taps[0] === tap)}
      aria-pressed=${isSwitch ? switches.includes(tap) : input.held.includes(tap) || nothing}
      @click=${(/** @type {MouseEvent} */ { detail }) => presses.pressButton(tap, detail === 0)}
    >
      ${iconOf(path)}<span>${t(`${options.game.id}.button.${tap}`)}</span>
    </button>`,
  );
  const looking = commandButton(controller, "ahead", mayLookAhead, ahead.on);
  return options.game.looksAhead ? [...buttons, looking] : buttons;
}

/** @param {PlayOptions["next"]} next */
function nextButton(next) {
  if (isEmbedded && !/^#\/(pack|play)\//.test(next.href)) {
    return fullSiteLink(t(next.label), "primary next", addressOf(next.href));
  }
  return html`<button class="pill primary next" @click=${() => next.showFirst?.() || redirect(next.href)}>
    ${t(next.label)} ${icon("arrow")}
  </button>`;
}

/**
 * Return the row of buttons. Once a puzzle is won, the way onward replaces all but Undo.
 *
 * The row is divided into one share for each lasting button, so that Undo and Hint keep their
 * places when a hint adds a button of its own, and Undo keeps its place after the win.
 * @param {PlayController} controller
 */
export function buttonRow(controller) {
  const { session, options, commands, hints, xray, isPuzzle, mayHint } = controller;
  const { position } = session;
  const own = controller.behaviour.buttons(controller);
  const follow =
    hints.button && controlButton("check", say(hints.button.label), commands.followHint);
  const leadsOn = isPuzzle && position?.status === "won" && !xray.on;
  const extra = (leadsOn && options.extraButton?.(position)) || nothing;
  const isLost = isPuzzle && position?.status === "lost";
  const rest = leadsOn
    ? html`<div class="onward">${extra} ${nextButton(options.next)}</div>`
    : html`${own.length || follow ? html`<div class="own">${own} ${follow}</div>` : nothing}
        ${commandButton(controller, "hint", mayHint)}`;
  return html`<div class="controls ${isLost ? "lost" : ""} ${extra === nothing ? "" : "with-extra"}" style="--own: ${own.length}">
    ${commandButton(controller, "undo", Boolean(position?.canUndo))} ${rest}
  </div>`;
}
