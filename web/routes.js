// Maps each address to its screen. Home, the level lists and the play screen are in the main
// bundle, and the other screens are downloaded on first use.
import { html } from "lit-html";
import { lazyModule } from "./engine/downloads.js";
import { t } from "./locales/words.js";
import { homeScreen } from "./screens/home.js";
import { campaign, campaignScreen } from "./screens/pack/campaign.js";
import { screenInPack } from "./screens/pack/level.js";
import { ENDING } from "./screens/pack/pack.js";
import { campaignOf, gameNamed, hasOnlyOneGame, siteGameUrl, sitePack } from "./store/shipped.js";
import { learnOfGame } from "./ui/added-games.js";
import { screensOf, whenLoaded } from "./ui/loading.js";
import { header, notice } from "./ui/parts.js";

/** @import { Game, Opener } from "./types" */

const daily = lazyModule(() => import("./screens/daily/routes.js"));
const endless = lazyModule(() => import("./screens/endless/screen.js"));
const gameFiles = lazyModule(() => import("./screens/game-file/routes.js"));
const learn = lazyModule(() => import("./screens/learn/routes.js"));
const links = lazyModule(() => import("./screens/links.js"));
const packs = lazyModule(() => import("./screens/pack/received.js"));
const settings = lazyModule(() => import("./screens/settings.js"));
const studio = lazyModule(() => import("./screens/studio/routes.js"));
const workshop = lazyModule(() => import("./screens/workshop/routes.js"));
const yours = lazyModule(() => import("./screens/yours/screen.js"));

/** @type {(back: string) => Opener} */
const missing = (back) => () => ({
  title: () => t("missing.title"),
  render: () => html`<div class="page">
    ${header({ back, title: t("missing.title") })} ${notice({ key: "missing.text" })}
  </div>`,
});

/**
 * @param {string} hash
 * @returns {Opener}
 */
export function screenAt(hash) {
  // Match `#/link/...` before lowering the case, since the data encoded in a link is
  // case-sensitive.
  if (/^#\/link\b/.test(hash)) {
    return whenLoaded(
      links(),
      ({ linkScreen }) =>
        (host) =>
          linkScreen(host, hash),
    );
  }
  const [first, ...rest] = hash.toLowerCase().split("/").slice(1).filter(Boolean);
  const isLeftOut =
    hasOnlyOneGame && (gameNamed(first) || /^(games|daily|learn|workshop)$/.test(first));
  if (first === "play") return whenLoaded(gameFiles(), ({ gameRoute }) => gameRoute(rest));
  if (isLeftOut || (!first && siteGameUrl)) {
    return whenLoaded(gameFiles(), ({ siteRoute }) => siteRoute(""));
  }
  if (first === "pack" || (!first && sitePack)) {
    return whenLoaded(packs(), ({ packRoute }) => packRoute(rest));
  }
  if (!first || first === "games") return homeScreen;
  if (first === "yours") {
    return whenLoaded(
      yours(),
      ({ yoursScreen }) =>
        (host) =>
          yoursScreen(host, rest[0]),
    );
  }
  if (first === "settings") return whenLoaded(settings(), ({ settingsScreen }) => settingsScreen);
  if (first === "daily") return whenLoaded(daily(), ({ dailyRoute }) => dailyRoute(rest));
  if (first === "learn") {
    return whenLoaded(learn(), ({ learnRoute }) => learnRoute(rest) ?? missing("#/learn"));
  }
  if (first === "studio")
    return whenLoaded(studio(), ({ studioRoute }) => studioRoute(rest) ?? missing("#/studio"));
  if (first === "workshop") {
    return whenLoaded(
      workshop(),
      ({ workshopRoute }) => workshopRoute(rest) ?? missing("#/workshop"),
    );
  }
  const game = gameNamed(first);
  if (game) return screenOfGame(game, rest);
  // The address is most likely mistyped, so that is said without waiting for the engine's answer.
  return (host) => {
    learnOfGame(first).then(
      (isKnown) => isKnown && host.show(screenAt(hash)),
      (error) => host.show(whenLoaded(Promise.reject(error), () => missing("#/"))),
    );
    return missing("#/")(host);
  };
}

/**
 * Return the opener of one of a game's screens, given the parts of the address after `#/<game>`.
 * @param {Game} game
 * @param {string[]} path
 * @returns {Opener}
 */
function screenOfGame(game, path) {
  const name = path.join("/");
  if (!name) {
    const view = campaignOf(game.id);
    return whenLoaded(screensOf(game.id), (own) =>
      whenLoaded(view, (loaded) => (host) => campaignScreen(host, game, loaded, own)),
    );
  }
  const names = game.levels.map((level) => encodeURIComponent(level.name).toLowerCase());
  if ([...names, ENDING].includes(name)) {
    return whenLoaded(
      campaignOf(game.id),
      (view) => screenInPack(campaign(game, view), name) ?? missing(`#/${game.id}`),
    );
  }
  if (/^(shared|pack)\/\w+$/.test(name)) {
    return whenLoaded(
      links(),
      ({ sharedLevelScreen }) =>
        (host) =>
          sharedLevelScreen(host, game, name),
    );
  }
  const [, tier, seed] = name.match(/^new\/(\w+)\/(\d{1,9})$/) ?? [];
  if (game.tiers.includes(tier)) {
    return whenLoaded(
      endless(),
      ({ endlessScreen }) =>
        (host) =>
          endlessScreen(host, game, tier, Number(seed)),
    );
  }
  if (path[0] === "daily" && game.dailyFrom) {
    return whenLoaded(daily(), ({ dailyPuzzleRoute }) => dailyPuzzleRoute(game, path.slice(1)));
  }
  return whenLoaded(screensOf(game.id), (own) => own?.route(game, name) ?? missing(`#/${game.id}`));
}
