// The screen that starts a new draft from a blank board, a generated one or a built-in level.

import { html } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { addDraft, beginBlank } from "../../store/drafts.js";
import { anySeed } from "../../store/levels.js";
import { icon } from "../../ui/icons.js";
import { header, levelTitle } from "../../ui/parts.js";
import { workingScreen } from "../../ui/working.js";

/** @import { Game, Host, PackLevel, Message, Screen } from "../../types" */

/**
 * @param {Game} game
 * @param {PackLevel[]} levels
 * @param {string} starter
 * @param {AbortSignal} signal
 * @param {(doing: Message) => void} report
 * @returns {Promise<import("../../generated/frame").DraftView>}
 */
async function firstView(game, levels, starter, signal, report) {
  if (starter === "blank") return engine.call("workshop.blank", { game: game.id });
  let level = levels.find(({ name }) => encodeURIComponent(name).toLowerCase() === starter)?.source;
  if (game.tiers.includes(starter)) {
    const onProgress = (/** @type {unknown} */ tried) => report({ key: "endless.making", tried });
    const request = { game: game.id, tier: starter, seed: anySeed() };
    level = await engine.run("level.generate", request, { signal, onProgress });
  }
  if (!level) throw new Refusal({ key: "missing.text" });
  return engine.call("workshop.begin", { level, remix: true });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {PackLevel[]} levels
 * @param {string} [starter] "blank", a tier or a level's name; if absent, choices are listed
 * @returns {Screen}
 */
export function startersScreen(host, game, levels, starter) {
  const here = `#/workshop/new/${game.id}`;
  const title = () => t("workshop.new_of", { game: t(`${game.id}.name`) });
  if (starter) {
    return workingScreen(host, { title, back: here, game: game.id }, async (report) => {
      const view = await firstView(game, levels, starter, host.signal, report);
      host.signal.throwIfAborted();
      // Replace the current address, so that Back or a reload does not create a second draft.
      host.redirect(await (starter === "blank" ? beginBlank : addDraft)(view.source));
      return undefined;
    });
  }

  /** @param {PackLevel} level */
  const copy = (level) => html`<li>
    <a class="tile" href="${here}/${encodeURIComponent(level.name)}">
      ${thumbnail(game.id, level.scene, { chapter: level.chapterIndex })}
      <span class="name"><b>${levels.indexOf(level) + 1}</b> ${levelTitle(level)}</span>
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
        <ol class="tiles">${levels.map(copy)}</ol>
      </section>
    </div>`,
  };
}
