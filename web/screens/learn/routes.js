// Picks the screen for each address under `#/learn`, and renders the list of lessons.
import { sentences } from "masume:build";
import { lessonSentences } from "masume:lessons";
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { AMBER } from "../../board/looks/colours.js";
import { lazyModule } from "../../engine/downloads.js";
import { CODE_PREFIX, RIVAL_ADDRESS } from "../../generated/frame";
import { t } from "../../locales/words.js";
import { fieldsOf } from "../../model/entries.js";
import { readAll } from "../../store/records.js";
import { icon } from "../../ui/icons.js";
import { whenLoaded } from "../../ui/loading.js";
import { makingPath } from "../../ui/making-path.js";
import { engineStatus, header, notice } from "../../ui/parts.js";
import { watch } from "../../ui/watch.js";
import { LESSONS, lessonScreen } from "./lesson.js";
import { gameOf, STUDIO } from "./live-board.js";

export { openLink } from "./stored-code.js";

/** @import { Opener } from "../../types" */

const sharedView = lazyModule(() => import("../../board/shared-view/view.js"));

// Add the lessons' text to the page's sentences. It is long, so it loads only with this module.
for (const [language, own] of Object.entries(lessonSentences))
  Object.assign(sentences[language], own);

/** @type {Opener} */
function listScreen(host) {
  const known = watch(host, new Map(), () => readAll(CODE_PREFIX));
  /** @param {string} lesson */
  const hasPassed = (lesson) => fieldsOf(known.value.get(lesson)).passed === true;
  /** @param {string} lesson */
  const neededSolution = (lesson) => fieldsOf(known.value.get(lesson)).passedWithSolution === true;

  /** @type {(lesson: string, index: number) => unknown} */
  function row(lesson, index) {
    const game = gameOf(lesson);
    const solved = neededSolution(lesson) ? "learn.solved_with_solution" : "learn.solved";
    const state = hasPassed(lesson) ? solved : known.value.has(lesson) && "lesson.begun";
    return html`<li><a href="#/learn/${lesson}" style="--accent: ${game === STUDIO ? AMBER : views[game].accent}">
      <i class=${hasPassed(lesson) ? "done" : ""} aria-hidden="true">${hasPassed(lesson) ? icon("check") : index + 1}</i>
      <span>
        <strong>${t(`learn.${lesson}.title`)}</strong>
        <small>${t(`learn.${lesson}.algorithm`)} · ${t(game === STUDIO ? "lesson.studio" : `${game}.name`)}</small>
      </span>
      ${state ? html`<small class="standing">${t(state)}</small>` : nothing}
    </a></li>`;
  }

  return {
    title: () => t("learn.title"),
    render: () => html`<div class="page learn-page">
      ${header({
        back: "#/",
        title: t("learn.title"),
        subtitle: t(
          LESSONS.some(neededSolution) ? "lesson.progress_with_solution" : "lesson.progress",
          {
            seen: LESSONS.filter(neededSolution).length,
            passed: LESSONS.filter(hasPassed).length,
            total: LESSONS.length,
          },
        ),
      })}
      ${makingPath("learn")}
      <p>${t("lesson.about")}</p>
      ${notice(known.warning)}
      <ol class="lessons">${LESSONS.map(row)}</ol>
      <div class="choices">
        <a class="pill" href="#/${STUDIO}">${icon("plus")} ${t("lesson.to_studio")}</a>
        <a class="pill" href=${RIVAL_ADDRESS}>${icon("plus")} ${t("learn.rival")}</a>
      </div>
      ${engineStatus()}
    </div>`,
  };
}

/**
 * Return the opener of the lesson list or a lesson, given the parts of the address after `#/learn`.
 * Return undefined if they name no lesson.
 * @param {string[]} path
 * @returns {Opener | undefined}
 */
export function learnRoute([lesson, linkId, ...rest]) {
  if (!lesson) return listScreen;
  const isKnown = LESSONS.includes(lesson) && /^[a-z\d]*$/.test(linkId ?? "") && !rest.length;
  if (!isKnown) return undefined;
  /** @type {Opener} */
  const open = (host) => lessonScreen(host, lesson, linkId);
  if (gameOf(lesson) !== STUDIO) return open;
  return whenLoaded(sharedView(), ({ view }) => {
    views[STUDIO] = view;
    return open;
  });
}
