// Stops the second tap of a double tap from acting on the screen that the first tap opened.
// A tap that comes later, or lands elsewhere, is left alone. So is a double tap on one screen,
// though that screen may ask whether a tap is the second of one.

const WITHIN_MS = 300;
const WITHIN_PIXELS = 20;
// After this long, a tap in a run of quick taps counts as a first tap again. Otherwise every tap
// would be the second of a double tap, and a player who kept tapping could never confirm a loss.
const LONGEST_RUN_MS = 750;
const EARLY = { capture: true };

/**
 * The event with which the last tap ended, whether that tap has opened a screen, and when its run of
 * quick taps began.
 * @type {{end: PointerEvent, hasOpened: boolean, runBegan: number} | undefined}
 */
let last;
/**
 * The first tap, if the tap under way is the second of a double tap.
 * @type {typeof last}
 */
let first;

/** Record that the player's last tap has opened a screen. */
export function noteScreenOpened() {
  if (last) last.hasOpened = true;
}

/** Return whether the tap under way is the second of a double tap whose first opened a screen. */
export const isStrayTap = () => Boolean(first?.hasOpened);

/** Return whether the tap under way is the second of any double tap. */
export const isSecondTap = () => first !== undefined;

/** @param {PointerEvent} event */
function began({ timeStamp, clientX, clientY }) {
  const end = last?.end;
  const isSoon = end && timeStamp - end.timeStamp < WITHIN_MS;
  const isRepeat =
    isSoon && Math.hypot(clientX - end.clientX, clientY - end.clientY) < WITHIN_PIXELS;
  const isRunOver = last && !last.hasOpened && timeStamp - last.runBegan >= LONGEST_RUN_MS;
  first = isRepeat && !isRunOver ? last : undefined;
}

/** @param {PointerEvent} end */
function ended(end) {
  last = { end, hasOpened: false, runBegan: first?.runBegan ?? end.timeStamp };
}

function forgetFirst() {
  first = undefined;
}

/** @param {MouseEvent} event */
function dropIfStray(event) {
  // A click by the keyboard or a screen reader has a `detail` of 0, and is no part of any tap.
  if (event.type === "click" && !event.detail) forgetFirst();
  if (!isStrayTap()) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", began, EARLY);
addEventListener("keydown", forgetFirst, EARLY);
addEventListener("pointerup", ended, EARLY);
addEventListener("pointerdown", dropIfStray, EARLY);
addEventListener("mousedown", dropIfStray, EARLY);
addEventListener("click", dropIfStray, EARLY);
