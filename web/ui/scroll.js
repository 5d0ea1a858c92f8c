// Remembers each screen's scroll position for the life of the tab, and restores it on a return.
import { scroller } from "./frame.js";

const KEY = "masume.scroll";

/** @type {Map<string, number>} */
const leftAt = new Map(stored());
let address = "";
/**
 * The scroll position still to be restored (`top`), and the address of the link to focus (`from`).
 * Restoring can take several redraws, since a list has its full height only once storage is read.
 * @type {{top?: number, from?: string}}
 */
let wanted = {};

/** @returns {[string, number][]} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** Save this screen's scroll position, and look up the next one's. Call before switching. */
export function leaveScreen() {
  const next = location.hash || "#/";
  // A loading screen is being replaced by the real one at the same address, so keep the target.
  if (next === address && wanted.top !== undefined) return;
  const top = wanted.top ?? scroller.scrollTop;
  if (address && top) leftAt.set(address, top);
  else if (address) leftAt.delete(address);
  const reopened = leftAt.get(next) ?? 0;
  wanted = { top: reopened, from: reopened ? address : undefined };
  address = next;
}

/** Return whether the screen that is opening has a saved scroll position still to be restored. */
export const isReopening = () => Boolean(wanted.top);

/** Try to restore the screen's saved scroll position and focused link. Call after each redraw. */
export function restoreScroll() {
  if (wanted.top !== undefined) {
    scroller.scrollTo(0, wanted.top);
    if (Math.abs(scroller.scrollTop - wanted.top) < 1) wanted.top = undefined;
  }
  // Focus the link that the player left by. From the heading, Tab would scroll back to the top.
  const link = wanted.from && document.querySelector(`main a[href="${CSS.escape(wanted.from)}"]`);
  if (link instanceof HTMLElement) {
    link.focus({ preventScroll: true });
    wanted.from = undefined;
  }
}

// The browser's own restoration would scroll the old screen, before the new one is drawn.
history.scrollRestoration = "manual";

for (const type of ["wheel", "pointerdown", "keydown"]) {
  const giveWay = () => {
    wanted = {};
  };
  addEventListener(type, giveWay, { capture: true, passive: true });
}

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify([...leftAt, [address, wanted.top ?? scroller.scrollTop]]),
    );
  } catch {
    // If sessionStorage is blocked, the only loss is that a reload opens at the top of the page.
  }
});
