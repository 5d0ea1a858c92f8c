// Holds the games that the page knows, and their campaigns. A built-in pack is fetched the first
// time it is needed.
import { games } from "masume:build";
import { download, lazy } from "../engine/downloads.js";

/** @import { Game, PackView } from "../types" */

/** @param {string} url */
const lazyJson = (url) => lazy(() => download(url, (file) => file.json(), "page.cut_off"));

/** @type {Map<string, Game>} */
const GAMES = new Map(games.map((game) => [game.id, game]));
const BUILT = /** @type {import("../generated/frame").BuiltGame[]} */ (games);
const { pack: ownPack, game: ownGame, follows } = document.documentElement.dataset;
/** The URL of the one-file game that `masume export` or `masume serve` gave this site, if any. */
export const siteGameUrl = ownGame;
/** Whether this site was exported for a one-file game. It then lacks the built-in games' levels. */
export const hasOnlyOneGame = Boolean(ownGame) && follows === undefined;
const CAMPAIGNS = new Map(
  hasOnlyOneGame ? [] : BUILT.map(({ id, packUrl }) => [id, lazyJson(packUrl)]),
);

/** @param {string} id of a built-in or an added game */
export const gameNamed = (id) => GAMES.get(id);

/** @type {(game: Game, campaign: PackView) => void} */
export function addGame(game, campaign) {
  GAMES.set(game.id, game);
  CAMPAIGNS.set(game.id, () => campaign);
}

/**
 * Return a game's campaign, which is its built-in pack of levels. Until the pack has been
 * downloaded, return a promise of it.
 * @param {string} game
 * @returns {PackView | Promise<PackView>}
 */
export const campaignOf = (game) =>
  CAMPAIGNS.get(game)?.() ?? { title: {}, author: {}, ending: {}, levels: [] };

/**
 * Loads the extra pack that `masume export --pack` added to this site. Undefined if there is none.
 * @type {(() => SitePack | Promise<SitePack>) | undefined}
 * @typedef {{view: PackView, files: Record<string, string>}} SitePack
 */
export const sitePack = ownPack ? lazyJson(ownPack) : undefined;
