// The parts that a chapter's ending and a pack's ending share: the harbour picture and the totals.
import { views } from "masume:views";
import { html } from "lit-html";
import { harbour } from "../../board/harbour-picture.js";
import { weatherOf } from "../../board/scenery/weather.js";
import { t } from "../../locales/words.js";

/** @typedef {ReturnType<import("../../model/progress.js").Progress["totals"]>} Totals */

const WINDOWS = 150;

/**
 * Return the harbour picture for an ending. A lantern rises for each star in `run` (the chapter or
 * pack just finished), and the share of lit windows is the share of the `whole` pack that is won.
 * @param {import("../../types").PackLevel} level decides the landmark and the weather
 * @param {Totals} run
 * @param {Totals} whole
 */
export function endingScene({ game, chapterIndex }, run, whole) {
  return harbour({
    weather: weatherOf(views[game], chapterIndex),
    landmark: views[game].landmark,
    windows: WINDOWS,
    lit: Math.round((WINDOWS * whole.won) / whole.levels),
    lanterns: run.stars,
    fireworks: whole.won === whole.levels,
  });
}

/** @param {Totals} totals */
export const figures = (totals) => html`<dl class="figures">
  <div><dt>${t("ending.won")}</dt><dd>${totals.won} / ${totals.levels}</dd></div>
  <div><dt>${t("ending.stars")}</dt><dd>${totals.stars} / ${3 * totals.levels}</dd></div>
  <div><dt>${t("ending.perfect")}</dt><dd>${totals.perfect}</dd></div>
</dl>`;
