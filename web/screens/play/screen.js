// The play screen that all the games share.

import { html, nothing } from "lit-html";
import { extent } from "../../board/layout.js";
import { engine } from "../../engine/client.js";
import { KEYS } from "../../generated/frame";
import { addDraft } from "../../store/drafts.js";
import { changeSettings } from "../../store/settings.js";
import { lessonLinks } from "../../ui/lesson-links.js";
import { header, notice } from "../../ui/parts.js";
import { rulesSheet } from "../../ui/rules-sheet.js";
import { prepareToShare, shareLevel } from "../../ui/share.js";
import { sheetButton } from "../../ui/sheet.js";
import { watchName } from "../../ui/watch.js";
import { buttonRow } from "./buttons.js";
import { PlayController } from "./controller.js";
import { Focus, releaseFocus } from "./focus.js";
import { boardNote, caption, chips } from "./panel.js";
import { replayStatus } from "./replay-status.js";
import { headerTools, menuSheet } from "./tools.js";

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
  const isShareable = isPuzzle && !options.file;
  const focus = new Focus(controller);
  const [across, down] = extent(level.scene);
  const givenName = watchName(host, `${KEYS.SAVE}${game.id}/${level.name}`);
  const title = () => givenName.value || options.title();
  if (!options.openedFrom) changeSettings({ last: `${game.id}/${level.name}`, lastPack: null });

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
    waiting: () => !session.position && !(options.file && controller.warning),
    position: () => session.position,
    render() {
      focus.beforeRedraw();
      // With a save but no cached scene, the board shows the level's start until the replay ends.
      const isStale =
        session.resuming && (session.engine.state !== "ready" || session.replayed !== undefined);
      const won = session.position?.status === "won" && !controller.xray.on;
      const stepper =
        controller.xray.stepper() ?? controller.ahead.stepper() ?? controller.hints.stepper();
      return html`<div class="play in-play" style="--shape: ${across / down}" @click=${releaseFocus}>
        ${header({
          back: options.back ?? `#/${game.id}`,
          title: title(),
          subtitle: options.subtitle(session.position),
          tools: [chips(game.id, level, controller.position), headerTools(controller, host.update)],
        })}
        <div class="stage" ?inert=${isStale}>${controller.board.element} ${boardNote(controller)} ${won ? options.afterWin?.() : nothing}</div>
        <div class="panel">
          <div class="under-board ${stepper ? "with-stepper" : ""} ${controller.warning ? "with-notice" : ""}">
            <div class="caption">${replayStatus(session) ?? caption(controller)}</div>
            <div class="wide-only">${controller.xray.on ? lessonLinks(game.id) : nothing}</div>
            ${stepper ?? nothing}
            ${notice(controller.warning, () => controller.dismissWarning())}
          </div>
          ${buttonRow(controller)}
        </div>
        ${menuSheet(controller, host.update)}
        ${rulesSheet(game, level, isShareable ? levelButtons() : nothing)}
      </div>`;
    },
    rendered() {
      controller.syncBoard();
      focus.afterRedraw();
      if (session.position && isShareable) prepareToShare(level.source);
    },
  };
}
