// The list of a one-file game's levels, under its rules.
import { html, nothing } from "lit-html";
import { t } from "../../locales/words.js";
import { hasOnlyOneGame } from "../../store/shipped.js";
import { Attempts } from "../../ui/attempts.js";
import { isEmbedded } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { shareButton } from "../../ui/parts.js";
import { saveGame } from "../../ui/share-game.js";
import { levelList, openingList } from "../pack/list.js";
import { levelLink, watchPack } from "../pack/pack.js";
import { codeButton, codeItem } from "./level-options.js";

/** @import { Host, Screen } from "../../types" */
/** @import { GameText } from "./version.js" */

/**
 * Return a game's rules as paragraphs.
 * @param {GameText} text
 */
export const rulesOf = ({ rules }) =>
  rules
    .split(/\n\s*\n/)
    .map((part) => (part ? html`<p style="overflow-wrap: anywhere">${part}</p>` : nothing));

/**
 * Return a button for each of a game's other versions, beginning with the one that was in play last.
 * @param {GameText} text
 * @param {(source: string) => unknown} choose
 */
export const versionButtons = ({ others = [] }, choose) =>
  html`<div class="choices">${[...others]
    .reverse()
    .map(
      (other, index) =>
        html`<button class="pill" @click=${() => choose(other)}>${t("studio_play.version", { count: index + 1 })}</button>`,
    )}</div>`;

/**
 * @param {Host} host
 * @param {GameText} text
 * @param {import("../pack/pack.js").Pack & {share: () => Promise<unknown>}} pack
 * @param {(source: string) => Promise<void>} switchTo puts another version into play, and shows it
 * @returns {Screen}
 */
export function listScreen(host, text, pack, switchTo) {
  const { source, others = [], isOfSite } = text;
  const known = watchPack(host, pack);
  const list = openingList(host);
  const attempts = new Attempts(host);
  const code = codeItem(host, text);

  /** Return a link to the first level that is not won, once any level has been played. */
  function continueLink() {
    const next = known.value.standings(pack.levels).find(({ stars }) => !stars);
    if (!next || !known.value.saves.size) return nothing;
    return html`<a class="resume primary" href=${levelLink(pack, next.level)}>${t("studio_play.continue")} ${icon("arrow")}</a>`;
  }

  /** @param {string} other */
  const choose = (other) => attempts.run(() => switchTo(other));

  const siteLinks =
    () => html`${hasOnlyOneGame ? nothing : html`<a class="pill" href="#/games">${t("pack.more_games")}</a>`}
    <a class="pill" href="#/yours">${t("yours.title")}</a>
    <a class="pill" href="#/settings">${t("settings.title")}</a>`;

  const footer = () => html`<footer>
    <div class="choices">
      ${codeButton(code, attempts)}
      <button class="pill" @click=${() => attempts.run(() => saveGame(source))}>${icon("download")} ${t("workshop.save")}</button>
      ${isOfSite ? siteLinks() : nothing}
    </div>
    ${others.length ? html`<details><summary>${t("pack.versions", { count: others.length })}</summary>${versionButtons(text, choose)}</details>` : nothing}
  </footer>`;

  return {
    title: pack.title,
    render: () =>
      levelList(pack, known.value, {
        ...list,
        back: isOfSite ? undefined : "#/yours",
        tools: shareButton(() => attempts.run(pack.share)),
        warning: attempts.failure,
        above: [rulesOf(text), continueLink()],
        below: isEmbedded ? nothing : footer(),
      }),
  };
}
