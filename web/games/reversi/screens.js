// The routes to Reversi's own screens, and the rivals' cards that stand above its list of puzzles.

import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { face } from "./faces.js";
import { linkTo, matchAt, newMatch } from "./match/address.js";
import { adopt } from "./match/level.js";
import { openMatch } from "./match/screen.js";
import { setupScreen } from "./match/setup.js";
import { openOwnRival } from "./own/screen.js";
import { openLink } from "./own/stored.js";
import { FAMILIES, faceOf, family, HUMAN, isOwn, nameOf, rivalIn } from "./players.js";
import { watchResults } from "./rivals/results.js";
import { continueLinks, recordText, rivalScreen } from "./rivals/screen.js";
import { openReview, openStudy } from "./study/screen.js";

/** @type {import("../../types").GameScreens} */
export const screens = {
  adopt,
  openLink,

  route(game, name) {
    if (name === "watch" || name === "paste") return (host) => setupScreen(host, name);
    const rival = FAMILIES.find((each) => name === `rival/${each}`);
    if (rival) return (host) => rivalScreen(host, rival);
    if (name === "rival/new") return (host) => openOwnRival(host);
    const [, own = ""] = name.match(/^rival\/(.*)/) ?? [];
    if (isOwn(own)) return (host) => openOwnRival(host, own);
    const [, id] = name.match(/^study\/([0-9a-f]{16})$/) ?? [];
    if (id) return (host) => openStudy(host, id);
    const [, place = name, purpose] = name.match(/^(.*)\/(review|retry)$/) ?? [];
    const match = matchAt(place);
    if (match && purpose) return (host) => openReview(host, match, purpose === "retry");
    return match && ((host) => openMatch(host, game, match));
  },

  lobby(host) {
    const known = watchResults(host);
    const twoPlayers = linkTo(newMatch("game", HUMAN, HUMAN));
    /** @param {string} name a family, or the id of a player's own rival */
    function card(name) {
      const record = known.value.against((rival) => [rival, family(rival)].includes(name));
      const [drawn, title] = isOwn(name)
        ? [faceOf(name), nameOf(name)]
        : [name, t(`reversi.rival.${name}`)];
      return html`<a class="rival ${record.won ? "beaten" : ""}" href="#/reversi/rival/${name}">
        ${face(drawn)}<strong>${title}</strong><small>${recordText(record)}</small>
      </a>`;
    }
    function retry() {
      const match = known.value.matches(rivalIn, { areOver: true })[0]?.match;
      return match
        ? html`<a class="pill" href="${linkTo(match)}/retry">${t("reversi.retry")}</a>`
        : nothing;
    }
    return () => html`<section>
      <h2>${t("reversi.rivals")}</h2>
      <div class="rivals">${[...FAMILIES, ...known.value.own].map(card)}</div>
      <div class="choices">
        <a class="pill" href=${twoPlayers}>${t("reversi.two_players")}</a>
        <a class="pill" href="#/reversi/watch">${t("reversi.watch")}</a>
        <a class="pill" href="#/reversi/paste">${t("reversi.paste")}</a>
        <a class="pill" href="#/reversi/rival/new">${t("reversi.own.make")}</a>
        ${retry()}
      </div>
      ${continueLinks(known.value.matches((game) => !rivalIn(game) && game.black === HUMAN))}
    </section>`;
  },
};
