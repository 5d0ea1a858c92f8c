// The wave lab's address, and its card above Flow's levels.
import { html } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { t } from "../../locales/words.js";
import { icon } from "../icons.js";
import { labScreen } from "./screen.js";

/** @type {import("../../types").Extras} */
export const extras = {
  route: (_, name) => (name === "lab" ? labScreen : undefined),
  lobby: (_, game) => () =>
    html`<a class="lab-card" href="#/flow/lab">
      ${thumbnail(game.id, game.cover, true)}
      <div>
        <h2>${t("flow.lab.title")}</h2>
        <p class="aside">${t("flow.lab.about")}</p>
      </div>
      ${icon("arrow")}
    </a>`,
};
