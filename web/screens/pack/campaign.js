// The level list of a game's campaign (its built-in pack), with its endless boards and extras.
import { html, nothing } from "lit-html";
import { localised } from "../../locales/words.js";
import { rulesButton, rulesSheet } from "../../ui/rules-sheet.js";
import { watchProgress } from "../../ui/watch.js";
import { endlessLobby } from "../endless/lobby.js";
import { levelList, openingList } from "./list.js";

/** @import { Game, GameScreens, Host, PackView, Screen } from "../../types" */

/**
 * @param {Game} game
 * @param {PackView} view
 * @returns {import("./pack.js").Pack}
 */
export function campaign(game, view) {
  const address = `#/${game.id}`;
  return { ...view, game, address, list: address, title: () => localised(view.title) };
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {PackView} view
 * @param {GameScreens | undefined} screens
 * @returns {Screen}
 */
export function campaignScreen(host, game, view, screens) {
  const pack = campaign(game, view);
  const known = watchProgress(host);
  const list = openingList(host);
  const lobby = screens?.lobby(host, game);
  const endless = game.tiers.length ? endlessLobby(host, game) : undefined;
  return {
    game: game.id,
    title: pack.title,
    render() {
      const progress = known.value;
      // Until a first win, put the endless tiers below the first chapter. At the top, a newcomer
      // would take them for a difficulty setting and skip the introductory levels.
      const isNew = !progress.standings(pack.levels).some(({ passed }) => passed);
      const tiers = endless?.(progress);
      return levelList(pack, progress, {
        ...list,
        back: "#/",
        tools: rulesButton(),
        above: html`${lobby?.()} ${isNew ? nothing : tiers}`,
        second: isNew ? tiers : nothing,
        below: rulesSheet(game),
      });
    },
  };
}
