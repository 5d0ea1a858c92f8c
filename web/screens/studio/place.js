// Remembers where the author is in a game, so that a reload or Back returns there. It lasts only as
// long as the browser's tab.
import { TABS } from "./studio.js";

/** @import { Studio } from "./studio.js" */

const KEY = "masume-studio-place-1";

/** @param {Studio} studio */
export function keepPlace({ tab, mode, live: { level, line, cursor } }) {
  const address = location.hash;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ address, tab, mode, level, line, cursor }));
  } catch {
    // Storage is blocked or full, and the Studio works without it.
  }
}

/** @param {Studio} studio */
export function restorePlace(studio) {
  try {
    const { address, tab, mode, level, line, cursor } = JSON.parse(
      sessionStorage.getItem(KEY) ?? "{}",
    );
    if (TABS.includes(tab)) studio.tab = tab;
    if (address !== location.hash) return;
    studio.mode = mode;
    Object.assign(studio.live, { level, line, cursor });
  } catch {
    // Storage is blocked, so the Studio opens on the first level.
  }
}
