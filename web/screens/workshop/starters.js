// What a new draft begins as: blank, a generated board, or a copy of a shipped level.

import { html } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { engine, Refusal } from "../../engine/client.js";
import { t } from "../../locales/words.js";
import { icon } from "../icons.js";
import { anySeed } from "../made-level.js";
import { header, levelTitle } from "../parts.js";
import { workingScreen } from "../working.js";
import { Draft } from "./draft.js";

/** @import { Game, Host, Level, Message, Screen } from "../../types" */

/**
 * @param {Game} game
 * @param {string} starter
 * @param {AbortSignal} signal
 * @param {(doing: Message) => void} report
 * @returns {Promise<import("./types").Page>}
 */
async function firstPage(game, starter, signal, report) {
  if (starter === "blank") return engine.call("workshop.blank", { game: game.id });
  let level = game.levels.find(
    ({ name }) => encodeURIComponent(name).toLowerCase() === starter,
  )?.source;
  if (game.tiers.includes(starter)) {
    const onProgress = (/** @type {unknown} */ tried) => report({ key: "endless.making", tried });
    const order = { game: game.id, tier: starter, seed: anySeed() };
    level = await engine.run("generate", order, { signal, onProgress });
  }
  if (!level) throw new Refusal({ key: "missing.text" });
  return engine.call("workshop.begin", { level, remix: true });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} [starter] the one chosen
 * @returns {Screen}
 */
export function startersScreen(host, game, starter) {
  const here = `#/workshop/new/${game.id}`;
  const title = () => t("workshop.new_of", { game: t(`${game.id}.name`) });
  if (starter) {
    return workingScreen(host, { title, back: here, game: game.id }, async (report) => {
      const page = await firstPage(game, starter, host.signal, report);
      host.signal.throwIfAborted();
      // Replaced, so that Back and a reload make no second draft.
      location.replace(`#/workshop/${(await Draft.create(page)).id}`);
      return undefined;
    });
  }

  /** @param {Level} level */
  const copy = (level) => html`<li>
    <a class="tile" href="${here}/${encodeURIComponent(level.name)}">
      ${thumbnail(game.id, level.scene)}
      <span class="name"><b>${game.levels.indexOf(level) + 1}</b> ${levelTitle(level)}</span>
    </a>
  </li>`;
  const generated = () => html`<section>
    <h2>${t("workshop.generated")}</h2>
    <div class="choices">
      ${game.tiers.map((tier) => html`<a class="pill" href="${here}/${tier}">${t(`tier.${tier}`)}</a>`)}
    </div>
  </section>`;

  return {
    game: game.id,
    title,
    render: () => html`<div class="page">
      ${header({ back: "#/workshop", title: title(), subtitle: t("workshop.title") })}
      <a class="resume primary" href="${here}/blank">${t("workshop.blank")} ${icon("arrow")}</a>
      ${game.tiers.length ? generated() : undefined}
      <section>
        <h2>${t("workshop.copies")}</h2>
        <ol class="tiles">${game.levels.map(copy)}</ol>
      </section>
    </div>`,
  };
}
