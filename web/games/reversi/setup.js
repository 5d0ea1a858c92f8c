// Any two players, from the opening or from a pasted transcript or position.
import { html } from "lit-html";
import { explain } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { engineStatus, header, notice } from "../../ui/parts.js";
import { beginFrom } from "./match.js";
import { HUMAN, linkTo, nameOf, newMatch, RIVALS } from "./players.js";

/** @import { Host, Message, Screen } from "../../types" */

/**
 * @param {Host} host
 * @param {"watch" | "paste"} purpose
 * @returns {Screen}
 */
export function setupScreen(host, purpose) {
  /** @type {Message | undefined} */
  let warning;
  const usual = purpose === "watch" ? ["planner", "master2"] : [HUMAN, HUMAN];
  const title = () => t(`reversi.${purpose}`);

  /** @param {SubmitEvent} event */
  async function begin(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [black, white, start] = ["black", "white", "start"].map((name) => String(form.get(name)));
    try {
      if (start.trim()) await beginFrom(start, black, white, host.signal);
      else location.hash = linkTo(newMatch("game", black, white));
    } catch (error) {
      if (host.signal.aborted) return;
      warning = explain(error);
      host.update();
    }
  }

  /**
   * @param {string} side
   * @param {number} index
   */
  const chooser = (side, index) => html`<label class="field">
    ${t(`reversi.side.${side}`)}
    <select name=${side}>
      ${[HUMAN, ...RIVALS].map(
        (player) =>
          html`<option value=${player} ?selected=${player === usual[index]}>${nameOf(player)}</option>`,
      )}
    </select>
  </label>`;

  return {
    game: "reversi",
    title,
    render: () => html`<form class="page narrow" @submit=${begin}>
      ${header({ back: "#/reversi", title: title(), subtitle: t("reversi.name") })}
      <div class="choices">${["black", "white"].map(chooser)}</div>
      <label class="field">
        ${t("reversi.start_from")}
        <textarea name="start" rows="4" placeholder="f5d6c3d3c4" spellcheck="false" autocapitalize="off"></textarea>
      </label>
      <p class="aside">${t("reversi.start_from.about")}</p>
      ${notice(warning)}
      <button class="pill primary">${t("reversi.start")}</button>
      ${engineStatus()}
    </form>`,
  };
}
