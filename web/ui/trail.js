// The addresses that led to the screen on show, so that a header's Back returns to the last of them.
// The trail is kept in the history entry's state, where it survives a reload and the browser's Back.

const HOME = "#/";
const LONGEST = 20;

/** @type {string[]} oldest first */
let trail = history.state?.trail ?? [];
/** @type {string[] | undefined} the trail for the address that the page itself is going to */
let coming;

const here = () => location.hash || HOME;

/** Return the address that the player came from, or undefined if they came from outside. */
export const cameFrom = () => trail.at(-1);

/** @param {string} address of a screen whose Back will return to this one */
export function go(address) {
  if (address === here()) return;
  coming = [...trail, here()];
  location.assign(address);
}

/** @param {string} address of a screen that takes this one's place, as the next level does */
export function redirect(address) {
  if (address === here()) return;
  coming = trail;
  location.replace(address);
}

/** Work out the trail of a new address. Call it before that address's screen is drawn. */
export function arrive() {
  const whole = coming ?? history.state?.trail ?? [];
  // Coming again to an earlier screen forgets the detour, so that Back never goes round in circles.
  const earlier = here() === HOME ? 0 : whole.indexOf(here());
  trail = (earlier < 0 ? whole : whole.slice(0, earlier)).slice(-LONGEST);
  coming = undefined;
  history.replaceState({ ...history.state, trail }, "");
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || opensElsewhere) return;
  if (link.getAttribute("href") === here()) return;
  // `data-in-place` marks a link that is no step further in: Back itself, or the next lesson.
  coming = link.hasAttribute("data-in-place") ? trail : [...trail, here()];
});
