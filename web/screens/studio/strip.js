// Renders the strip of levels, in which each shows its par or what is wrong with it.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { icon } from "../../ui/icons.js";

/** @import { Proof } from "../../generated/frame" */
/** @import { Studio } from "./studio.js" */

/** With more levels than this, each has its number above its result, and a fault is a cross. */
const FEW_LEVELS = 4;

/** @param {Proof} proof */
export const isBroken = ({ standing }) => !["won", "searching", "unknown"].includes(standing);

/**
 * Return a level's result in a word or two, such as "par 15" or "no win".
 * @param {Proof} proof
 */
export const resultOf = ({ standing, par }) => t(`studio_page.short.${standing}`, { par });

/** @param {Studio} studio */
export function strip(studio) {
  const { live, prover } = studio;
  const { earlier } = prover;
  const isCrowded = prover.proofs.length > FEW_LEVELS;
  /** @type {(proof: Proof, index: number) => unknown} */
  function chip(proof, index) {
    const [before, number] = [earlier[index], index + 1];
    const label = [
      t("studio_page.level", { number }),
      live.reading?.outline.levels[index]?.title,
      resultOf(proof),
      before && t("studio_page.was", { result: resultOf(before) }),
    ];
    const result =
      proof.standing === "won"
        ? html`${icon("check")}${proof.par}`
        : proof.standing === "searching"
          ? "…"
          : isCrowded && isBroken(proof)
            ? "✕"
            : resultOf(proof);
    return html`<button
      class="chip ${isBroken(proof) ? "broken" : ""} ${before ? "changed" : ""}"
      data-standing=${proof.standing}
      aria-current=${index === live.level}
      aria-label=${label.filter(Boolean).join(t("comma"))}
      title=${label[1] || nothing}
      @click=${() => index === live.level || studio.select(index)}
    ><span>${number}</span><span>${result}${before?.par && before.par !== proof.par ? html`<s>${before.par}</s>` : nothing}</span></button>`;
  }
  async function add() {
    await studio.addLevel(t("studio_page.new_level"));
    if (!studio.refusal) studio.setMode("paint");
  }
  return html`<div class="level-strip" role="group" aria-label=${t("studio_page.levels")}>
    <div class="levels ${isCrowded ? "many" : ""}">${prover.proofs.map(chip)}</div>
    <button class="chip" aria-label=${t("studio_page.add_level")} title=${t("studio_page.add_level")} @click=${add}>${icon("plus")}</button>
  </div>`;
}
