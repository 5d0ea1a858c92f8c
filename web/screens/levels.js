import { html, nothing } from "lit-html";
import { thumbnail } from "../board/thumbnail.js";
import { localised, t } from "../locales/words.js";
import { Progress } from "../model/progress.js";
import { icon } from "../ui/icons.js";
import { engineStatus, header, levelLink, levelTitle, notice, stars } from "../ui/parts.js";
import { rulesButton, rulesSheet } from "../ui/rules-sheet.js";
import { watchProgress } from "../ui/watch.js";
import { endlessLobby } from "./endless/lobby.js";

/** @import { Game, GameScreens, Host, Level, Screen } from "../types" */
/** @typedef {{level: Level, stars: number, changed: boolean, passed: boolean, open: boolean}} Standing */

/** @param {Standing[]} standings */
function chapters(standings) {
  /** @type {Standing[][]} */
  const found = [];
  for (const standing of standings) {
    if (!found.length || localised(standing.level.chapter)) found.push([]);
    found[found.length - 1].push(standing);
  }
  return found;
}

/**
 * @param {Game} game
 * @param {Standing} standing
 * @param {Standing[]} inLine the unsolved levels, in the order in which wins will open them
 */
function tile(game, standing, inLine) {
  const { level, stars: earned, changed, open } = standing;
  const body = html`${thumbnail(game.id, level.scene)}
    <span class="name"><b>${game.levels.findIndex(({ name }) => name === level.name) + 1}</b> ${levelTitle(level)}</span>`;
  if (!open) {
    const count = inLine.indexOf(standing) + 1;
    return html`<li class="tile locked">
      ${body}<span class="state">
        ${icon("lock")}<span class="unseen">${t("levels.locked")}</span> ${t("levels.opens", { count })}
      </span>
    </li>`;
  }
  return html`<li>
    <a class="tile ${earned ? "" : "unsolved"}" href=${levelLink(game, level)}>
      ${body}<span class="state">${changed ? t("levels.changed") : stars(earned)}</span>
    </a>
  </li>`;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Level[]} levels
 * @param {GameScreens | undefined} screens
 * @returns {Screen}
 */
export function levelsScreen(host, game, levels, screens) {
  const known = watchProgress(host);
  const openAhead = new Progress().standings(game).filter(({ open }) => open).length;
  const lobby = screens?.lobby(host, game);
  const endless = game.tiers.length ? endlessLobby(host, game) : undefined;

  return {
    game: game.id,
    title: () => t(`${game.id}.name`),
    render() {
      const { value: progress, warning } = known;
      const subtitle = t("levels.totals", progress.totals(game));
      const standings = progress.standings({ ...game, levels });
      const inLine = standings.filter(({ passed }) => !passed).slice(openAhead);
      const sections = chapters(standings).map((chapter) => {
        const name = localised(chapter[0].level.chapter);
        return html`<section>
          ${name ? html`<h2>${name}</h2>` : nothing}
          <ol class="tiles">${chapter.map((standing) => tile(game, standing, inLine))}</ol>
        </section>`;
      });
      // A newcomer would take the tiers for the game's difficulty, and miss its first lessons.
      const isNew = !standings.some(({ passed }) => passed);
      const tiers = endless?.(progress);
      return html`<div class="page levels">
        ${header({ back: "#/", title: t(`${game.id}.name`), subtitle, tools: rulesButton() })}
        ${notice(warning)} ${lobby?.()} ${isNew ? nothing : tiers} ${sections[0]}
        ${isNew ? tiers : nothing} ${sections.slice(1)}
        <div class="floating">${engineStatus()}</div>
        ${rulesSheet(game)}
      </div>`;
    },
  };
}
