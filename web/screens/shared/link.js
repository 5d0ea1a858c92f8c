// What a link opens: a level or a position to play, or a finished game to watch.

import { games } from "masume:build";
import { extras } from "masume:extras";
import { engine } from "../../engine/client.js";
import { own, t } from "../../locales/words.js";
import { keepMadeLevel } from "../../store/kept.js";
import { described } from "../made-level.js";
import { playScreen } from "../play/screen.js";
import { workingScreen } from "../working.js";
import { replayScreen } from "./replay.js";

/** @import { Game, Host, Screen } from "../../types" */

/** The address that a replay has just handed over to. Its position goes before any save there. */
let takenOver = "";

/** @param {import("../play/session.js").Session} session */
async function takeOver(session) {
  takenOver = await session.ask("link");
  location.assign(takenOver);
}

/**
 * @param {Host} host
 * @param {string} link
 * @returns {Screen}
 */
export function linkScreen(host, link) {
  const afresh = link === takenOver;
  takenOver = "";
  return workingScreen(host, { title: () => t("link.title"), back: "#/" }, async () => {
    const opened = await engine.run("link.open", { link }, host);
    const { name, source, save } = opened;
    const game = /** @type {Game} */ (games.find(({ id }) => id === opened.game));
    const level = await described(name, source);
    const title = () => own(level.title) || t("link.title");
    const about = (/** @type {string} */ key) => () => t(key, { game: t(`${game.id}.name`) });
    const showing = { game, level, title, back: "#/" };

    if (opened.isReplay) {
      return (next) =>
        replayScreen(next, { ...showing, subtitle: about("link.replay"), save, takeOver });
    }
    const adopted = await extras[game.id]?.adopt?.(source, save, host.signal);
    if (adopted) {
      location.replace(adopted);
      return undefined;
    }
    // If storage is failing, the play screen says so with the first move.
    keepMadeLevel(`${game.id}/${name}`, source).catch(() => {});
    const next = { href: `#/${game.id}`, label: "link.more" };
    const billing = { ...showing, subtitle: about("link.level"), next, opening: save, afresh };
    return (nextHost) => playScreen(nextHost, { ...billing, stay: "visit" });
  });
}
