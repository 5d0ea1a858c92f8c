// Which screen each address shows.
import { games } from "masume:build";
import { extras } from "masume:extras";
import { html } from "lit-html";
import { t } from "../locales/words.js";
import { dailyPuzzleRoute, dailyRoute } from "./daily/routes.js";
import { endlessScreen } from "./endless/screen.js";
import { homeScreen } from "./home.js";
import { levelsScreen } from "./levels.js";
import { header, notice } from "./parts.js";
import { shippedLevelScreen } from "./play/screen.js";
import { settingsScreen } from "./settings.js";
import { linkScreen, sharedLevelScreen } from "./shared/link.js";
import { workshopRoute } from "./workshop/routes.js";
import { yoursScreen } from "./yours/screen.js";

/** @import { Host, Screen } from "../types" */

/**
 * @param {string} back
 * @returns {Screen}
 */
function missingScreen(back) {
  return {
    title: () => t("missing.title"),
    render: () => html`<div class="page">
      ${header({ back, title: t("missing.title") })} ${notice({ key: "missing.text" })}
    </div>`,
  };
}

/**
 * @param {string} hash
 * @returns {(host: Host) => Screen}
 */
export function screenAt(hash) {
  // A link is the one address in which letter case matters.
  if (/^#\/link\b/.test(hash)) return (host) => linkScreen(host, hash);
  const [first, ...rest] = hash.toLowerCase().split("/").slice(1).filter(Boolean);
  if (!first) return homeScreen;
  if (first === "workshop") return workshopRoute(rest) ?? (() => missingScreen("#/workshop"));
  if (first === "yours") return yoursScreen;
  if (first === "settings") return settingsScreen;
  if (first === "daily") return dailyRoute(rest) ?? (() => missingScreen("#/"));
  const game = games.find(({ id }) => id === first);
  if (!game) return () => missingScreen("#/");
  if (!rest.length) return (host) => levelsScreen(host, game);

  const name = rest.join("/");
  const level = game.levels.find((each) => encodeURIComponent(each.name).toLowerCase() === name);
  if (level) return (host) => shippedLevelScreen(host, game, level);
  if (/^shared\/\w+$/.test(name)) return (host) => sharedLevelScreen(host, game, name);
  const [, tier, seed] = name.match(/^new\/(\w+)\/(\d{1,9})$/) ?? [];
  if (game.tiers.includes(tier)) return (host) => endlessScreen(host, game, tier, Number(seed));
  const own = dailyPuzzleRoute(game, rest) ?? extras[game.id]?.route(game, name);
  return own ?? (() => missingScreen(`#/${game.id}`));
}
