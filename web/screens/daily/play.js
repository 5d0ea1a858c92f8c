// Opens one daily puzzle on the shared play screen, and records its win.

import { html } from "lit-html";
import { Refusal } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { madeLevel } from "../../store/levels.js";
import { keepMade } from "../../store/made.js";
import { icon } from "../../ui/icons.js";
import { clockText, dateText } from "../../ui/time.js";
import { workingScreen } from "../../ui/working.js";
import { playScreen } from "../play/screen.js";
import { dayLink, gamesOn, loadDay, puzzleLink } from "./puzzles.js";
import { shareResult } from "./result.js";
import { gamesWon, noteWin, watchWins } from "./wins.js";

/** @import { Game, Host, Level, Screen } from "../../types" */

/** @param {string} date */
const titleOf = (date) => dateText(date, { dateStyle: "medium" });

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} date
 * @param {Level} level
 */
function puzzleScreen(host, game, date, level) {
  const known = watchWins(host);
  let wasWon = false;
  return playScreen(host, {
    game,
    level,
    title: () => titleOf(date),
    subtitle() {
      const name = t(`${game.id}.name`);
      const chance = known.value.lastChance(Date.now());
      return chance?.date === date && chance.games.includes(game.id)
        ? t("daily.place_until", { game: name, time: clockText(chance.deadline) })
        : t("daily.place", { game: name });
    },
    get back() {
      return dayLink(date);
    },
    get next() {
      const won = [game, ...gamesWon(known.value, date)];
      const waiting = gamesOn(date).find((each) => !won.includes(each));
      return { href: waiting ? puzzleLink(waiting, date) : dayLink(date), label: "play.next" };
    },
    seen({ status }) {
      // A failed write needs no message, since the play screen already warns of failing storage.
      if (status === "won" && !wasWon) noteWin(date, game.id, Date.now()).catch(known.refresh);
      wasWon = status === "won";
    },
    extraButton: () => html`<button @click=${() => shareResult(date, known.value)}>
      ${icon("share")}<span>${t("daily.share_result")}</span>
    </button>`,
  });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} date
 * @returns {Screen}
 */
export function openPuzzle(host, game, date) {
  async function prepare() {
    if (!gamesOn(date).includes(game)) throw new Refusal({ key: "missing.text" });
    const address = `${game.id}/daily/${date}`;
    const source = async () => (await loadDay(date)).levels[game.id].source;
    const level = await madeLevel(game.id, `daily/${date}`, source);
    keepMade(address, level.source);
    return (/** @type {Host} */ next) => puzzleScreen(next, game, date, level);
  }
  return workingScreen(
    host,
    { title: () => titleOf(date), back: dayLink(date), game: game.id },
    prepare,
  );
}
