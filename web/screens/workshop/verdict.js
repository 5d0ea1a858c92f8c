// Renders the audit's verdict on a draft: a two-line summary that always shows, and a full report.

import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { say, stressed, t } from "../../locales/words.js";
import { icon } from "../../ui/icons.js";
import { openSheet } from "../../ui/sheet.js";

/** @import { Message } from "../../types" */
/** @import { Draft } from "./draft.js" */
/** @import { CheckLine, Report } from "../../generated/frame" */

const MARKS = /** @type {const} */ ({
  good: "check",
  flawed: "alert",
  bad: "close",
  open: "rules",
});

/** @param {Report | undefined} report */
const failures = (report) => report?.checks?.filter(({ ok }) => !ok) ?? [];

/**
 * @param {Pick<Draft, "audit" | "view">} draft
 * @returns {{tone: keyof typeof MARKS, lines: Message[], report?: Report}}
 */
export function summary({ audit, view }) {
  const report = audit.reportOn(view);
  const { advice } = view;
  if (view.isBlank)
    return { tone: "open", lines: [{ key: "verdict.blank" }, { key: "verdict.blank.detail" }] };
  if (!report)
    return { tone: "open", lines: [{ key: "hint.searching" }, ...(advice ? [advice] : [])] };
  const detail = (report.standing !== "solvable" && advice) || report.detail;
  return { tone: report.tone, lines: [report.say, detail], report };
}

/** @param {keyof typeof MARKS} tone */
export const toneMark = (tone) => html`<span class="mark">${icon(MARKS[tone])}</span>`;

/** @param {Draft} draft */
export function verdictButton(draft) {
  const { tone, lines, report } = summary(draft);
  return html`<button
    class="verdict ${tone}"
    aria-haspopup="dialog"
    aria-busy=${!report?.checks && !draft.view.isBlank}
    @click=${() => openSheet("verdict")}
  >
    ${toneMark(tone)}
    <span class="words"><span>${stressed(lines[0])}</span> <small>${lines[1] ? say(lines[1]) : nothing}</small></span>
    ${icon("forward")}
  </button>`;
}

/** @param {Draft} draft */
export function verdictDetails(draft) {
  const { lines, report } = summary(draft);
  /** @type {(name: string, label: string, about?: string) => unknown} */
  const watch = (name, label, about) =>
    html`<a class="pill" href="#/workshop/${draft.id}/show/${name}" aria-label=${about ?? nothing}>${icon("play")} ${label}</a>`;
  /** @param {CheckLine} check */
  const line = ({
    name,
    ok,
    say: title,
    why,
    moves,
    tags,
  }) => html`<li class=${ok ? (tags.length ? "open" : "good") : "flawed"}>
    <span class="mark" role="img" aria-label=${t(ok ? "verdict.passed" : "verdict.failed")}>${icon(ok && !tags.length ? "check" : "alert")}</span>
    <p>${say(title)} ${why ? html`<small>${say(why)}</small>` : nothing}</p>
    ${!ok && moves.length ? watch(name, t("verdict.show"), t("verdict.show_it", { check: title })) : nothing}
  </li>`;
  const longer = () => draft.audit.searchLonger(draft.view);
  const { solution = [], optimal = false, mayGoFurther } = report ?? {};
  const mend = () =>
    draft.edit((level) => engine.call("workshop.mend", { level, solution, optimal }));
  const isMendable = failures(report).some(({ mendable }) => mendable);
  const unsettled = report?.standing === "unknown" && report.bound;
  const passed = report?.checks?.filter(({ ok }) => ok) ?? [];
  return html`<p class="headline">${stressed(lines[0])} ${lines[1] && !failures(report).length ? say(lines[1]) : nothing}</p>
    ${unsettled ? html`<p>${t("verdict.bound", { bound: unsettled })}</p>` : nothing}
    <ul class="checks" ?hidden=${!report?.checks?.length}>${[...failures(report), ...passed].map(line)}</ul>
    <div class="choices" ?hidden=${!(isMendable || solution.length || mayGoFurther)}>
      ${isMendable ? html`<button class="pill primary" @click=${mend}>${t(solution.length ? "verdict.mend" : "verdict.mend.none")}</button>` : nothing}
      ${report?.solution.length ? watch("solution", t("verdict.watch")) : nothing}
      ${mayGoFurther ? html`<button class="pill" @click=${longer}>${t("verdict.longer")}</button>` : nothing}
    </div>`;
}
