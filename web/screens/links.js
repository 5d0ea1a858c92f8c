// Opens `#/link/...` addresses, which encode a level, a position, a pack, a replay, a learner's
// code, a one-file game, or something specific to one game.

import { engine } from "../engine/client.js";
import { lazyModule } from "../engine/downloads.js";
import { Refusal } from "../engine/errors.js";
import { localised, t } from "../locales/words.js";
import { described } from "../store/levels.js";
import { keepMade, readMade } from "../store/made.js";
import { keepPack } from "../store/packs.js";
import { gameNamed } from "../store/shipped.js";
import { screensOf } from "../ui/loading.js";
import { workingScreen } from "../ui/working.js";
import { receivedList } from "./pack/received.js";
import { playScreen } from "./play/screen.js";
import { replayScreen } from "./replay.js";

/** @import { Game, Host, Level, Screen } from "../types" */

const gameFiles = lazyModule(() => import("./game-file/routes.js"));
const learn = lazyModule(() => import("./learn/routes.js"));

/** The link made by "Take over" in a replay. Its position overrides any save at that address. */
let takenOver = "";

/**
 * @param {import("./play/session.js").Session} session
 * @param {Host} host
 */
async function takeOver(session, host) {
  const link = await session.ask("link.link_to_position", {});
  if (!host.signal.aborted) takenOver = link;
  host.go(link);
}

/**
 * Return the screen options shared by playing and replaying a linked level. `about` is the message
 * key of the subtitle.
 * @param {Game} game
 * @param {Level} level
 * @param {string} about
 */
function screenOptions(game, level, about) {
  const title = () => localised(level.title) || t("link.title");
  return { game, level, title, subtitle: () => t(about, { game: t(`${game.id}.name`) }) };
}

/**
 * @param {Game} game
 * @param {Level} level
 * @param {{back: string, opening?: string, afresh?: boolean}} options
 * @returns {(host: Host) => Screen}
 */
function play(game, level, options) {
  const next = { href: `#/${game.id}`, label: "link.more" };
  const shown = screenOptions(game, level, "link.level");
  return (host) => playScreen(host, { ...shown, ...options, next, openedFrom: "link" });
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
    const kind = await engine.call("link.kind_of_link", { link });
    if (kind === "pack") {
      const arrival = await engine.run("pack.receive_link", { link, now: Date.now() }, host);
      return receivedList(await keepPack(arrival), host.signal);
    }
    if (kind === "game") {
      const source = await engine.call("game.read_link", { link });
      return (await gameFiles()).arrivingGame(source);
    }
    if (kind !== "level") {
      const owner = await (kind === "learn" ? learn() : screensOf(kind));
      const address = await owner?.openLink?.(link);
      if (!address) throw new Refusal({ key: "link.newer" });
      host.redirect(address);
      return undefined;
    }
    const opened = await engine.run("link.open_link", { link }, host);
    const { name, source, save } = opened;
    const game = /** @type {Game} */ (gameNamed(opened.game));
    const level = await described(name, source);

    if (opened.isReplay) {
      keepMade(`${game.id}/${name}`, source, link);
      const replay = {
        ...screenOptions(game, level, "link.replay"),
        back: "#/",
        save,
        link,
        takeOver,
      };
      return (next) => replayScreen(next, replay);
    }
    const adopted = await (await screensOf(game.id))?.adopt?.(source, save, name, host.signal);
    if (adopted) {
      host.redirect(adopted);
      return undefined;
    }
    keepMade(`${game.id}/${name}`, source);
    return play(game, level, { back: "#/", opening: save, afresh });
  });
}

/**
 * Return the screen that reopens a stored level which first came from a link or a pack.
 * @param {Host} host
 * @param {Game} game
 * @param {string} name
 * @returns {Screen}
 */
export function sharedLevelScreen(host, game, name) {
  const back = "#/yours";
  return workingScreen(host, { title: () => t("link.title"), back, game: game.id }, async () => {
    const { source } = await readMade(`${game.id}/${name}`);
    if (!source) throw new Refusal({ key: "missing.text" });
    return play(game, await described(name, source), { back });
  });
}
