// A board from the generator: made here with progress and Cancel, then played like any other.
import { html } from "lit-html";
import { engine, explain } from "../engine/client.js";
import { t } from "../locales/words.js";
import { keepMadeLevel, readMadeLevel } from "../store/saves.js";
import { engineStatus, header, notice } from "./parts.js";
import { playScreen } from "./play/screen.js";

/** @import { Game, Host, Message, Screen } from "../types" */

/**
 * @param {Game} game
 * @param {string} tier
 */
export function freshLink(game, tier) {
  return `#/${game.id}/new/${tier}/${Math.floor(Math.random() * 1e6)}`;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} tier
 * @param {number} seed
 * @returns {Screen}
 */
export function freshScreen(host, game, tier, seed) {
  const name = `new/${tier}/${seed}`;
  const address = `${game.id}/${name}`;
  const title = () => t("fresh.level", { tier: t(`tier.${tier}`), seed: String(seed) });
  const subtitle = () => t(`${game.id}.name`);
  let tried = 0;
  /** @type {Message | undefined} */
  let failure;

  async function make() {
    /** @param {unknown} count */
    function onProgress(count) {
      tried = Number(count);
      host.update();
    }
    const how = { signal: host.signal, onProgress };
    const source = await engine.run("generate", { game: game.id, tier, seed }, how);
    // If storage is failing, the play screen says so with the first move.
    keepMadeLevel(address, source).catch(() => {});
    return source;
  }

  async function open() {
    const source = (await readMadeLevel(address).catch(() => {})) ?? (await make());
    const level = { name, source, ...(await engine.call("describe", { level: source })) };
    const next = { href: freshLink(game, tier), label: "play.another" };
    host.show((nextHost) => playScreen(nextHost, { game, level, title, subtitle, next }));
  }

  open().catch((error) => {
    if (host.signal.aborted) return;
    failure = explain(error);
    host.update();
  });

  return {
    game: game.id,
    title,
    waiting: () => !failure,
    render: () => html`<div class="page fresh">
      ${header({ back: `#/${game.id}`, title: title(), subtitle: subtitle() })} ${notice(failure)}
      <div class="making" ?hidden=${Boolean(failure)}>
        ${
          engine.state === "ready"
            ? html`<label class="loading">${t("fresh.making", { tried })}<progress></progress></label>`
            : engineStatus()
        }
        <button class="pill" @click=${() => location.replace(`#/${game.id}`)}>${t("cancel")}</button>
      </div>
    </div>`,
  };
}
