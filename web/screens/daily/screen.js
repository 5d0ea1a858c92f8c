// The daily screen, which shows one date's puzzles, the player's streak and the calendar.

import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { explain } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { firstOfMonth, minutesToMidnight, today } from "../../model/dates.js";
import { icon } from "../../ui/icons.js";
import { engineStatus, header, notice, stars } from "../../ui/parts.js";
import { clockText, dateText } from "../../ui/time.js";
import { calendar, mark } from "./calendar.js";
import { gamesOn, loadDay, puzzleLink } from "./puzzles.js";
import { shareResult } from "./result.js";
import { gamesWon, watchWins } from "./wins.js";

/** @import { Game, Host, Level, Message, Screen } from "../../types" */
/** @import { DailyWins } from "../../model/daily-wins.js" */

/**
 * @param {Game} game
 * @param {string} date
 * @param {Level | undefined} level
 * @param {DailyWins} wins
 */
function card(game, date, level, wins) {
  const won = wins.isWon(game, date);
  const earned = wins.stars(game, date);
  const word = won ? "daily.won" : wins.isBegun(game, date) ? "daily.continue" : "daily.play";
  return html`<li>
    <a class="puzzle ${won ? "won" : ""}" href=${puzzleLink(game, date)} style="--accent: ${views[game.id].accent}">
      <span class="picture">${level ? thumbnail(game.id, level.scene) : nothing}</span>
      <strong>${mark(game)} ${t(`${game.id}.name`)}</strong>
      <span class="state">${earned ? stars(earned) : t(word)}</span>
    </a>
  </li>`;
}

/** @param {NonNullable<ReturnType<DailyWins["lastChance"]>>} chance */
function deadlineMessage({ date, games, deadline }) {
  const begun = gamesOn(date).filter(({ id }) => games.includes(id));
  const names = begun.map(({ id }) => t(`${id}.name`)).join(t("comma"));
  return html`<span>${t("daily.deadline", { games: names, time: clockText(deadline) })}</span>
    <a class="pill primary" href=${puzzleLink(begun[0], date)}>${t("daily.continue")}</a>`;
}

/**
 * Return the line under the streak counter, which says how the puzzles of `date` affect the streak.
 * @param {string} date
 * @param {string} now today's date
 * @param {DailyWins} wins
 */
function streakMessage(date, now, wins) {
  const chance = wins.lastChance(Date.now());
  if (chance && [now, chance.date].includes(date)) return deadlineMessage(chance);
  const isCounted = wins.countsForStreak(date);
  if (date !== now) {
    const missed = wins.isSkipped(date, Date.now()) ? "daily.skipped" : "daily.past";
    const key = isCounted ? "daily.kept" : date > now ? "daily.early" : missed;
    return html`<span>${t(key)}</span> <a class="pill" href="#/daily" data-in-place>${t("daily.today")}</a>`;
  }
  if (!isCounted) {
    const { current, lastDate } = wins.standing(Date.now());
    return t(lastDate > now ? "daily.ahead" : current ? "daily.keep_streak" : "daily.start_streak");
  }
  const left = minutesToMidnight();
  return t("daily.countdown", { hours: Math.floor(left / 60), minutes: left % 60 });
}

/**
 * @param {Host} host
 * @param {string} [fixed] the date to show; without one, the screen follows today
 * @returns {Screen}
 */
export function dailyScreen(host, fixed) {
  const known = watchWins(host, followClock);
  let now = today();
  let date = fixed ?? now;
  let month = firstOfMonth(date);
  /** @type {import("./puzzles.js").Day | undefined} */
  let day;
  /** @type {Message | undefined} */
  let failure;

  async function load() {
    day = failure = undefined;
    host.update();
    try {
      const loaded = await loadDay(date);
      if (loaded.date === date) day = loaded;
    } catch (error) {
      failure = explain(error);
    }
    host.update();
  }

  function followClock() {
    now = today();
    if (fixed || date === now) return host.update();
    [date, month] = [now, firstOfMonth(now)];
    load();
  }
  load();

  /** @param {string} first */
  function turnTo(first) {
    month = first;
    host.update();
  }

  /** @param {DailyWins} wins */
  function streak(wins) {
    const { current, best } = wins.standing(Date.now());
    return html`<div class="streak ${wins.countsForStreak(now) ? "lit" : ""}">
      ${icon("flame", "flame")}
      <dl>
        <div><dt>${t("daily.streak")}</dt><dd>${current}</dd></div>
        <div><dt>${t("daily.best")}</dt><dd>${best}</dd></div>
      </dl>
      <button
        class="pill ${gamesWon(wins, date).length ? "primary" : ""}"
        @click=${() => shareResult(date, wins)}
      >${icon("share")} ${t("share")}</button>
      <p>${streakMessage(date, now, wins)}</p>
    </div>`;
  }

  return {
    title: () => t("daily.title"),
    waiting: () => !day && !failure,
    render() {
      const { value: wins, warning } = known;
      const subtitle = dateText(date, { dateStyle: "full" });
      const tools = day && html`<span class="day-tier">${t(`tier.${day.tier}`)}</span>`;
      return html`<div class="page daily">
        ${header({ back: "#/", title: t("daily.title"), subtitle, tools })}
        ${notice(failure ?? warning)}
        ${failure ? html`<button class="pill primary" @click=${load}>${t("engine.retry")}</button>` : nothing}
        <div class="spread">
          <ul class="puzzles">${gamesOn(date).map((game) => card(game, date, day?.levels[game.id], wins))}</ul>
          ${streak(wins)} ${calendar({ month, today: now, chosen: date, wins, turnTo })}
        </div>
        <div class="floating">${engineStatus()}</div>
      </div>`;
    },
  };
}
