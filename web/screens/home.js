import { games } from "masume:build";
import { views } from "masume:views";
import { html } from "lit-html";
import { harbour } from "../board/harbour-picture.js";
import { MOON } from "../board/scenery/weather.js";
import { thumbnail } from "../board/thumbnail.js";
import { t } from "../locales/words.js";
import { today } from "../model/dates.js";
import { read } from "../store/records.js";
import { settings } from "../store/settings.js";
import { gameNamed } from "../store/shipped.js";
import { backupOffer } from "../ui/backup/offer.js";
import { icon } from "../ui/icons.js";
import { makingPath } from "../ui/making-path.js";
import { engineStatus, notice } from "../ui/parts.js";
import { watch, watchProgress } from "../ui/watch.js";
import { editionOn, gamesOn, leadOn } from "./daily/puzzles.js";
import { gamesWon, watchWins } from "./daily/wins.js";

/** @import { Game, Host, Screen } from "../types" */
/** @import { Progress } from "../model/progress.js" */

/**
 * Return the game whose campaign is furthest on and not yet finished, or else the first game.
 * @param {Progress} progress
 */
function furthestCampaign(progress) {
  /** @param {Game} game */
  function reach(game) {
    const { won, levels } = progress.totals(game.levels);
    return won < levels ? won : -1;
  }
  return games.reduce((best, game) => (reach(game) > reach(best) ? game : best));
}

/**
 * Return the link and label of the home screen's main button. It leads to the level played last or,
 * if that is won, to the next level that is not. After a won daily puzzle it leads to the
 * campaign in which the player is furthest, since they may not be playing that puzzle's campaign.
 * @param {Progress} progress
 */
function resumeLink(progress) {
  const [id, name, tier] = String(settings.last).split("/");
  const last = gameNamed(id);
  const isShipped = last?.levels.some((level) => level.name === name);
  if (last && !isShipped && progress.unfinished(settings.last) === settings.last) {
    const level = last.tiers.includes(tier) ? t(`tier.${tier}`) : "";
    const text = t("home.continue", { game: t(`${id}.name`), level });
    return { href: `#/${settings.last}`, text };
  }
  const game = name === "daily" ? furthestCampaign(progress) : (last ?? games[0]);
  const label = { game: t(`${game.id}.name`) };
  const standings = progress.standings(game.levels);
  const from = standings.findIndex(({ level }) => level.name === name);
  const next = [...standings.slice(Math.max(0, from)), ...standings].find(({ stars }) => !stars);
  if (!next) return { href: `#/${game.id}`, text: t("home.all_won", label) };
  const isBegun = game.levels.some((level) => progress.saves.has(`${game.id}/${level.name}`));
  const key = isBegun ? "home.continue" : "home.begin";
  const level = standings.indexOf(next) + 1;
  return {
    href: `#/${game.id}/${encodeURIComponent(next.level.name)}`,
    text: t(key, { ...label, level }),
  };
}

/**
 * @param {Game} game
 * @param {Progress} progress
 */
function card(game, progress) {
  const totals = progress.totals(game.levels);
  return html`<a class="card" href="#/${game.id}" style="--accent: ${views[game.id].accent}">
    ${thumbnail(game.id, game.cover, { crop: true })}
    <h2>${t(`${game.id}.name`)}</h2>
    <span class="count">${t("home.totals", totals)}</span>
    <p>${t(`${game.id}.tagline`)}</p>
  </a>`;
}

/** @param {import("../model/daily-wins.js").DailyWins} wins */
function dailyLink(wins) {
  const won = gamesWon(wins, today(), editionOn(today())).length;
  const count = wins.standing(Date.now()).current;
  const lead = { game: t(`${leadOn(today())}.name`) };
  return html`<a class="pill today" href="#/daily">
    ${icon("calendar")} <strong>${t("daily.title")}</strong>
    <span>${won ? t("home.daily", { won, count: gamesOn(today()).length }) : t("home.daily_lead", lead)}</span>
    <span class="run">${icon("flame", count ? "earned" : "")} ${t("daily.result.streak", { count })}</span>
  </a>`;
}

/**
 * @param {Host} host
 * @returns {Screen}
 */
export function homeScreen(host) {
  const known = watchProgress(host);
  const wins = watchWins(host);
  const offer = backupOffer(host);
  const lastPack = watch(host, settings.lastPack, async () => {
    const pack = settings.lastPack;
    return pack && (await read(pack.key).catch(() => {})) ? pack : null;
  });
  return {
    title: () => "",
    render() {
      const pack = lastPack.value;
      const resume = pack
        ? { href: pack.href, text: t("home.continue_pack", { title: pack.title }) }
        : resumeLink(known.value);
      const totals = known.value.totals(games.flatMap(({ levels }) => levels));
      return html`<div class="page home">
        <header>
          ${harbour({ weather: MOON, windows: totals.levels, lit: totals.won })}
          <h1 tabindex="-1">${t("title")} <span lang="ja">${t("title.kana")}</span></h1>
          <p>${totals.won ? t("home.windows", totals) : t("home.tagline")}</p>
        </header>
        <a class="resume primary" href=${resume.href}>${resume.text} ${icon("arrow")}</a>
        ${dailyLink(wins.value)} ${notice(known.value.warning)} ${offer(known)}
        <nav class="games" aria-label=${t("home.games")}>
          ${games.map((game) => card(game, known.value))}
        </nav>
        <footer>
          ${makingPath()}
          <a class="pill" href="#/yours">${icon("folder")} ${t("yours.title")}</a>
          <a class="pill" href="#/settings">${icon("settings")} ${t("settings.title")}</a>
          ${engineStatus()}
        </footer>
      </div>`;
    },
  };
}
