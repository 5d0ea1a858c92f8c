// Opens one daily puzzle on the shared play screen, and records its win and its result.

import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { Refusal } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { t } from "../../locales/words.js";
import { puzzleName } from "../../model/daily-wins.js";
import { readScene } from "../../store/caches.js";
import { described } from "../../store/levels.js";
import { keepMade, readMade } from "../../store/made.js";
import { readMany } from "../../store/records.js";
import { icon } from "../../ui/icons.js";
import { clockText, dateText } from "../../ui/time.js";
import { watch } from "../../ui/watch.js";
import { workingScreen } from "../../ui/working.js";
import { DEFAULT_BEHAVIOUR } from "../play/options.js";
import { playScreen } from "../play/screen.js";
import { comparison, loadDay, resultText, shareResult } from "./day.js";
import { Effort } from "./effort.js";
import { dayLink, editionOn, gamesOn } from "./puzzles.js";
import { noteWin, watchWins } from "./wins.js";

/** @import { Game, Host, Level, Screen } from "../../types" */

/** @param {string} date */
const titleOf = (date) => dateText(date, { dateStyle: "medium" });

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} date
 * @param {number} edition
 * @param {Level} level
 */
function puzzleScreen(host, game, date, edition, level) {
  const known = watchWins(host);
  const effort = new Effort(`${KEYS.DAILY_RESULT}${game.id}/${level.name}`, host.signal);
  /**
   * Return the day's puzzle that is in play, or undefined if this one is of an earlier edition.
   * @param {import("./day.js").Day | undefined} day
   */
  const puzzleIn = (day) =>
    day?.puzzles.find((each) => each.game === game.id && each.name === level.name);
  const isEarlier = edition < editionOn(date);
  let wasWon = false;
  /** @type {import("./day.js").Day | undefined} */
  let latest;
  const loaded = watch(host, latest, async () => {
    // Each move changes storage, but only a won board shows anything that depends on it.
    if (latest && !wasWon) return latest;
    latest = (await loadDay(date)).day;
    if (latest) effort.decide(Boolean(puzzleIn(latest)?.isTimed));
    return latest;
  });
  return playScreen(host, {
    game,
    level,
    title() {
      const theme = puzzleIn(loaded.value)?.theme;
      return theme
        ? t(`theme.${theme}`).replace(/^./, (first) => first.toUpperCase())
        : titleOf(date);
    },
    subtitle() {
      const name = t(`${game.id}.name`);
      const chance = known.value.lastChance(Date.now());
      if (chance?.date === date && chance.games.includes(game.id)) {
        return t("daily.place_until", { game: name, time: clockText(chance.deadline) });
      }
      // A phone's title has no room for both a theme and the date, so the date goes here.
      const day = dateText(date, { month: "short", day: "numeric" });
      const key = puzzleIn(loaded.value)?.theme ? "daily.place_dated" : "daily.place";
      return t(isEarlier ? "daily.place_earlier" : key, { game: name, day });
    },
    get back() {
      return dayLink(date);
    },
    get next() {
      const left = loaded.value?.puzzles.find(
        (each) => !each.isWon && each !== puzzleIn(loaded.value),
      );
      return { href: left?.link ?? dayLink(date), label: "play.next" };
    },
    seen(position) {
      effort.seen(position);
      const isWon = position.status === "won";
      // A failed write needs no message, since the play screen already warns of failing storage.
      if (isWon && !wasWon) {
        noteWin(date, game.id, edition).catch(known.refresh).then(loaded.refresh);
      }
      wasWon = isWon;
    },
    extraButton() {
      const day = puzzleIn(loaded.value)?.isWon && loaded.value;
      if (isEarlier) return nothing;
      return html`<button aria-disabled=${!day} @click=${() => day && shareResult(day, known.value)}>
        ${icon("share")}<span>${t("daily.share_result")}</span>
      </button>`;
    },
    behaviour: {
      async hint(controller, signal) {
        const hint = await DEFAULT_BEHAVIOUR.hint(controller, signal);
        if (hint.clues[0].say.key !== "hint.out_of_time") effort.hinted();
        return hint;
      },
      caption(controller) {
        const puzzle = puzzleIn(loaded.value);
        const words = DEFAULT_BEHAVIOUR.caption(controller);
        if (!wasWon || !puzzle?.result.length) return words;
        return html`<div>
          ${words}
          <p class="own-result">${t("daily.first_win", { result: resultText(puzzle) })} <span>${comparison(puzzle, date)}</span></p>
        </div>`;
      },
    },
  });
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} date
 * @param {number} [asked] the edition that the address names, if it names one
 * @returns {Screen}
 */
export function openPuzzle(host, game, date, asked) {
  /** An address without an edition opens the first if that is stored, and otherwise the latest. */
  async function usualEdition() {
    const keys = [KEYS.MADE, KEYS.SAVE].map((prefix) => `${prefix}${game.id}/daily/${date}`);
    return (await readMany(keys).catch(() => {}))?.size ? 1 : editionOn(date);
  }

  async function prepare() {
    if (!gamesOn(date).includes(game)) throw new Refusal({ key: "missing.text" });
    const edition = asked ?? (await usualEdition());
    const name = puzzleName(date, edition);
    const address = `${game.id}/${name}`;
    const [made, cached] = await Promise.all([readMade(address), readScene(address)]);
    const level =
      cached && cached.level.source === made.source
        ? cached.level
        : await described(
            name,
            await engine.call("daily.source", { day: date, game: game.id, edition, made }),
          );
    keepMade(address, level.source);
    return (/** @type {Host} */ next) => puzzleScreen(next, game, date, edition, level);
  }
  return workingScreen(
    host,
    { title: () => titleOf(date), back: dayLink(date), game: game.id },
    prepare,
  );
}
