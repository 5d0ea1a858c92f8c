// Opens the screens of a one-file game: `#/play/<id>` lists its levels, `#/play/<id>/<number>` plays
// one, and `#/play` takes a file. No code runs unless it is the site's own or Run was pressed on it.
import { KEYS } from "../../generated/frame";
import { t } from "../../locales/words.js";
import { onChange } from "../../store/changes.js";
import { approve, identifyGame, keepGame, mayRun, readGame } from "../../store/games.js";
import { editsEnded } from "../../store/open-record.js";
import { siteGameUrl } from "../../store/shipped.js";
import { whenLoaded } from "../../ui/loading.js";
import { shareGame } from "../../ui/share-game.js";
import { toast } from "../../ui/toast.js";
import { watchName } from "../../ui/watch.js";
import { workingScreen } from "../../ui/working.js";
import { screenInPack } from "../pack/level.js";
import { fileScreen, runScreen, startingScreen } from "./before-play.js";
import { levelOptions } from "./level-options.js";
import { listScreen } from "./list.js";
import { sandboxOf } from "./sandboxes.js";
import { isFollowed, siteGame, whenSaved } from "./site-game.js";
import { titleOf } from "./version.js";

/** @import { Opener, PackLevel } from "../../types" */
/** @import { GameText } from "./version.js" */

/** @param {string} id */
const addressOf = (id) => `#/play/${id}`;

/**
 * Change the address without opening its screen, which the caller does.
 * @param {string} address
 */
const renameAddress = (address) => history.replaceState(history.state, "", address);

/**
 * Return the opener of a game's screen, given the parts of the address after `#/play`.
 * @param {string[]} path
 * @returns {Opener}
 */
export function gameRoute([id, ...rest]) {
  const name = rest.join("/");
  if (!id) return (host) => fileScreen(host, (source) => arrivingGame(source, true));
  if (!siteGameUrl) return storedRoute(id, name);
  return whenLoaded(siteGame(), (own) => (own.id === id ? siteRoute(name) : storedRoute(id, name)));
}

/**
 * Return the opener of a screen of the site's own game.
 * @param {string} name the rest of the address after the game's own
 * @param {PackLevel} [before] the level that was open when the game's file was saved
 * @returns {Opener}
 */
export const siteRoute = (name, before) =>
  whenLoaded(siteGame(), (text) => running(text, name, before));

/** @type {(id: string, name: string) => Opener} */
const storedRoute = (id, name) => (host) =>
  workingScreen(host, { title: () => t("title"), back: "#/yours" }, async () => {
    sandboxOf(host, id);
    await editsEnded();
    const text = await readGame(id);
    if (await mayRun(id, text.source)) return running(text, name);
    return (next) =>
      runScreen(next, text, {
        run: () => approve(id, text.source).then(() => next.show(running(text, name))),
      });
  });

/**
 * Return a function that puts another version of a stored game into play, and shows it.
 * @type {(host: import("../../types").Host, id: string) => (source: string) => Promise<void>}
 */
const switcher = (host, id) => async (source) => {
  await keepGame(id, source);
  showStored(host, id);
};

/**
 * Show the stored version of a game. The address changes too, since a link's holds another version.
 * @type {(host: import("../../types").Host, id: string) => void}
 */
function showStored(host, id) {
  if (host.signal.aborted) return;
  renameAddress(addressOf(id));
  host.show(storedRoute(id, ""));
}

/**
 * Return the opener for a game that has come in a link or a file. A game that is new here is stored
 * at once. If it has the title of a stored game, the player says whether it is a version of that.
 * Such a version is stored only once it has been tried, so that a broken one displaces nothing.
 * @param {string} source
 * @param {boolean} [isFromFile] whether the address must change, for a reload to find the game
 * @returns {Promise<Opener>}
 */
export async function arrivingGame(source, isFromFile = false) {
  const text = await identifyGame(source);
  const { id, separateId, standing } = text;

  /** @param {string} place the id under which the game is stored */
  async function putInPlay(place) {
    if (standing !== "current") await keepGame(place, source);
    if (standing === "earlier") toast("studio_play.went_back");
    if (isFromFile && location.hash === "#/play") renameAddress(addressOf(place));
    return storedRoute(place, "");
  }

  if (standing === "unknown" || standing === "current") return putInPlay(id);
  /** @type {Opener} */
  const keep = (host) =>
    workingScreen(host, { title: () => titleOf(text), back: "#/yours" }, () => putInPlay(id));
  /** @type {Opener} */
  const tryThenKeep = (host) => startingScreen(host, text, keep, switcher(host, id));
  if (await mayRun(id, source)) return tryThenKeep;
  return (host) =>
    runScreen(host, text, {
      run: () => approve(id, source).then(() => host.show(tryThenKeep)),
      async runSeparately() {
        await approve(separateId, source);
        host.show(await putInPlay(separateId));
      },
    });
}

/**
 * Return the level of a new version that takes the place of one in the version before: the one with
 * its title, or else with its board, or else with its number.
 * @type {(levels: PackLevel[], before: PackLevel) => PackLevel}
 */
const successor = (levels, before) =>
  levels.find(({ name }) => name === before.name && name !== before.slug) ??
  levels.find(({ board }) => board === before.board) ??
  levels[Math.min(Number(before.slug), levels.length) - 1];

/**
 * Return the opener of a screen of a game that may run, which first runs it if it is not running.
 * @type {(text: GameText, name: string, before?: PackLevel) => Opener}
 */
const running = (text, name, before) => (host) => {
  const { id, source, isOfSite = false } = text;
  const { engine: own, version } = sandboxOf(host, id);
  const follows = isOfSite && isFollowed;
  /** @type {(at: string, level?: PackLevel) => unknown} */
  const follow = (at, level) =>
    follows && whenSaved(text, host.signal, () => host.show(siteRoute(at, level)));
  if (version?.source !== source || text.refused) {
    follow(name, before);
    return startingScreen(host, text, running(text, name, before), switcher(host, id), follows);
  }

  const { levels } = version;
  const address = addressOf(id);
  const place = before ? successor(levels, before).slug : name;
  if (place !== name) renameAddress(`${address}/${place}`);
  follow(
    place,
    levels.find(({ slug }) => slug === place),
  );
  const givenName = watchName(host, KEYS.GAME + id);
  const pack = {
    levels,
    author: {},
    ending: {},
    address,
    list: isOfSite ? "#/" : address,
    key: KEYS.GAME + id,
    title: () => givenName.value || titleOf(text),
    share: () => shareGame(source),
    /** @param {PackLevel} level */
    ofFile: (level) => levelOptions(host, { text, version, engine: own }, level),
  };
  const inPack = screenInPack(pack, place);
  if (inPack) return inPack(host);

  /** Show the stored version, if it is another. */
  async function reopen() {
    const stored = await readGame(id).catch(() => {});
    if (stored && stored.source !== source) showStored(host, id);
  }
  if (!isOfSite)
    onChange(({ keys }) => keys?.includes(pack.key) === false || reopen(), host.signal);
  return listScreen(host, text, pack, switcher(host, id));
};
