// The screens below a pack's list: each level, and the ending.
import { t } from "../../locales/words.js";
import { addressOfLevel } from "../../model/progress.js";
import { keepMade, readMade } from "../../store/made.js";
import { levelTitle } from "../../ui/parts.js";
import { playScreen } from "../play/screen.js";
import { chapterEnd } from "./chapter-end.js";
import { endingScreen } from "./ending.js";
import { beforeEncore, ENDING, gameOf, levelLink, watchPack } from "./pack.js";

/** @import { Host, Opener } from "../../types" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Pack} pack
 * @param {string} name what follows the pack's address, in lower case
 * @returns {Opener | undefined}
 */
export function screenInPack(pack, name) {
  if (name === ENDING) return (host) => endingScreen(host, pack);
  const index = pack.levels.findIndex(
    ({ slug }) => encodeURIComponent(slug).toLowerCase() === name,
  );
  return index < 0 ? undefined : (host) => levelScreen(host, pack, index);
}

/**
 * @param {Host} host
 * @param {Pack} pack
 * @param {number} index
 */
function levelScreen(host, pack, index) {
  const level = pack.levels[index];
  const levels = level.isEncore ? pack.levels : beforeEncore(pack);
  const following = levels.at(index + 1);
  const known = watchPack(host, pack);
  const ending = chapterEnd(host, pack, level, known);
  /** @type {boolean | undefined} */
  let wasWon;
  let isKept = Boolean(pack.game);

  /** The win that completes the pack leads to its ending, wherever the level stands. */
  function nextAddress() {
    const standings = known.value.standings(levels);
    const completes = wasWon === false && standings.every((each, at) => each.stars || at === index);
    return following && !completes ? levelLink(pack, following) : `${pack.address}/${ENDING}`;
  }

  /** A save must outlive its pack, so the level is stored beside it. Any copy of the board will do. */
  async function keepLevel() {
    isKept = true;
    const address = addressOfLevel(level);
    if (!(await readMade(address)).source) await keepMade(address, level.source);
  }

  return playScreen(host, {
    game: gameOf(level),
    level,
    back: pack.list,
    chapter: level.chapterIndex,
    title: () => levelTitle(level),
    subtitle: () =>
      t("play.place", { game: pack.title(), number: index + 1, levels: levels.length }),
    next: {
      label: "play.next",
      get href() {
        return nextAddress();
      },
    },
    openedFrom: pack.game ? undefined : "link",
    afterWin: ending.render,
    seen(position) {
      const { isBegun, status } = position;
      if (known.isRead && status !== "won") wasWon ??= known.value.standings([level])[0].stars > 0;
      ending.seen(position, wasWon === false);
      if (isBegun && !isKept) keepLevel();
    },
  });
}
