// The screen after a pack's last level: its closing text, the totals, and what to play next.
import { games } from "masume:build";
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { localised, t } from "../../locales/words.js";
import { hasOnlyOneGame } from "../../store/shipped.js";
import { Attempts } from "../../ui/attempts.js";
import { isEmbedded } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { header, levelTitle, notice, shareButton } from "../../ui/parts.js";
import { playNotes } from "../../ui/sound/sound.js";
import { watchProgress } from "../../ui/watch.js";
import { CLOSING_BEAT, CLOSING_TUNE } from "./chapter-end.js";
import { endingScene, figures } from "./figures.js";
import { beforeEncore, levelLink } from "./pack.js";

/** @import { Host, Screen } from "../../types" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Host} host
 * @param {Pack} pack
 * @returns {Screen}
 */
export function endingScreen(host, pack) {
  const known = watchProgress(host);
  const levels = beforeEncore(pack);
  const last = levels[levels.length - 1];
  // Play the tune only after a gesture. Otherwise the browser would hold it back and play it late.
  if (navigator.userActivation?.isActive)
    playNotes(views[last.game].sound, CLOSING_TUNE, CLOSING_BEAT);
  const attempts = new Attempts(host);
  const { share } = pack;

  /** Return a link to the next game that still has a level to win, or nothing if there is none. */
  function anotherGame() {
    const index = games.findIndex(({ id }) => id === pack.game?.id);
    const other = [...games.slice(index + 1), ...games.slice(0, Math.max(0, index))].find(
      (game) => known.value.totals(game.levels).won < game.levels.length,
    );
    if (!other || isEmbedded || hasOnlyOneGame) return nothing;
    const text = t("ending.another", { game: t(`${other.id}.name`) });
    return html`<a class="resume primary" href="#/${other.id}">${text} ${icon("arrow")}</a>`;
  }

  function body() {
    const standings = known.value.standings(pack.levels);
    const [story, totals] = [known.value.totals(levels), known.value.totals(pack.levels)];
    const [isOver, left] = [story.won === story.levels, totals.levels - totals.won];
    const author = localised(pack.author);
    const unwon = standings.find(({ stars }) => !stars)?.level;
    const next = unwon ?? standings.find(({ stars }) => stars < 3)?.level;
    const words = isOver ? localised(pack.ending) : t("ending.left", { count: left });
    const rest = left ? t("ending.encore", { count: left }) : words ? "" : t("ending.words");
    const onward = unwon ? "ending.play" : "ending.improve";
    return html`${endingScene(last, story, story)}<div class="finale">
      <h2>${t(isOver ? "ending.title" : "ending.not_yet")}</h2>
      <p>${words} ${isOver ? rest : nothing}</p>
      ${author ? html`<p class="aside">${t("pack.by", { author })}</p>` : nothing}
      ${figures(totals)}
      ${isOver ? anotherGame() : nothing}
      ${next ? html`<a class="resume ${isOver ? "" : "primary"}" href=${levelLink(pack, next)}>${t(onward, { title: levelTitle(next) })} ${icon("arrow")}</a>` : nothing}
      <a class="pill" href=${pack.list}>${t("ending.list")}</a>
    </div>`;
  }

  return {
    game: pack.game?.id,
    title: pack.title,
    render: () => html`<div class="page narrow ending">
      ${header({
        back: pack.list,
        title: pack.title(),
        subtitle: t("levels.totals", known.value.totals(pack.levels)),
        tools: share && shareButton(() => attempts.run(share)),
      })}
      ${notice(attempts.failure ?? known.value.warning)} ${known.isRead ? body() : nothing}
    </div>`,
  };
}
