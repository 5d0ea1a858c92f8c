// What a link opens: a level or a position to play, or a finished game to watch.
import { games } from "masume:build";
import { extras } from "masume:extras";
import { engine } from "../../engine/client.js";
import { own, t } from "../../locales/words.js";
import { keepMadeLevel } from "../../store/saves.js";
import { playScreen } from "../play/screen.js";
import { workingScreen } from "../working.js";
import { replayScreen } from "./replay.js";

/** @import { Game, Host, Level, Screen } from "../../types" */

/**
 * @param {Host} host
 * @param {string} link
 * @returns {Screen}
 */
export function linkScreen(host, link) {
  return workingScreen(host, { title: () => t("link.title"), back: "#/" }, async () => {
    const { name, source, save, finished, ...opened } = await engine.run(
      "link.open",
      { link },
      host,
    );
    const game = /** @type {Game} */ (games.find(({ id }) => id === opened.game));
    /** @type {Level} */
    const level = { name, source, ...(await engine.call("describe", { level: source })) };
    const title = () => own(level.title) || t("link.title");
    const about = (/** @type {string} */ key) => () => t(key, { game: t(`${game.id}.name`) });
    const showing = { game, level, title, back: "#/" };

    if (finished && !link.endsWith("/play")) {
      /** @param {import("../play/session.js").Session} session */
      const takeOver = async (session) => location.assign(`${await session.ask("link")}/play`);
      return (next) =>
        replayScreen(next, { ...showing, subtitle: about("link.replay"), save, takeOver });
    }
    const opening = save ?? undefined;
    const adopted = await extras[game.id]?.adopt?.(source, opening, host.signal);
    if (adopted) {
      location.replace(adopted);
      return undefined;
    }
    // If storage is failing, the play screen says so with the first move.
    keepMadeLevel(`${game.id}/${name}`, source).catch(() => {});
    const next = { href: `#/${game.id}`, label: "link.more" };
    const billing = { ...showing, subtitle: about("link.level"), next, opening };
    return (nextHost) => playScreen(nextHost, { ...billing, stay: "visit" });
  });
}
