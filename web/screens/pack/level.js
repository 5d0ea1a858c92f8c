// The screens below a pack's list: each level, and the ending.
import { t } from "../../locales/words.js";
import { addressOfLevel } from "../../model/progress.js";
import { readProgressOf } from "../../store/levels.js";
import { keepMade, readMade } from "../../store/made.js";
import { changeSettings, settings } from "../../store/settings.js";
import { levelTitle } from "../../ui/parts.js";
import { playScreen } from "../play/screen.js";
import { chapterEnd } from "./chapter-end.js";
import { endingScreen } from "./ending.js";
import { ENDING, gameOf, levelLink, watchPack } from "./pack.js";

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
  const known = watchPack(host, pack);
  let isFirstWin = false;
  readProgressOf([level]).then((before) => {
    isFirstWin = !before.totals([level]).won;
  });
  const nextLevel = () => known.value.nextAfter(pack.levels, level, isFirstWin);
  const ending = chapterEnd(host, pack, level, known, nextLevel);
  let isKept = Boolean(pack.game);

  /**
   * Have Continue on the home screen lead back into a received pack, while it has a level to win.
   * @param {boolean} isWon
   */
  function rememberPlace(isWon) {
    if (!pack.key) return;
    const place = isWon ? known.value.leftAfter(pack.levels, level).at(0) : level;
    const lastPack = place && { key: pack.key, title: pack.title(), href: levelLink(pack, place) };
    if (lastPack?.href !== settings.lastPack?.href) changeSettings({ lastPack: lastPack ?? null });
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
      t("play.place", { game: pack.title(), number: index + 1, levels: pack.levels.length }),
    next: {
      label: "play.next",
      get href() {
        const next = nextLevel();
        return next ? levelLink(pack, next) : `${pack.address}/${ENDING}`;
      },
      showFirst: ending.showIfDue,
    },
    openedFrom: pack.game ? undefined : "link",
    afterWin: ending.render,
    seen(position) {
      const { isBegun, status } = position;
      ending.seen(position, isFirstWin);
      rememberPlace(status === "won");
      if (isBegun && !isKept) keepLevel();
    },
  });
}
