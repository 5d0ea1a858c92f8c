// A browser that runs short of room may clear a site's storage, unless it has agreed to keep it.
import { changeSettings, settings } from "./settings.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** @returns {Promise<boolean | undefined>} nothing where it cannot be asked, as without HTTPS */
export const isPersistent = async () => navigator.storage?.persisted?.().catch(() => undefined);

export async function askToPersist() {
  changeSettings({ askedToPersist: Date.now() });
  return navigator.storage?.persist?.().catch(() => false);
}

/** Firefox prompts, so this is rare. Other browsers decide by use, and may change their minds. */
export async function askToPersistNowAndThen() {
  if (!(Math.abs(Date.now() - settings.askedToPersist) < WEEK_MS)) await askToPersist();
}

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/**
 * WebKit deletes a site's storage after seven days of use without a visit, unless it is installed.
 * No feature shows that, so this goes by the name. Every browser on an iPhone is WebKit.
 */
export const isSafariTab = () => /AppleWebKit\/60/.test(navigator.userAgent) && !isInstalled();
