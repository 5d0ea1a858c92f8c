// Opens screens whose code or levels are downloaded on first use, with a loading screen meanwhile.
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
 * Return the extra screens that a game defines, or undefined if it has none. Until their code has
 * been downloaded, return a promise of them.
 * @param {string} game
 * @returns {GameScreens | Promise<GameScreens> | undefined}
 */
export const screensOf = (game) => GAME_SCREENS.get(game)?.();

/**
 * Return the opener of a screen that depends on `needed`. If `needed` is still a promise, a loading
 * screen shows until it resolves.
 * @template T
 * @param {T | Promise<T>} needed
 * @param {(value: T) => Opener} opener
 * @returns {Opener}
 */
export function whenLoaded(needed, opener) {
  if (!(needed instanceof Promise)) return opener(needed);
  // Avoid an unhandled rejection before the loading screen opens. That screen reports the error.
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
