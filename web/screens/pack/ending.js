// After a pack's last level: its last words, the figures of the run, and a way on.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { localised, t } from "../../locales/words.js";
import { Attempts } from "../../ui/attempts.js";
import { icon } from "../../ui/icons.js";
import { header, levelTitle, notice, shareButton } from "../../ui/parts.js";
import { playNotes } from "../../ui/sound/sound.js";
import { CLOSING_BEAT, CLOSING_TUNE } from "./chapter-end.js";
import { endingScene, figures } from "./figures.js";
import { beforeEncore, levelLink, watchPack } from "./pack.js";

/** @import { Host, Screen } from "../../types" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Host} host
 * @param {Pack} pack
 * @returns {Screen}
 */
export function endingScreen(host, pack) {
  const known = watchPack(host, pack);
  const levels = beforeEncore(pack);
  const last = levels[levels.length - 1];
  // Before a first press, sound would be held back, and come late.
  if (navigator.userActivation?.isActive)
    playNotes(views[last.game].sound, CLOSING_TUNE, CLOSING_BEAT);
  const attempts = new Attempts(host);
  const { share } = pack;

  function body() {
    const standings = known.value.standings(pack.levels);
    const totals = known.value.totals(levels);
    const left = totals.levels - totals.won;
    const author = localised(pack.author);
    const unwon = standings.find(({ stars }) => !stars)?.level;
    const next = unwon ?? standings.find(({ stars }) => stars < 3)?.level;
    const words = left ? t("ending.left", { count: left }) : localised(pack.ending);
    const onward = unwon ? "ending.play" : "ending.improve";
    return html`${endingScene(last, totals, totals)}<div class="finale">
      <h2>${t(left ? "ending.not_yet" : "ending.title")}</h2>
      <p>${words || t("ending.words")}</p>
      ${author ? html`<p class="aside">${t("pack.by", { author })}</p>` : nothing}
      ${figures(totals)}
      ${next ? html`<a class="resume primary" href=${levelLink(pack, next)}>${t(onward, { title: levelTitle(next) })} ${icon("arrow")}</a>` : nothing}
      <a class="pill ${next ? "" : "primary"}" href=${pack.list}>${t("ending.list")}</a>
    </div>`;
  }

  return {
    game: pack.game?.id,
    title: pack.title,
    render: () => html`<div class="page narrow ending">
      ${header({
        back: pack.list,
        title: pack.title(),
        subtitle: t("levels.totals", known.value.totals(levels)),
        tools: share && shareButton(() => attempts.run(share)),
      })}
      ${notice(attempts.failure ?? known.warning)} ${known.isRead ? body() : nothing}
    </div>`,
  };
}
