// Templates for a learner's run: its errors, printed output and progress, all shown as plain text.
import { html, nothing } from "lit-html";
import { say, t } from "../../locales/words.js";

/** @type {(source: string, line: number) => string} */
export const lineOf = (source, line) => source.split("\n")[line - 1]?.trim() ?? "";

/**
 * Return the template for an error in a learner's code, with its traceback. `source` is the code
 * that was run, which may differ from what the editor holds now.
 * @param {import("../../generated/frame").Problem | null | undefined} problem
 * @param {string} source
 * @param {import("./editor.js").CodeEditor | undefined} editor
 */
export function problemView(problem, source, editor) {
  if (!problem) return nothing;
  /** @param {[number, string]} frame */
  const frameRow = ([line, name]) => html`<li>
    <span>${t(name === "<module>" ? "code.line" : "code.line_in", { line: String(line), name })}</span>
    <code>${lineOf(source, line)}</code>
  </li>`;
  return html`<p class="fault">${say(problem.say)}</p>
    ${problem.frames.length ? html`<ol class="frames">${problem.frames.map(frameRow)}</ol>` : nothing}
    ${problem.canMend && editor?.text === source ? html`<button class="pill" @click=${() => editor.mend()}>${t("code.mend")}</button>` : nothing}`;
}

/** @type {(ran: string, now: string | null | undefined) => unknown} */
export const changedView = (ran, now) =>
  ran === now ? nothing : html`<p class="aside">${t("code.changed")}</p>`;

/** @param {string | undefined} output */
export const outputView = (output) =>
  output
    ? html`<figure class="output"><figcaption>${t("code.printed")}</figcaption><pre tabindex="0">${output}</pre></figure>`
    : nothing;

/** @param {import("../../engine/sandbox.js").Sandbox | undefined} sandbox */
export const runningView = (sandbox) =>
  html`<label class="loading">${t(sandbox?.isUp ? "code.running" : "code.starting")}<progress></progress></label>`;
