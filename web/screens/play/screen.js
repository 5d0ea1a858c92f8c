// The play screen that all the games share.

import { html, nothing } from "lit-html";
import { extent } from "../../board/layout.js";
import { engine } from "../../engine/client.js";
import { KEYS } from "../../generated/frame";
import { t } from "../../locales/words.js";
import { addDraft } from "../../store/drafts.js";
import { changeSettings, settings } from "../../store/settings.js";
import { lessonLinks } from "../../ui/lesson-links.js";
import { header, iconButton, notice, shareButton } from "../../ui/parts.js";
import { rulesButton, rulesSheet } from "../../ui/rules-sheet.js";
import { prepareToShare, shareLevel } from "../../ui/share.js";
import { sheetButton } from "../../ui/sheet.js";
import { watchName } from "../../ui/watch.js";
import { PlayController } from "./controller.js";
import { Focus, releaseFocus } from "./focus.js";
import { boardNote, caption, chips, controls } from "./panel.js";
import { replayStatus } from "./replay-status.js";

/** @import { Host, Screen } from "../../types" */
/** @import { PlayOptions } from "./options.js" */

/**
 * @param {Host} host
 * @param {PlayOptions} options
 * @returns {Screen}
 */
export function playScreen(host, options) {
  const { game, level } = options;
  const controller = new PlayController(host, options);
  const { session, isPuzzle } = controller;
  const focus = new Focus(controller);
  const [across, down] = extent(level.scene);
  const givenName = watchName(host, `${KEYS.SAVE}${game.id}/${level.name}`);
  const title = () => givenName.value || options.title();
  if (!options.openedFrom) changeSettings({ last: `${game.id}/${level.name}`, lastPack: null });

  function muteButton() {
    const { sound } = settings;
    return iconButton(sound ? "sound" : "muted", t(sound ? "play.mute" : "play.unmute"), () => {
      changeSettings({ sound: !sound });
      host.update();
    });
  }

  async function editCopy() {
    const { source } = await engine.call("workshop.begin", { level: level.source, remix: true });
    host.go(await addDraft(source));
  }

  function levelButtons() {
    /** @type {(key: string, work: () => Promise<unknown>) => unknown} */
    const button = (key, work) => sheetButton("rules", key, () => work().catch(controller.fail));
    const remixable = game.editable && options.openedFrom !== "workshop";
    return [
      button("share.level", () => shareLevel(options.provedSource?.() ?? level.source)),
      remixable ? button("workshop.remix", editCopy) : nothing,
    ];
  }

  return {
    game: game.id,
    chapter: options.chapter ?? 0,
    title,
    waiting: () => !session.position,
    position: () => session.position,
    render() {
      focus.beforeRedraw();
      // With a save but no cached scene, the board shows the level's start until the replay ends.
      const isStale =
        session.resuming && (engine.state !== "ready" || session.replayed !== undefined);
      const won = session.position?.status === "won" && !controller.xray.on;
      return html`<div class="play" style="--shape: ${across / down}" @click=${releaseFocus}>
        ${header({
          back: options.back ?? `#/${game.id}`,
          title: title(),
          subtitle: options.subtitle(session.position),
          tools: [muteButton(), shareButton(controller.commands.share), rulesButton()],
        })}
        <div class="facts">${chips(game.id, level, controller.position)} ${notice(controller.warning, () => controller.dismissWarning())}</div>
        <div class="stage" ?inert=${isStale}>${controller.board.element} ${boardNote(controller)} ${won ? options.afterWin?.() : nothing}</div>
        <div class="panel">
          ${controller.xray.on ? lessonLinks(game.id) : nothing}
          <div class="caption ${options.extraButton && session.position?.status === "won" ? "with-extra" : ""}">${replayStatus(session) ?? caption(controller)}</div>
          ${controller.xray.stepper() ?? controller.ahead.stepper() ?? controller.hints.stepper() ?? nothing} ${controller.behaviour.buttons(controller)}
          ${controls(controller)}
        </div>
        ${rulesSheet(game, level, isPuzzle ? levelButtons() : nothing)}
      </div>`;
    },
    rendered() {
      controller.syncBoard();
      focus.afterRedraw();
      if (session.position && isPuzzle) prepareToShare(level.source);
    },
  };
}
