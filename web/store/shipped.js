// The packs that come with the site, each fetched when it is first wanted.
import { games } from "masume:build";
import { download, lazy } from "../engine/downloads.js";

/** @import { PackView } from "../types" */

/** @param {string} url */
const lazyJson = (url) => lazy(() => download(url, (file) => file.json(), "page.cut_off"));

const CAMPAIGNS = new Map(games.map(({ id, packUrl }) => [id, lazyJson(packUrl)]));
const ownPack = document.documentElement.dataset.pack;

/**
 * A game's campaign, or a promise of it the first time.
 * @param {string} game
 * @returns {PackView | Promise<PackView>}
 */
export const campaignOf = (game) =>
  CAMPAIGNS.get(game)?.() ?? { title: {}, author: {}, ending: {}, levels: [] };

/**
 * The pack that `masume export --pack` has put in this site, if any.
 * @type {(() => SitePack | Promise<SitePack>) | undefined}
 * @typedef {{view: PackView, files: Record<string, string>}} SitePack
 */
export const sitePack = ownPack ? lazyJson(ownPack) : undefined;
