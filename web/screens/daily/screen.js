// The daily screen, which shows one date's puzzles, the player's streak and the calendar.

import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { t } from "../../locales/words.js";
import { firstOfMonth, minutesToMidnight, today } from "../../model/dates.js";
import { described } from "../../store/levels.js";
import { icon } from "../../ui/icons.js";
import { engineStatus, header, notice, stars } from "../../ui/parts.js";
import { clockText, dateText } from "../../ui/time.js";
import { watch } from "../../ui/watch.js";
import { calendar, mark } from "./calendar.js";
import { comparison, loadDay, resultText, shareResult, weekdayText } from "./day.js";
import { gamesOn, leadOn } from "./puzzles.js";
import { watchWins } from "./wins.js";

/** @import { Host, Scene, Screen } from "../../types" */
/** @import { DailyWins } from "../../model/daily-wins.js" */
/** @import { Day, LoadedDay, Puzzle } from "./day.js" */

/**
 * Return a puzzle's card. Until Python is up, only the puzzle's game and link are known.
 * @param {Pick<Puzzle, "game" | "link"> & Partial<Puzzle>} puzzle
 * @param {Scene | undefined} scene
 * @param {boolean} isLead
 */
function card({ game, link, theme, stars: earned, isWon, isBegun }, scene, isLead) {
  const word = isWon
    ? "daily.won"
    : isBegun
      ? "daily.continue"
      : isLead
        ? "daily.start"
        : "daily.play";
  const state = earned ? stars(earned) : isWon === undefined ? nothing : t(word);
  return html`<li class=${isLead ? "lead" : nothing}>
    <a class="puzzle ${isWon === false ? "open" : ""}" href=${link} style="--accent: ${views[game].accent}">
      <span class="picture">${scene ? thumbnail(game, scene, { crop: true }) : nothing}</span>
      <strong>${mark({ id: game })} ${t(`${game}.name`)}</strong>
      <span class="theme">${theme ? t(`theme.${theme}`) : nothing}</span>
      <span class="state">${state}</span>
    </a>
  </li>`;
}

/**
 * Return the day's results, and the links to any puzzles that an earlier book had for the date.
 * @param {Day} day
 */
function results({ date, puzzles }) {
  const rows = puzzles
    .filter(({ result }) => result.length)
    .map(
      (puzzle) => html`<tr>
        <th scope="row">${t(`${puzzle.game}.name`)}</th>
        <td>${resultText(puzzle)}</td>
        <td>${comparison(puzzle, date)}</td>
      </tr>`,
    );
  const links = puzzles.flatMap(({ game, earlier }) =>
    earlier.map((link) => html`<a class="pill" href=${link}>${t(`${game}.name`)}</a>`),
  );
  return html`${rows.length ? html`<table class="results" aria-label=${t("daily.results")}>${rows}</table>` : nothing}
    ${links.length ? html`<p class="earlier">${t("daily.replaced")} ${links}</p>` : nothing}`;
}

/** @param {NonNullable<ReturnType<DailyWins["lastChance"]>>} chance */
function deadlineMessage({ date, games, deadline }) {
  const begun = gamesOn(date).filter(({ id }) => games.includes(id));
  const names = begun.map(({ id }) => t(`${id}.name`)).join(t("comma"));
  return html`<span>${t("daily.deadline", { games: names, time: clockText(deadline) })}</span>
    <a class="pill primary" href="#/${begun[0].id}/daily/${date}">${t("daily.continue")}</a>`;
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
  /** @type {Map<string, Scene>} the first scene of each level file that has been shown */
  const scenes = new Map();
  const loaded = watch(host, /** @type {LoadedDay} */ ({}), async () => {
    const found = await loadDay(date);
    // A picture that fails is left out, since its card still opens the puzzle.
    drawPictures(found.day?.puzzles ?? []).catch(() => {});
    return found;
  });

  /**
   * Show each picture as it comes, since Python takes a while to import all the games.
   * @param {Puzzle[]} puzzles
   */
  async function drawPictures(puzzles) {
    for (const { name, source } of puzzles) {
      if (scenes.has(source) || host.signal.aborted) continue;
      scenes.set(source, (await described(name, source)).scene);
      host.update();
    }
  }

  const shownDay = () => (loaded.value.day?.date === date ? loaded.value.day : undefined);

  function followClock() {
    now = today();
    if (!fixed && date !== now) {
      [date, month] = [now, firstOfMonth(now)];
      loaded.refresh();
    }
    host.update();
  }

  function cards() {
    const lead = leadOn(date);
    const unloaded = gamesOn(date)
      .map(({ id }) => ({ game: id, link: `#/${id}/daily/${date}`, source: "" }))
      .sort((one, other) => Number(other.game === lead) - Number(one.game === lead));
    const puzzles = shownDay()?.puzzles ?? unloaded;
    return html`<ul class="puzzles" data-count=${puzzles.length}>
      ${puzzles.map((puzzle) => card(puzzle, scenes.get(puzzle.source), puzzle.game === lead))}
    </ul>`;
  }

  function heading() {
    const day = shownDay();
    const theme = day?.puzzles[0].theme;
    if (!theme) {
      const tools = day?.tier && html`<span class="day-tier">${t(`tier.${day.tier}`)}</span>`;
      return { title: t("daily.title"), subtitle: dateText(date, { dateStyle: "full" }), tools };
    }
    return {
      title: t("daily.themed", { day: weekdayText(date), theme: t(`theme.${theme}`) }),
      subtitle: `${t("daily.title")} · ${dateText(date, { dateStyle: "long" })}`,
    };
  }

  /** @param {string} first */
  function turnTo(first) {
    month = first;
    host.update();
  }

  /** @param {DailyWins} wins */
  function streak(wins) {
    const { current, best } = wins.standing(Date.now());
    const day = shownDay();
    return html`<div class="streak ${wins.countsForStreak(now) ? "lit" : ""}">
      ${icon("flame", "flame")}
      <dl>
        <div><dt>${t("daily.streak")}</dt><dd>${current}</dd></div>
        <div><dt>${t("daily.best")}</dt><dd>${best}</dd></div>
      </dl>
      <button
        class="pill ${day?.shared.length ? "primary" : ""}"
        aria-disabled=${!day}
        @click=${() => day && shareResult(day, wins)}
      >${icon("share")} ${t("share")}</button>
      <p>${streakMessage(date, now, wins)}</p>
    </div>`;
  }

  return {
    title: () => t("daily.title"),
    waiting: () => !shownDay() && !loaded.value.failure && !loaded.warning,
    render() {
      const { value: wins, warning } = known;
      const [day, { failure }] = [shownDay(), loaded.value];
      return html`<div class="page daily">
        ${header({ back: "#/", ...heading() })}
        ${notice(failure ?? warning)}
        ${failure ? html`<button class="pill primary" @click=${loaded.refresh}>${t("engine.retry")}</button>` : nothing}
        <div class="spread">
          ${cards()}
          <div class="history">
            ${day ? results(day) : nothing}
            ${streak(wins)} ${calendar({ month, today: now, chosen: date, wins, turnTo })}
          </div>
        </div>
        <div class="floating">${engineStatus()}</div>
      </div>`;
    },
  };
}
