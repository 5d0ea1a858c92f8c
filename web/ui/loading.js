// Screens whose code or levels are fetched when they are first wanted.
import { gameScreens } from "masume:screens";
import { html } from "lit-html";
import { lazyModule } from "../engine/downloads.js";
import { explain } from "../engine/errors.js";
import { t } from "../locales/words.js";
import { header, notice } from "./parts.js";

/** @import { GameScreens, Host, Message, Opener, Screen } from "../types" */

const GAME_SCREENS = new Map(
  Object.entries(gameScreens).map(([id, load]) => [
    id,
    load && lazyModule(() => load().then(({ screens }) => screens)),
  ]),
);

/**
 * A game's own screens, if it has any, or a promise of them the first time.
 * @param {string} game
 * @returns {GameScreens | Promise<GameScreens> | undefined}
 */
export const screensOf = (game) => GAME_SCREENS.get(game)?.();

/**
 * Opens a screen that needs something: at once if that has been loaded, and otherwise when it has.
 * @template T
 * @param {T | Promise<T>} needed
 * @param {(value: T) => Opener} opener
 * @returns {Opener}
 */
export function whenLoaded(needed, opener) {
  if (!(needed instanceof Promise)) return opener(needed);
  // It may fail before its screen is shown, which is where that is told.
  needed.catch(() => {});
  return (host) => loadingScreen(host, needed.then(opener));
}

/**
 * @param {Host} host
 * @param {Promise<Opener>} coming
 * @returns {Screen}
 */
function loadingScreen(host, coming) {
  /** @type {Message | undefined} */
  let failure;
  coming.then(host.show, (error) => {
    failure = explain(error);
    host.update();
  });
  const failed = () => html`<div class="page">
    ${header({ back: "#/", title: t("title") })} ${notice(failure)}
  </div>`;
  return {
    title: () => "",
    waiting: () => !failure,
    render: () =>
      failure
        ? failed()
        : html`<label class="loading screen-loading">${t("preparing")}<progress></progress></label>`,
  };
}
