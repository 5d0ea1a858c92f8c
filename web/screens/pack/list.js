// Renders a pack's list of levels, grouped by chapter.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { localised, t } from "../../locales/words.js";
import { icon } from "../../ui/icons.js";
import { engineStatus, header, levelTitle, notice, stars } from "../../ui/parts.js";
import { isReopening } from "../../ui/scroll.js";
import { beforeEncore, byChapter, ENDING, levelLink } from "./pack.js";

/** @import { Progress } from "../../model/progress.js" */
/** @import { Message, PackLevel } from "../../types" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Pack} pack
 * @param {{level: PackLevel, stars: number, changed: boolean, isOpen: boolean}} standing
 */
function tile(pack, { level, stars: earned, changed, isOpen }) {
  const index = pack.levels.indexOf(level);
  const accent = `--accent: ${views[level.game].accent}`;
  const body = html`${thumbnail(level.game, level.scene, { chapter: level.chapterIndex })}
    <span class="name"><b>${index + 1}</b> ${levelTitle(level)}</span>`;
  if (!isOpen && !pack.ofFile) {
    return html`<li class="tile locked">
      ${body}<span class="state">
        ${icon("lock")}<span class="unseen">${t("levels.locked")}</span> ${t("levels.opens_after", { number: index })}
      </span>
    </li>`;
  }
  return html`<li style=${accent}>
    <a class="tile ${earned ? "" : "unsolved"}" href=${levelLink(pack, level)}>
      ${body}<span class="state">${changed ? t("levels.changed") : stars(earned)}</span>
    </a>
  </li>`;
}

/** This many levels, about one screenful, are rendered first when a list opens. */
const FIRST_LEVELS = 9;

/**
 * Return a flag that says whether to render the whole level list. On a portrait screen it starts
 * false and turns true just after the first paint, so that a long list opens sooner.
 * @param {import("../../types").Host} host
 * @returns {{isWhole: boolean}}
 */
export function openingList(host) {
  const list = { isWhole: isReopening() || innerWidth > innerHeight };
  function complete() {
    list.isWhole = true;
    host.update();
  }
  if (!list.isWhole) requestAnimationFrame(() => setTimeout(complete, 30));
  return list;
}

/**
 * Return the page that lists a pack's levels. `parts` holds the content to put around them.
 * @param {Pack} pack
 * @param {Progress} progress
 * @param {object} parts
 * @param {boolean} parts.isWhole
 * @param {string} [parts.back]
 * @param {unknown} parts.tools
 * @param {Message} [parts.warning]
 * @param {unknown} parts.above
 * @param {unknown} [parts.second] content to put after the first chapter
 * @param {unknown} parts.below
 */
export function levelList(pack, progress, { isWhole, back, tools, warning, above, second, below }) {
  const totals = progress.totals(pack.levels);
  const standings = progress.standings(pack.levels).slice(0, isWhole ? undefined : FIRST_LEVELS);
  const sections = byChapter(standings).map((chapter) => {
    const name = localised(chapter[0].level.chapter ?? {});
    return html`<section>
      ${name ? html`<h2>${name}</h2>` : nothing}
      <ol class="tiles">${chapter.map((standing) => tile(pack, standing))}</ol>
    </section>`;
  });
  const hasEnded = progress.standings(beforeEncore(pack)).every(({ stars: earned }) => earned);
  const ending = html`<a class="pill" href="${pack.address}/${ENDING}">${t("ending.again")}</a>`;
  return html`<div class="page levels">
    ${header({ back, title: pack.title(), subtitle: t("levels.totals", totals), tools })}
    ${notice(warning ?? progress.warning)} ${above} ${sections[0]} ${second} ${sections.slice(1)}
    ${hasEnded ? ending : nothing} ${below}
    <div class="floating">${engineStatus()}</div>
  </div>`;
}
