// Renders the links from a game's X-ray (its view of an algorithm at work) to the matching lessons.
import { html, nothing } from "lit-html";
import { LESSON_GAMES } from "../generated/frame";
import { t } from "../locales/words.js";
import { isEmbedded } from "./frame.js";

/** @param {string} game */
export function lessonLinks(game) {
  /** @type {Record<string, string[]>} */
  const gamesOf = LESSON_GAMES;
  const lessons = Object.entries(gamesOf).filter(([, games]) => games.includes(game));
  if (isEmbedded || !lessons.length) return nothing;
  return html`<nav class="lesson-links" aria-label=${t("learn.title")}>
    <span aria-hidden="true">${t("learn.title")}</span>
    ${lessons.map(([id]) => html`<a href="#/learn/${id}">${t(`learn.${id}.short`)}</a>`)}
  </nav>`;
}
