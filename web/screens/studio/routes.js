// Picks the game for each address under `#/studio`, and adds the Studio's styles to the page.
import { starters, styles } from "masume:workbench";
import { engine } from "../../engine/client.js";
import { explain, Refusal } from "../../engine/errors.js";
import { GameEngine } from "../../engine/game-engine.js";
import { t } from "../../locales/words.js";
import { isOwnGame, ownGames } from "../../store/games.js";
import { workingScreen } from "../../ui/working.js";
import { OpenGame } from "./open-game.js";
import { studioScreen } from "./screen.js";

/** @import { Opener } from "../../types" */

// The styles are added by script, since the content security policy forbids a `<style>` element.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/**
 * Return the opener of the Studio, given the parts of the address after `#/studio`: nothing for the
 * newest game, a game's id, or `new` and a starter's name. Return undefined for any other.
 * @param {string[]} path
 * @returns {Opener | undefined}
 */
export function studioRoute(path) {
  const [first, name] = path;
  const starter = starters.find((each) => first === "new" && each.name === name);
  if (path.length > (starter ? 2 : 1) || !isOwnGame(first ?? "")) return undefined;

  async function open() {
    const [newest] = first ? [] : await ownGames().catch(() => []);
    const id = starter ? undefined : (first ?? newest?.id);
    await engine.started();
    if (!id) return new OpenGame((starter ?? starters[0]).source);
    return OpenGame.stored(id).catch((error) => {
      const isAbsent = explain(error).key === "workshop.no_draft";
      throw isAbsent ? new Refusal({ key: "studio_page.absent" }) : error;
    });
  }

  return (host) => {
    // The sandbox starts at once, and outlives this loading screen.
    const visit = new AbortController();
    addEventListener("hashchange", () => visit.abort(), { once: true });
    const sandbox = new GameEngine(visit.signal);
    const place = { title: () => t("workshop.studio"), back: "#/workshop" };
    return workingScreen(host, place, async () => {
      const game = await open();
      return (next) => studioScreen(next, game, sandbox);
    });
  };
}
