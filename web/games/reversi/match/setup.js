// The screen that starts a match between any two players, or opens a pasted text or a file of games.

import { html } from "lit-html";
import { FILE_BYTES } from "../../../generated/reversi";
import { t } from "../../../locales/words.js";
import { fileOpener } from "../../../ui/open-files.js";
import { engineStatus, header, notice } from "../../../ui/parts.js";
import { HUMAN, nameOf, RIVALS } from "../players.js";
import { GameList } from "../study/game-list.js";
import { linkTo, newMatch } from "./address.js";
import { beginFrom } from "./level.js";

/** @import { Host, Screen } from "../../../types" */

/**
 * @param {Host} host
 * @param {"watch" | "paste"} purpose
 * @returns {Screen}
 */
export function setupScreen(host, purpose) {
  const list = new GameList(host);
  const usual = purpose === "watch" ? ["planner", "master2"] : [HUMAN, HUMAN];
  const title = () => t(`reversi.${purpose}`);

  /** @param {SubmitEvent} event */
  async function begin(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [black, white, start] = ["black", "white", "start"].map((name) => String(form.get(name)));
    try {
      if (start.trim()) await beginFrom(start, { black, white }, host);
      else host.go(linkTo(newMatch("game", black, white)));
    } catch (error) {
      list.fail(error);
    }
  }

  /** @param {Promise<{content: Uint8Array}[]>} uploads */
  const openFiles = (uploads) => list.open(uploads.then((all) => all.map((each) => each.content)));
  const fileButton = purpose === "paste" && fileOpener(host, "reversi", openFiles, FILE_BYTES);

  function analyse() {
    const { value } = /** @type {HTMLTextAreaElement} */ (document.querySelector("main textarea"));
    // An empty field stands for a game with no moves, so that any moves can be tried on it.
    list.open(Promise.resolve([value.trim() || '[Result "*"]']));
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
    render: () => html`<div class="page narrow">
      ${header({ back: "#/reversi", title: title(), subtitle: t("reversi.name") })}
      <label class="field">
        ${t("reversi.start_from")}
        <textarea name="start" form="players" rows="4" placeholder="f5d6c3d3c4" spellcheck="false" autocapitalize="off" @input=${() => list.clearWarning()}></textarea>
      </label>
      <p class="aside">${t(purpose === "paste" ? "reversi.paste.about" : "reversi.start_from.about")}</p>
      ${
        fileButton
          ? html`<div class="choices">
              <button class="pill primary" @click=${analyse}>${t("reversi.analyse")}</button>
              ${fileButton(t("reversi.open_file"))}
            </div>
            ${list.render()}`
          : notice(list.warning)
      }
      <form id="players" @submit=${begin}>
        <h2>${t("reversi.players")}</h2>
        <div class="choices">${["black", "white"].map(chooser)}</div>
        <button class="pill ${purpose === "watch" ? "primary" : ""}">${t("reversi.start")}</button>
      </form>
      ${engineStatus()}
    </div>`,
  };
}
