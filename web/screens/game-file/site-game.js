// The one-file game that `masume export --game` or `masume serve FILE` gave this site.
import { download, lazy } from "../../engine/downloads.js";
import { sleep } from "../../sleep.js";
import { keepGame } from "../../store/games.js";
import { hasOnlyOneGame, siteGameUrl } from "../../store/shipped.js";

/** @import { GameText } from "./version.js" */

const POLL_MS = 200;

/** Whether the game is a file that its author is editing, and that the page must keep reading. */
export const isFollowed = Boolean(siteGameUrl) && !hasOnlyOneGame;

/** @type {{json: string, text: GameText} | undefined} */
let latest;

/**
 * Parse and remember the game that the server has sent. It is stored too, so that Yours lists it.
 * @param {string} json
 */
function receive(json) {
  if (latest?.json !== json) {
    latest = { json, text: { ...JSON.parse(json), isOfSite: true } };
    if (!latest.text.refused) keepGame(latest.text.id, latest.text.source).catch(() => {});
  }
  return latest.text;
}

const firstRead = lazy(() =>
  download(String(siteGameUrl), (response) => response.text().then(receive), "page.cut_off"),
);

/** Return the site's game as it was last read, or a promise of it until it has been downloaded. */
export const siteGame = () => latest?.text ?? firstRead();

/**
 * Call `changed` once the file differs from `shown`, unless `signal` aborts first. A failed request
 * is ignored, since an editor may remove a file for a moment as it saves it.
 * @type {(shown: GameText, signal: AbortSignal, changed: () => void) => Promise<void>}
 */
export async function whenSaved(shown, signal, changed) {
  while (!signal.aborted) {
    await sleep(POLL_MS);
    await fetch(String(siteGameUrl), { cache: "no-store", signal })
      .then(async (response) => response.ok && receive(await response.text()))
      .catch(() => {});
    if (latest?.text !== shown && !signal.aborted) return changed();
  }
}
