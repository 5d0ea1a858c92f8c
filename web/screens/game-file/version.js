// Runs one version of a game in its sandbox, and makes its levels known to the shared screens. The
// sandbox supplies only what is shown. Every id, address and storage key is made here.
import { views } from "masume:views";
import { view as sharedView } from "../../board/shared-view/view.js";
import { KEYS } from "../../generated/frame";
import { addSentences, t } from "../../locales/words.js";
import { tellEveryTab } from "../../store/changes.js";
import { keepCover } from "../../store/games.js";
import { editsEnded } from "../../store/open-record.js";
import { send } from "../../store/outbox.js";
import { readAll } from "../../store/records.js";
import { addGame } from "../../store/shipped.js";

/** @import { OpenedGame } from "../../generated/frame" */
/** @import { Game, PackLevel } from "../../types" */

/**
 * A game's code, with what the page's own engine has read from it.
 * @typedef {object} GameText
 * @property {string} id
 * @property {string} source
 * @property {string} title
 * @property {string} rules
 * @property {string[]} [others] the texts of its other stored versions, ending with the one
 *   that was in play last
 * @property {import("../../generated/frame").ArrivingGame["standing"]} [standing] what a text from
 *   a link or a file is to the stored game
 * @property {boolean} [isOfSite] whether it is this site's own game, which needs no Run
 * @property {import("../../types").Message} [refused] why `masume serve` could not read the file
 */
/**
 * @typedef {object} Version
 * @property {string} source
 * @property {PackLevel[]} levels
 * @property {boolean} hasArrows
 * @property {Set<PackLevel>} searched the levels whose search for a par has ended
 */

const WAIT = {
  tap: "wait",
  key: " ",
  icon: "M7 4h10M7 20h10M8 4c0 5 8 6.5 8 16M16 4c0 5-8 6.5-8 16",
};

/** @param {GameText} text */
export const titleOf = ({ title }) => title || t("game_file.untitled");

/**
 * Run a game's code, bring its saves up to date with it, and set `sandbox.version`.
 * @param {import("./sandboxes.js").GameSandbox} sandbox
 * @param {GameText} text
 * @param {AbortSignal} signal
 */
export async function openVersion(sandbox, text, signal) {
  const { id, source } = text;
  const prefix = `${KEYS.SAVE}${KEYS.FILE_GAME}${id}/`;
  await editsEnded();
  const stored = [...(await readAll(prefix).catch(() => []))];
  const saves = Object.fromEntries(
    stored.flatMap(([name, save]) => (typeof save === "string" ? [[name, save]] : [])),
  );
  signal.throwIfAborted();
  sandbox.version = undefined;
  sandbox.engine.load(source);
  const opened = await sandbox.engine.run("game_file.open_game", { saves }, { signal });
  const names = opened.levels.map(({ name }) => name);
  const writes = Object.entries(opened.saves)
    .filter(([name]) => names.includes(name))
    .map(([name, entry]) => ({ key: prefix + name, entry, over: saves[name] }));
  await Promise.allSettled(writes.map(send));
  if (writes.length) tellEveryTab({ keys: writes.map(({ key }) => key) });
  signal.throwIfAborted();
  keepCover(id, opened.levels[0].scene);
  sandbox.version = register(text, opened);
}

/**
 * Give the game a view, sentences and an entry among the page's games.
 * @type {(text: GameText, opened: OpenedGame) => Version}
 */
function register(text, { levels: described, rules, hasArrows, hasWait }) {
  const id = KEYS.FILE_GAME + text.id;
  const [{ scene }] = described;
  /** @type {PackLevel[]} */
  const levels = described.map((level, index) => ({
    ...level,
    title: level.title.en ? level.title : { en: t("studio_page.level", { number: index + 1 }) },
    mode: "puzzle",
    game: id,
    slug: String(index + 1),
    chapter: index ? null : {},
    chapterIndex: 0,
    isEncore: false,
  }));
  /** @type {Game} */
  const game = {
    id,
    sentences: {
      [`${id}.name`]: plain(titleOf(text)),
      [`${id}.goal`]: text.rules ? plain(text.rules) : { key: "game.goal" },
      [`${id}.stat.moves`]: { key: "game.stat.moves" },
      [`${id}.button.wait`]: { key: "studio_play.button.wait" },
      [`${id}.keys`]: { key: "studio_play.keys_wait" },
    },
    tiers: [],
    editable: false,
    looksAhead: false,
    dailyFrom: null,
    cover: scene,
    rules: rules.map((say) => ({ say, scene })),
    levels,
  };
  views[id] = { ...sharedView, buttons: hasWait ? [WAIT] : undefined };
  addSentences(game.sentences);
  addGame(game, { title: {}, author: {}, ending: {}, levels });
  return { source: text.source, levels, hasArrows, searched: new Set() };
}

/** @param {string} words */
const plain = (words) => ({ key: "plain", text: { en: words } });
