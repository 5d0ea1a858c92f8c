// The sheet from which another game is opened: a starter, a file, or one of the author's own.
import { starters } from "masume:workbench";
import { html, nothing } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { engine } from "../../engine/client.js";
import { t } from "../../locales/words.js";
import { addOwnGame } from "../../store/games.js";
import { icon } from "../../ui/icons.js";
import { fileOpener } from "../../ui/open-files.js";
import { closeSheet } from "../../ui/sheet.js";
import { GAME } from "./pictures.js";

/** @import { Studio } from "./studio.js" */

/**
 * Set the screen up to open files, and return the function that renders the sheet's body.
 * @param {Studio} studio
 */
export function gamesSheet({ host, game, attempts, live }) {
  /** @param {() => Promise<string | undefined>} address */
  function leaveFor(address) {
    closeSheet("games");
    attempts.run(async () => {
      const found = await address();
      if (found) host.go(found);
    });
  }

  const fileButton = fileOpener(host, "game", (uploads) =>
    leaveFor(async () => {
      const [{ content }] = await uploads;
      return `#/studio/${await addOwnGame(await engine.call("game.read_file", { content }), false)}`;
    }),
  );

  const play = () =>
    leaveFor(async () => {
      const id = await game.saved();
      return id && `#/play/${id}`;
    });

  /** @param {(typeof starters)[number]} starter */
  const choice = ({ name, title, scene }) =>
    html`<a href="#/studio/new/${name}" data-in-place @click=${() => closeSheet("games")}>${thumbnail(GAME, scene)}${title}</a>`;

  return () => html`${live.reading ? html`<button class="pill primary" @click=${play}>${icon("play")} ${t("studio_page.as_pack")}</button>` : nothing}
    <h3>${t("studio_page.starters")}</h3>
    <div class="gallery">${starters.map(choice)}</div>
    ${fileButton(t("studio_page.open"))}
    <a class="pill" href="#/yours">${icon("folder")} ${t("studio_page.yours")}</a>`;
}
