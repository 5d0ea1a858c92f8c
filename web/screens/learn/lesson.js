// The screen for one lesson: its text with an interactive board, followed by its exercise.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { LESSON_GAMES } from "../../generated/frame";
import { stressed, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { controlButton, header, iconButton, notice } from "../../ui/parts.js";
import { linkContent, share } from "../../ui/share.js";
import { openSheet, sheet, sheetButton } from "../../ui/sheet.js";
import { Exercise } from "./exercise.js";
import { gameOf, LiveBoard, STUDIO } from "./live-board.js";
import { runView } from "./run-view.js";

/** @import { Host, Screen } from "../../types" */

export const LESSONS = Object.keys(LESSON_GAMES);
const HINTS = [1, 2, 3];

/**
 * Render the lesson text with this key, with `**` as emphasis and backticks as `<code>`.
 * @param {string} key
 */
const prose = (key) =>
  stressed({ key }).map((piece) =>
    typeof piece === "string"
      ? piece.split("`").map((text, index) => (index % 2 ? html`<code>${text}</code>` : text))
      : piece,
  );

/**
 * @param {Host} host
 * @param {string} lesson
 * @param {string} [linkId] the id of the stored code, if it came from a shared link
 * @returns {Screen}
 */
export function lessonScreen(host, lesson, linkId) {
  /** @param {string} selector */
  function reveal(selector) {
    host.update();
    if (!host.signal.aborted)
      document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
  const exercise = new Exercise(host, lesson, linkId, reveal);
  const live = new LiveBoard(host, lesson, () => exercise.leaveFailure());
  const number = LESSONS.indexOf(lesson) + 1;
  const game = gameOf(lesson);
  const title = () => t(`learn.${lesson}.title`);
  const waiting = () =>
    !exercise.warning &&
    !exercise.isAbsent &&
    (!live.shown || (exercise.editor?.isLoading ?? true));
  let isLinkUnseen = Boolean(linkId);

  function nextHint() {
    exercise.hints = Math.min(exercise.hints + 1, HINTS.length);
    announce([{ key: `lesson.${lesson}.hint${exercise.hints}` }]);
    reveal(".hints");
  }

  function showSolution() {
    exercise.seeSolution();
    openSheet("solution");
  }

  function shareCode() {
    const link = engine.call("learn.link_to_code", { lesson, source: exercise.editor?.text ?? "" });
    share(link.then(linkContent)).catch(exercise.fail);
  }

  /** @param {string} classes */
  function onward(classes) {
    const next = LESSONS[number];
    if (!next)
      return html`<a class="pill ${classes}" href="#/${STUDIO}">${t("lesson.to_studio")}</a>`;
    const label = t("lesson.next", { title: t(`learn.${next}.title`) });
    return html`<a class="pill ${classes}" data-in-place href="#/learn/${next}">${label}</a>`;
  }

  function controls() {
    const { editor, isRunning } = exercise;
    const isOpen = editor !== undefined;
    /** @type {(name: import("../../ui/icons.js").IconName, key: string, action: () => unknown, enabled?: boolean) => unknown} */
    const button = (name, key, action, enabled = isOpen) =>
      controlButton(name, t(key), action, enabled);
    return html`<div class="controls code-controls">
      ${button("play", "code.run", () => exercise.runAll(), isOpen && !isRunning)}
      ${
        isRunning
          ? button("pause", "code.stop", () => exercise.stop())
          : button("step", "lesson.step", () => exercise.step(live.shown?.case))
      }
      ${button("hint", "play.hint", nextHint)}
      ${button("code", "lesson.solution", showSolution)}
      ${button("share", "share", shareCode)}
    </div>`;
  }

  function exerciseView() {
    const { editor, texts, run, hints } = exercise;
    if (!editor || !texts) return nothing;
    const again = iconButton("restart", t("lesson.start_again"), () =>
      exercise.replaceCode(texts.start),
    );
    const hint = (/** @type {number} */ n) => html`<li>${prose(`lesson.${lesson}.hint${n}`)}</li>`;
    const solution = html`<pre tabindex="0">${texts.solution.split("\n").slice(texts.givenLines).join("\n")}</pre>
      ${sheetButton("solution", "lesson.use_solution", () => exercise.replaceCode(texts.solution))}`;
    const count =
      run?.result &&
      !run.board &&
      html`<p class="board-count">${stressed({ key: "lesson.boards", passed: run.result.passed, total: run.result.total })}</p>`;
    return html`<div class="columns work">
        <div>
          ${linkId ? html`<p class="from-link">${t("code.from_link")} <a href="#/learn/${lesson}">${t("lesson.own_code")}</a></p>` : nothing}
          ${editor.render(again)}
          ${hints ? html`<ol class="hints">${HINTS.slice(0, hints).map(hint)}</ol>` : nothing}
        </div>
        <div class="last-run">${count || nothing} ${runView(exercise, game, onward("primary"))}</div>
      </div>
      ${sheet("solution", t("lesson.solution"), solution)}`;
  }

  /** Return a "solved" label if the exercise has been passed, noting if the solution was seen. */
  function standing() {
    const { passed, passedWithSolution } = exercise.stored.code ?? {};
    const key = passedWithSolution ? "learn.solved_with_solution" : "learn.solved";
    return passed ? html`<small class="standing">${t(key)}</small>` : nothing;
  }

  const absentView = () => html`<div class="page narrow">
    ${header({ back: "#/learn", title: title(), subtitle: t("learn.title") })}
    ${notice(exercise.stored.trouble ?? { key: "lesson.absent" })}
    <a class="pill" data-in-place href="#/learn/${lesson}">${t("lesson.own_code")}</a>
  </div>`;

  return {
    title,
    waiting,
    result() {
      const { status, board } = exercise.run ?? {};
      // Stepping checks only one board, so being right there does not count as a pass.
      return board && status === "passed" ? undefined : status;
    },
    render: () =>
      exercise.isAbsent
        ? absentView()
        : html`<div class="page lesson-page">
      ${header({
        back: "#/learn",
        title: title(),
        subtitle: t("lesson.subtitle", {
          number,
          total: LESSONS.length,
          algorithm: t(`learn.${lesson}.algorithm`),
        }),
      })}
      <div class="columns text">
        <p>${prose(`lesson.${lesson}.1`)}</p>
        ${live.render(exercise.texts?.mistake)}
        <p>${prose(`lesson.${lesson}.2`)}</p>
        <p>${prose(`lesson.${lesson}.3`)}</p>
      </div>
      <section class="exercise">
        <h2>${t("lesson.exercise")} ${standing()}</h2>
        <p class="task">${prose(`lesson.${lesson}.task`)}</p>
        ${exerciseView()}
        <div class="dock">${notice(exercise.stored.trouble)} ${notice(exercise.warning, () => exercise.warn(undefined))} ${controls()}</div>
      </section>
      <nav class="choices" aria-label=${t("learn.title")}>
        ${game === STUDIO ? nothing : html`<a class="pill" href="#/${game}">${t("lesson.play", { game: t(`${game}.name`) })}</a>`}
        ${onward("")}
      </nav>
    </div>`,
    rendered() {
      // Scroll to code from a shared link once, so that the learner sees it before pressing Run.
      if (!isLinkUnseen || waiting()) return;
      isLinkUnseen = false;
      requestAnimationFrame(() => document.querySelector(".from-link")?.scrollIntoView());
    },
  };
}
