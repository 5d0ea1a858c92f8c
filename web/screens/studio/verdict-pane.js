// The Studio's third pane: any mistake, what a change of rule did, the survey of the selected level,
// and the table of which level needs which note.
import { html, nothing } from "lit-html";
import { say, stressed, t } from "../../locales/words.js";
import { outputView } from "../../ui/code/report.js";
import { chart } from "./chart.js";
import { isBroken, resultOf } from "./strip.js";

/** @import { Claim, Fault, LevelOutline, Proof } from "../../generated/frame" */
/** @import { Studio } from "./studio.js" */

const MOST_NOTES = 40;
const SIGNS = { needed: "●", skippable: "○", untaught: "✕", unused: "·", unknown: "?" };

/** @param {Studio} studio */
export function verdictPane(studio) {
  const { live, proof, fault } = studio;
  const isStale = live.reading?.source !== live.ran;
  return html`${fault ? faultView(studio, fault) : nothing}
  ${proof && !isStale ? [changesView(studio), proof.fault ? nothing : surveyView(studio, proof), notesTable(studio)] : nothing}
  ${outputView(live.printed)}`;
}

/** @type {(studio: Studio, fault: Fault) => unknown} */
function faultView(studio, { say: words, line, where, rows, moves }) {
  return html`<div class="mistake">
    <h2>${t("studio_page.is.mistake")}</h2>
    <p class="fault">${say(words)}</p>
    ${rows.length ? html`<p>${where.map(say).join(" ")}</p><pre>${rows.join("\n")}</pre>` : nothing}
    <div class="row">
      ${line ? html`<button class="chip" @click=${() => studio.goToLine(line)}>${t("studio_page.go_to_line", { line: String(line) })}</button>` : nothing}
      ${moves.length && !studio.live.isBehind ? html`<button class="chip" @click=${() => studio.demonstrate(words, moves)}>${t("studio_page.show_moves")}</button>` : nothing}
    </div>
  </div>`;
}

/** @param {Studio} studio */
function changesView(studio) {
  const { prover } = studio;
  const { proofs, earlier } = prover;
  if (!earlier.some(Boolean)) return nothing;
  /** @type {(before: Proof | undefined, index: number) => unknown} */
  const change = (before, index) =>
    before &&
    html`<li class=${isBroken(proofs[index]) ? "bad" : ""}>${stressed({ key: "studio_page.change", number: index + 1, before: resultOf(before), now: resultOf(proofs[index]) })}</li>`;
  return html`<div class="changes">
    <div><h2>${t("studio_page.changes")}</h2><ul>${earlier.map(change)}</ul></div>
    <button class="chip" @click=${() => prover.acceptChanges()}>${t("studio_page.accept")}</button>
  </div>`;
}

/** @type {(studio: Studio, proof: Proof) => unknown} */
function surveyView(studio, proof) {
  const { isSurveyed } = studio.prover;
  const basis = proof.basis ?? {
    key: isSurveyed ? "studio_page.too_many" : "studio_page.counting",
  };
  /** @param {Claim} claim */
  const row = ({ say: words, tone, moves }) =>
    html`<li class=${tone}>${
      moves?.length
        ? html`<button @click=${() => studio.demonstrate(words, moves)}>${stressed(words)} <span class="show">${t("studio_page.show")}</span></button>`
        : html`<p>${stressed(words)}</p>`
    }</li>`;
  return html`<div class="survey ${isBroken(proof) && !proof.par ? "bad" : ""}" data-surveyed=${isSurveyed}>
    <h2>${stressed(proof.headline)}</h2>
    <p class="aside">${say(basis)}</p>
    ${isSurveyed && !proof.depths.length ? nothing : chart(proof.depths, proof.par)}
    <ul class="claims">${proof.claims.map(row)}</ul>
  </div>`;
}

/** @type {(note: string, level: LevelOutline, proof: Proof) => keyof typeof SIGNS} */
function useOf(note, { teaches }, { needed, skipped }) {
  if (skipped.includes(note)) return teaches.includes(note) ? "untaught" : "skippable";
  if (!needed) return "unknown";
  return needed.includes(note) ? "needed" : "unused";
}

/**
 * Return every note that is known: first those that levels need, in the order of the levels.
 * @param {Studio} studio
 */
export function notesOf({ live, prover }) {
  const { levels = [], notes = [] } = live.reading?.outline ?? {};
  const { proofs } = prover;
  const all = [
    ...proofs.flatMap(({ needed }) => needed ?? []),
    ...levels.flatMap(({ teaches }) => teaches),
    ...proofs.flatMap(({ skipped }) => skipped),
    ...notes,
  ];
  return [...new Set(all)].slice(0, MOST_NOTES);
}

/** @param {Studio} studio */
function notesTable(studio) {
  const { live, prover } = studio;
  const [notes, levels, { proofs }] = [notesOf(studio), live.reading?.outline.levels ?? [], prover];
  if (!notes.length) return html`<p class="aside">${t("studio_page.no_notes")}</p>`;
  const uses = notes.map((note) => levels.map((level, index) => useOf(note, level, proofs[index])));
  /** @param {keyof typeof SIGNS} use */
  const sign = (use) =>
    html`<span class=${use} role="img" aria-label=${t(`studio_page.use.${use}`)}>${SIGNS[use]}</span>`;
  /** @param {keyof typeof SIGNS} use */
  const legend = (use) =>
    html`<span><i class=${use}>${SIGNS[use]}</i> ${t(`studio_page.use.${use}`)}</span>`;
  const explained = /** @type {const} */ (["needed", "skippable", "untaught"]);
  return html`<div class="notes">
    <h2 id="notes-title">${t("studio_page.notes")}</h2>
    <div role="group" tabindex="0" aria-labelledby="notes-title"><table>
      <thead><tr><td></td>${levels.map((_, index) => html`<th scope="col" class=${index === live.level ? "here" : ""}>${index + 1}</th>`)}</tr></thead>
      <tbody>${notes.map((note, row) => html`<tr><th scope="row">${note}</th>${uses[row].map((use) => html`<td>${sign(use)}</td>`)}</tr>`)}</tbody>
    </table></div>
    <p class="legend" aria-hidden="true">${explained.filter((use) => uses.flat().includes(use)).map(legend)}</p>
  </div>`;
}
