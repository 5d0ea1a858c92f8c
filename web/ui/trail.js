// Tracks the trail: the addresses that led to the current screen, so that the header's Back can
// return to the last one. It is kept in `history.state`, to survive reloads and the browser's Back.
import { noteScreenOpened } from "./double-tap.js";

const HOME = "#/";
const LONGEST = 20;

/**
 * The addresses of the screens that led to the current one, oldest first.
 * @type {string[]}
 */
let trail = history.state?.trail ?? [];
/**
 * The trail to adopt at the next address, set when the page itself starts a navigation.
 * @type {string[] | undefined}
 */
let coming;
/** Whether the address has changed, while the screen of the old one is still on show. */
let isLeaving = false;

const here = () => location.hash || HOME;

/**
 * Return the previous screen's address, or undefined if the player arrived from outside the site.
 */
export const cameFrom = () => trail.at(-1);

/**
 * Navigate to an address, and make the current screen the one that its Back button returns to.
 * @param {string} address
 */
export const go = (address) => leave(address, "assign", [...trail, here()]);

/**
 * Navigate to an address that replaces the current screen, so that Back skips the current one.
 * @param {string} address
 */
export const redirect = (address) => leave(address, "replace", trail);

/**
 * Change the address. A screen is left only once, or a double tap on Start would begin two games.
 * @param {string} address
 * @param {"assign" | "replace"} how
 * @param {string[]} nextTrail
 */
function leave(address, how, nextTrail) {
  const from = here();
  if (address === from || isLeaving) return;
  coming = nextTrail;
  location[how](address);
  isLeaving = here() !== from;
}

/** Update the trail of earlier screens for a new address. Call before drawing its screen. */
export function arrive() {
  if (coming) noteScreenOpened();
  const whole = coming ?? history.state?.trail ?? [];
  // On returning to an earlier screen, forget the screens after it, so that Back never loops.
  const earlier = here() === HOME ? 0 : whole.indexOf(here());
  trail = (earlier < 0 ? whole : whole.slice(0, earlier)).slice(-LONGEST);
  coming = undefined;
  isLeaving = false;
  history.replaceState({ ...history.state, trail }, "");
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || opensElsewhere) return;
  if (link.getAttribute("href") === here()) return;
  // A link marked `data-in-place`, such as Back or the next lesson, does not add to the trail.
  coming = link.hasAttribute("data-in-place") ? trail : [...trail, here()];
});
