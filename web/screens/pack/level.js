// Opens the screens inside a pack: each of its levels, and its ending.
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
 * Return the opener of a pack's level or ending, or undefined if there is none by this name. `name`
 * is the rest of the address after the pack's own, in lower case.
 * @param {Pack} pack
 * @param {string} name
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
  let isKept = Boolean(pack.game || pack.ofFile);
  const own = pack.ofFile?.(level);

  /**
   * If this pack came from a link or a file, point the home screen's Continue button at its next
   * level to win. Clear that once every level is won.
   * @param {boolean} isWon
   */
  function rememberPlace(isWon) {
    // A level that opens only after its screen was left must not displace what was played since.
    if (!pack.key || host.signal.aborted) return;
    const place = isWon ? known.value.leftAfter(pack.levels, level).at(0) : level;
    const lastPack = place && { key: pack.key, title: pack.title(), href: levelLink(pack, place) };
    if (lastPack?.href !== settings.lastPack?.href) changeSettings({ lastPack: lastPack ?? null });
  }

  /**
   * Store the level's file, unless one is stored for this board already, so that its save can still
   * be opened after the pack is deleted.
   */
  async function keepLevel() {
    isKept = true;
    const address = addressOfLevel(level);
    if (!(await readMade(address)).source) await keepMade(address, level.source);
  }

  return playScreen(host, {
    ...own,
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
    seen(position, controller) {
      own?.seen?.(position, controller);
      const { isBegun, status } = position;
      ending.seen(position, isFirstWin);
      rememberPlace(status === "won");
      if (isBegun && !isKept) keepLevel();
    },
  });
}
