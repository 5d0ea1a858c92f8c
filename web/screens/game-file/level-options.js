// What a one-file game adds to the ordinary play screen: its engine, its arrows, the way to its
// code, and a par that is searched for while the level is played.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { isOwnGame, mayRun, ownCopy } from "../../store/games.js";
import { isEmbedded } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { shareGame } from "../../ui/share-game.js";
import { gameButtons } from "../play/buttons.js";
import { ARROWS, HEADINGS } from "../play/keys.js";

/** @import { Host, PackLevel } from "../../types" */
/** @import { PlayController } from "../play/controller.js" */
/** @import { GameText, Version } from "./version.js" */

/**
 * Return the action that opens a game's code in the Studio: the game itself if it is the player's
 * own, and otherwise a copy, which may run there only if the original may.
 * @param {Host} host
 * @param {GameText} text
 * @returns {import("../play/tools.js").MenuItem & {action: () => Promise<unknown>}}
 */
export function codeItem(host, { id, source, isOfSite }) {
  const isOwn = isOwnGame(id);
  const copy = async () => ownCopy(source, isOfSite || (await mayRun(id, source)));
  /** The promise is kept, so that a double tap makes one copy. @type {Promise<string> | undefined} */
  let opened;
  async function action() {
    opened ??= isOwn ? Promise.resolve(id) : copy();
    host.go(`#/studio/${await opened}`);
  }
  return { icon: "code", label: isOwn ? "studio_play.edit" : "studio_play.see_code", action };
}

/**
 * @param {ReturnType<typeof codeItem>} code
 * @param {import("../../ui/attempts.js").Attempts} attempts
 */
export const codeButton = (code, attempts) =>
  html`<button class="pill" @click=${() => attempts.run(code.action)}>${icon("code")} ${t(code.label)}</button>`;

/** @param {PlayController} controller */
const arrowButtons = ({ presses, session }) =>
  Object.entries(ARROWS).map(
    ([tap, name]) => html`<button
      style="min-width: 38px"
      aria-label=${t(`studio_play.button.${tap}`)}
      aria-disabled=${!session.position?.offers.some(({ move }) => move === tap)}
      @click=${() => presses.gestures.swipe?.(HEADINGS.indexOf(tap))}
    >
      ${icon(name)}<span class="wide-only">${t(`studio_play.button.${tap}`)}</span>
    </button>`,
  );

/**
 * Search for a level's par between the player's moves, and put it into play once it is found.
 * @type {(host: Host, version: Version, level: PackLevel, controller: PlayController) => Promise<void>}
 */
async function findPar({ signal }, { levels, searched }, level, { session }) {
  const index = levels.indexOf(level);
  const { source, par, nearPar } = await session.engine.run(
    "game_file.prove",
    { index },
    { signal },
  );
  searched.add(level);
  Object.assign(level, { source, par, nearPar });
  await session.edit(() => session.changeFile(source));
}

/**
 * Return the options for the play screen of one of the game's levels.
 * @param {Host} host
 * @param {{text: GameText, version: Version, engine: import("../../engine/client.js").Engine}} running
 * @param {PackLevel} level
 * @returns {Partial<import("../play/options.js").PlayOptions>}
 */
export function levelOptions(host, { text, version, engine }, level) {
  const code = codeItem(host, text);
  let needsPar = !version.searched.has(level);
  return {
    file: { engine, share: () => shareGame(text.source) },
    extraButton: () =>
      isEmbedded
        ? nothing
        : html`<button class="pill" @click=${code.action}>${t(code.label)}</button>`,
    behaviour: {
      buttons: (controller) => [
        ...(version.hasArrows ? arrowButtons(controller) : []),
        ...gameButtons(controller),
      ],
      menu: () => (isEmbedded ? [] : [code]),
    },
    seen(_, controller) {
      if (!needsPar) return;
      needsPar = false;
      findPar(host, version, level, controller).catch(
        (error) => host.signal.aborted || controller.fail(error),
      );
    },
  };
}
