// The screen for an endless board. It plays like any level, while the next board is generated.
import { t } from "../../locales/words.js";
import { madeLevel } from "../../store/levels.js";
import { keepMade, readMade } from "../../store/made.js";
import { watchProgress } from "../../ui/watch.js";
import { workingScreen } from "../../ui/working.js";
import { playScreen } from "../play/screen.js";
import { boardLink, boardsWon } from "./lobby.js";
import { anyBoard, generatedSource, keepNext, prepareNext, readNext } from "./next-board.js";

/** @import { Game, Host, Level, Screen } from "../../types" */
/** @import { BoardRequest } from "./next-board.js" */

/**
 * @param {Host} host
 * @param {{game: Game, level: Level, title: () => string}} options
 * @param {BoardRequest} following
 */
function boardScreen(host, options, following) {
  const { game } = options;
  const known = watchProgress(host);
  let preparing = Boolean(following.source);
  return playScreen(host, {
    ...options,
    subtitle() {
      const count = boardsWon(known.value, game.id, following.tier);
      return t(count ? "endless.place_won" : "endless.place", {
        game: t(`${game.id}.name`),
        count,
      });
    },
    next: { href: boardLink(following), label: "play.another" },
    seen({ status }) {
      if (status === "won") known.refresh();
      // Ignore a failure: the board is then generated on demand, which reports any error.
      if (!preparing) prepareNext(following, host.signal).catch(() => {});
      preparing = true;
    },
  });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} tier
 * @param {number} seed
 * @returns {Screen}
 */
export function endlessScreen(host, game, tier, seed) {
  const name = `new/${tier}/${seed}`;
  const address = `${game.id}/${name}`;
  const title = () => t("endless.level", { tier: t(`tier.${tier}`), seed: String(seed) });

  return workingScreen(host, { title, back: `#/${game.id}`, game: game.id }, async (report) => {
    const made = (await readMade(address)).source;
    const next = await readNext(game.id, tier);
    const isNext = next?.seed === seed;
    const onProgress = (/** @type {unknown} */ tried) => report({ key: "endless.making", tried });
    const source =
      made ??
      (isNext ? next.source : undefined) ??
      (await generatedSource({ game: game.id, tier, seed }, { signal: host.signal, onProgress }));

    const following = next && !isNext ? next : anyBoard(game.id, tier);
    if (following !== next) keepNext(following);
    const level = await madeLevel(game.id, name, async () => source);
    keepMade(address, level.source);
    return (nextHost) => boardScreen(nextHost, { game, level, title }, following);
  });
}
