// Shares a day's result as one line of text: the stars in each game and the streak.

import { t } from "../../locales/words.js";
import { today } from "../../model/dates.js";
import { addressOf } from "../../ui/frame.js";
import { share } from "../../ui/share.js";
import { gamesOn } from "./puzzles.js";

/**
 * @param {string} date
 * @param {import("../../model/daily-wins.js").DailyWins} wins
 */
export function shareResult(date, wins) {
  const scores = gamesOn(date).map((game) => {
    const stars = wins.stars(game, date);
    return `${t(`${game.id}.name`)} ${stars ? "★".repeat(stars).padEnd(3, "☆") : "–"}`;
  });
  const isInStreak = date === today() && wins.countsForStreak(date);
  const streak = isInStreak
    ? [t("daily.result.streak", { count: wins.standing(Date.now()).current })]
    : [];
  const text = [t("daily.result", { date }), ...scores, ...streak].join(" · ");
  return share({ text, url: addressOf(`#/daily/${date}`) });
}
