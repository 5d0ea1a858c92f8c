// A progress screen with a Cancel button, shown while the engine prepares the requested screen.
import { html } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";
import { engine } from "../engine/client.js";
import { explain } from "../engine/errors.js";
import { say, t } from "../locales/words.js";
import { engineStatus, header, notice } from "./parts.js";
import { cameFrom } from "./trail.js";

/** @import { Host, Message, Screen } from "../types" */

/**
 * @param {Host} host
 * @param {{title: () => string, back: string, game?: string}} place
 * @param {(report: (doing: Message, share?: number) => void) => Promise<((host: Host) => Screen) | undefined>} prepare does
 *   the work, and returns the opener of the next screen, or undefined if it has navigated elsewhere
 * @returns {Screen}
 */
export function workingScreen(host, { title, back, game }, prepare) {
  /** @type {{doing: Message, share?: number}} */
  let progress = { doing: { key: "preparing" } };
  /** @type {Message | undefined} */
  let failure;

  prepare((doing, share) => {
    progress = { doing, share };
    host.update();
  }).then(
    (next) => next && host.show(next),
    (error) => {
      if (host.signal.aborted) return;
      failure = explain(error);
      host.update();
    },
  );

  const bar = () => html`<label class="loading">
    ${say(progress.doing)}<progress value=${ifDefined(progress.share)}></progress>
  </label>`;

  return {
    game,
    title,
    waiting: () => !failure,
    render: () => html`<div class="page">
      ${header({ back, title: title(), subtitle: game && t(`${game}.name`) })}
      ${notice(failure)}
      <div class="making" ?hidden=${Boolean(failure)}>
        ${engine.state === "ready" ? bar() : engineStatus()}
        <button class="pill" @click=${() => host.redirect(cameFrom() ?? back)}>${t("cancel")}</button>
      </div>
    </div>`,
  };
}
