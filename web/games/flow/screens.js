// The wave lab's address, and its card above Flow's levels.

import { html, svg } from "lit-html";
import { t } from "../../locales/words.js";
import { icon } from "../../ui/icons.js";
import { labScreen } from "./lab/screen.js";
import { keepLinkedMap } from "./lab/stored-maps.js";

/** The card's emblem: a wave on open ground, four steps from its goal. */
const RINGS = Array.from({ length: 81 }, (_, cell) => {
  const [x, y] = [(cell % 9) - 4, Math.floor(cell / 9) - 4];
  const strength = [0.6, 0.5, 0.38, 0.26, 1][Math.abs(x) + Math.abs(y)] ?? 0.07;
  return svg`<rect x=${x - 0.45} y=${y - 0.45} width="0.9" height="0.9" rx="0.14" opacity=${strength} />`;
});

/** @type {import("../../types").GameScreens} */
export const screens = {
  route(_, name) {
    const [found, id] = name.replace("%7e", "~").match(/^lab(?:\/([a-z\d~]+))?$/) ?? [];
    return found ? (host) => labScreen(host, id) : undefined;
  },
  openLink: keepLinkedMap,
  lobby: () => () =>
    html`<a class="lab-card" href="#/flow/lab">
      <svg class="rings" viewBox="-4.5 -4.5 9 9" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        ${RINGS}<circle r="0.27" />
      </svg>
      <div>
        <h2>${t("flow.lab.title")}</h2>
        <p class="aside">${t("flow.lab.about")}</p>
      </div>
      ${icon("arrow")}
    </a>`,
};
