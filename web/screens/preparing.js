// Stands in for a screen that the engine must work for first, with progress and Cancel.
import { html } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";
import { engine, explain } from "../engine/client.js";
import { say, t } from "../locales/words.js";
import { engineStatus, header, notice } from "./parts.js";

/** @import { Game, Host, Message, Screen } from "../types" */

/**
 * @param {Host} host
 * @param {Game} game
 * @param {() => string} title
 * @param {(report: (doing: Message, share?: number) => void) => Promise<(host: Host) => Screen>} prepare
 * @param {string} back where Back and Cancel lead
 * @returns {Screen}
 */
export function preparingScreen(host, game, title, prepare, back = `#/${game.id}`) {
  /** @type {{doing: Message, share?: number}} */
  let progress = { doing: { key: "preparing" } };
  /** @type {Message | undefined} */
  let failure;

  prepare((doing, share) => {
    progress = { doing, share };
    host.update();
  }).then(host.show, (error) => {
    if (host.signal.aborted) return;
    failure = explain(error);
    host.update();
  });

  const bar = () => html`<label class="loading">
    ${say(progress.doing)}<progress value=${ifDefined(progress.share)}></progress>
  </label>`;

  return {
    game: game.id,
    title,
    waiting: () => !failure,
    render: () => html`<div class="page">
      ${header({ back, title: title(), subtitle: t(`${game.id}.name`) })}
      ${notice(failure)}
      <div class="making" ?hidden=${Boolean(failure)}>
        ${engine.state === "ready" ? bar() : engineStatus()}
        <button class="pill" @click=${() => location.replace(back)}>${t("cancel")}</button>
      </div>
    </div>`,
  };
}
