// Asks the browser for persistent storage. Without it, a browser that is short of space may delete
// the player's saves.
import { changeSettings, settings } from "./settings.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Return whether the browser has promised not to clear this site's storage. Return undefined if it
 * cannot be asked, as on a page without HTTPS.
 * @returns {Promise<boolean | undefined>}
 */
export const isPersistent = async () => navigator.storage?.persisted?.().catch(() => undefined);

export async function askToPersist() {
  changeSettings({ askedToPersist: Date.now() });
  return navigator.storage?.persist?.().catch(() => false);
}

/**
 * Ask for persistent storage, at most once a week. Firefox prompts the player, so asking must be
 * rare. Other browsers decide by how much the site is used, so asking again can succeed.
 */
export async function askToPersistNowAndThen() {
  if (!(Math.abs(Date.now() - settings.askedToPersist) < WEEK_MS)) await askToPersist();
}

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/**
 * Return whether the page runs in WebKit (Safari, or any iPhone browser) and is not installed as an
 * app. WebKit then deletes the saves after seven days of use without a visit. No feature test
 * reveals that, so this checks the user agent.
 */
export const isSafariTab = () => /AppleWebKit\/60/.test(navigator.userAgent) && !isInstalled();
