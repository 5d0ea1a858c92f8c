// Loads the level packs that are built into the site. Each is fetched the first time it is needed.
import { games } from "masume:build";
import { download, lazy } from "../engine/downloads.js";

/** @import { PackView } from "../types" */

/** @param {string} url */
const lazyJson = (url) => lazy(() => download(url, (file) => file.json(), "page.cut_off"));

const CAMPAIGNS = new Map(games.map(({ id, packUrl }) => [id, lazyJson(packUrl)]));
const ownPack = document.documentElement.dataset.pack;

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
