// Reopens each address where it was left, for as long as the tab lives.
import { scroller } from "./frame.js";

const KEY = "masume.scroll";

/** @type {Map<string, number>} */
const leftAt = new Map(stored());
let address = "";
/**
 * What is still to be restored. A list is only as long as it was once storage has been read.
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

/** Call before the screen on show is replaced. */
export function leaveScreen() {
  const next = location.hash || "#/";
  // A screen that has been loading gives way to the one that was asked for.
  if (next === address && wanted.top !== undefined) return;
  const top = wanted.top ?? scroller.scrollTop;
  if (address && top) leftAt.set(address, top);
  else if (address) leftAt.delete(address);
  const reopened = leftAt.get(next) ?? 0;
  wanted = { top: reopened, from: reopened ? address : undefined };
  address = next;
}

/** The screen that is opening will be scrolled to where it was left. */
export const isReopening = () => Boolean(wanted.top);

/** Call after each redraw. */
export function restoreScroll() {
  if (wanted.top !== undefined) {
    scroller.scrollTo(0, wanted.top);
    if (Math.abs(scroller.scrollTop - wanted.top) < 1) wanted.top = undefined;
  }
  // From the heading, Tab would scroll back to the top. So it goes on from the link last followed.
  const link = wanted.from && document.querySelector(`main a[href="${CSS.escape(wanted.from)}"]`);
  if (link instanceof HTMLElement) {
    link.focus({ preventScroll: true });
    wanted.from = undefined;
  }
}

// The browser would scroll the old screen, before the new one is drawn.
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
    // Without storage, a reload opens at the top.
  }
});
