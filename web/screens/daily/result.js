// The line that a player passes on: stars and the streak, and nothing of any board.
import { t } from "../../locales/words.js";
import { addressOf, share } from "../share.js";
import { today } from "./dates.js";
import { DAILY_GAMES } from "./puzzles.js";

/**
 * @param {string} date
 * @param {import("./diary.js").Diary} diary
 */
export function shareResult(date, diary) {
  const scores = DAILY_GAMES.map((game) => {
    const stars = diary.stars(game, date);
    return `${t(`${game.id}.name`)} ${stars ? "★".repeat(stars).padEnd(3, "☆") : "–"}`;
  });
  const isInStreak = date === today() && diary.countsForStreak(date);
  const streak = isInStreak
    ? [t("daily.result.streak", { count: diary.streaks(date).current })]
    : [];
  const text = [t("daily.result", { date }), ...scores, ...streak].join(" · ");
  return share({ text, url: addressOf(`#/daily/${date}`) });
}
