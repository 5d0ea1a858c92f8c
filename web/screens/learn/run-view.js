// Renders an exercise's last run: the verdict, the given and the right answer, and the steps.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { say, stressed, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { changedView, lineOf, outputView, problemView, runningView } from "../../ui/code/report.js";
import { icon } from "../../ui/icons.js";
import { scrubber } from "../../ui/scrubber.js";
import { lessonBoard } from "./drawing.js";
import { passOf } from "./exercise.js";

/** @import { Exercise, Run } from "./exercise.js" */

/** @type {(exercise: Exercise, run: Run) => unknown} */
function stepsView(exercise, { result, step: index, source }) {
  if (!result || index === undefined) return nothing;
  const { steps, hasAllSteps } = result;
  const place = (/** @type {number} */ at) => ({
    key: "code.line_in",
    line: String(steps[at].line),
    name: steps[at].function,
  });
  const { line, variables, changed } = steps[index];
  // List the changed variables first, since the list may be too long to see without scrolling.
  const sorted = [true, false].flatMap((isChanged) =>
    variables.filter(([name]) => changed.includes(name) === isChanged),
  );
  /** @param {[string, string]} variable */
  const row = ([name, value]) =>
    html`<div class=${changed.includes(name) ? "changed" : ""}><dt>${name}</dt><dd>${value}</dd></div>`;
  /** @type {(to: number, stepped: boolean) => void} */
  function seek(to, stepped) {
    exercise.seek(to);
    if (stepped) announce([place(to)]);
  }
  const last = steps.length - 1;
  return html`<div class="steps">
    ${scrubber({ index, last, text: say(place(index)), seek })}
    <p><span>${say(place(index))}</span> <code>${lineOf(source, line)}</code></p>
    ${keyed(index, html`<dl tabindex="0">${sorted.map(row)}</dl>`)}
    ${index === last && !hasAllSteps ? html`<p class="aside">${t("lesson.more_steps", { count: steps.length })}</p>` : nothing}
  </div>`;
}

/**
 * @param {Exercise} exercise
 * @param {string} game
 * @param {unknown} onward the link to the next lesson, which is shown after a pass
 */
export function runView(exercise, game, onward) {
  const { run } = exercise;
  if (!run) return html`<p class="aside">${t("lesson.before_run")}</p>`;
  const { status, source, result, ending, step } = run;
  const isPass = status === "passed" && !run.board;
  const point = step === undefined ? null : result?.steps[step].point;
  const board = isPass ? undefined : result?.board;
  const aboutBoard = result && board && !run.board ? say(result.aboutBoard) : "";
  return html`${status === "running" ? runningView(run.sandbox) : nothing}
    ${changedView(source, exercise.editor?.text)}
    ${ending ? html`<p class="fault">${say(ending)}</p>` : nothing}
    ${isPass ? html`<p class="pass">${icon("check")} ${say(passOf(run))}</p>${onward}` : nothing}
    ${status === "passed" && run.board ? html`<p>${t("lesson.agrees")}</p>` : nothing}
    ${problemView(result?.problem, source, exercise.editor)}
    ${result?.difference ? html`<p>${stressed(result.difference)}</p>` : nothing}
    ${aboutBoard ? html`<p>${aboutBoard}</p>` : nothing}
    ${
      board
        ? html`<div class="comparison">
          ${lessonBoard(game, board.yours, { title: t("learn.yours"), point })}
          ${lessonBoard(game, board.right, { title: t("learn.right") })}
        </div>`
        : nothing
    }
    ${stepsView(exercise, run)}
    ${board ? html`<pre class="call">${board.call}${board.returned ? `\n→ ${board.returned}` : ""}</pre>` : nothing}
    ${outputView(result?.output)}`;
}
