// The Studio's screen: the code, the board and the verdict side by side, or as tabs on a phone.
import { html, nothing } from "lit-html";
import { say, t } from "../../locales/words.js";
import { announceToo } from "../../ui/announce.js";
import { icon } from "../../ui/icons.js";
import { header, notice } from "../../ui/parts.js";
import { saveGame, shareGame } from "../../ui/share-game.js";
import { openSheet, sheet } from "../../ui/sheet.js";
import { BoardPane } from "./board-pane.js";
import { gamesSheet } from "./games-sheet.js";
import { levelSheet } from "./level-sheet.js";
import { GAME } from "./pictures.js";
import { keepPlace, restorePlace } from "./place.js";
import { gallery, reference } from "./reference.js";
import { isBroken } from "./strip.js";
import { Studio, TABS } from "./studio.js";
import { verdictPane } from "./verdict-pane.js";

/** @import { Host, Screen } from "../../types" */
/** @import { OpenGame } from "./open-game.js" */

/**
 * @param {Host} host
 * @param {OpenGame} game
 * @param {import("../../engine/game-engine.js").GameEngine} sandbox
 * @returns {Screen}
 */
export function studioScreen(host, game, sandbox) {
  const studio = new Studio(host, game, sandbox);
  const { live, editor, prover } = studio;
  const [board, games] = [new BoardPane(studio), gamesSheet(studio)];
  /** The sheets that have been opened. The others are left empty, as they have many pictures. */
  const opened = new Set();
  let spoken = "";
  restorePlace(studio);
  studio.runIfTrusted();

  /** @param {string} name */
  function open(name) {
    opened.add(name);
    host.update();
    openSheet(name);
  }

  /** @type {(name: string, body: () => unknown) => unknown} */
  const lazySheet = (name, body) =>
    sheet(name, t(`studio_page.${name}`), opened.has(name) ? body() : nothing);

  /** @param {string} classes */
  const helpButtons = (classes) =>
    ["reference", "looks"].map(
      (name) =>
        html`<button class="chip ${classes}" @click=${() => open(name)}>${t(`studio_page.${name}`)}</button>`,
    );

  /** @type {(name: "folder" | "download", label: string, action: () => unknown) => unknown} */
  const compactButton = (name, label, action) =>
    html`<button class="chip compact" aria-label=${label} @click=${action}>${icon(name)}<span>${label}</span></button>`;

  const actions = () => html`<div class="actions">
    ${compactButton("folder", t("studio_page.games"), () => open("games"))} ${helpButtons("wide-only")}
    ${compactButton("download", t("workshop.save"), () => studio.attempts.run(async () => saveGame(game.source)))}
    <button class="chip primary" @click=${() => studio.attempts.run(() => shareGame(game.source, studio.shareWarning))}>${t("share")}</button>
  </div>`;

  function subtitle() {
    const saving = game.trouble
      ? "unsaved"
      : game.isSaving
        ? "saving"
        : game.id
          ? "saved"
          : "starter";
    const running = live.fault ? "broken" : live.reading ? "running" : "starting";
    const states = [saving, game.isTrusted ? running : "stopped"];
    const words = states.map((state) => t(`studio_page.state.${state}`)).join(" · ");
    return html`<span class="screen-name">${t("workshop.studio")} · </span>${words}`;
  }

  /** @param {KeyboardEvent} event */
  function moveAmongTabs({ key }) {
    const by = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[key];
    if (!by) return;
    studio.showTab(TABS[(TABS.indexOf(studio.tab) + by) % TABS.length]);
    document.getElementById(`${studio.tab}-tab`)?.focus();
  }

  /** @param {Studio["tab"]} name */
  function tab(name) {
    const warns =
      name === "verdict" &&
      (live.fault || prover.proofs.some(isBroken) || prover.earlier.some(Boolean));
    return html`<button role="tab" id="${name}-tab" aria-controls="${name}-pane" aria-selected=${studio.tab === name} @click=${() => studio.showTab(name)}>
      ${t(`studio_page.tab.${name}`)}${warns ? icon("alert") : nothing}
    </button>`;
  }

  /** @type {(name: Studio["tab"], content: unknown) => unknown} */
  const pane = (name, content) =>
    html`<div id="${name}-pane" role="tabpanel" tabindex=${name === "verdict" ? 0 : nothing} class="${name}-pane ${studio.tab === name ? "shown" : ""}">${content}</div>`;

  /** Return what stands in for the board until the code has run. */
  function noBoard() {
    if (live.fault) return html`<p class="fault">${say(live.fault.say)}</p>`;
    if (!game.isTrusted) return html`<p class="aside">${t("studio_page.run_first")}</p>`;
    if (sandbox.state === "failed") {
      return html`${notice(sandbox.failure)}<button class="chip" @click=${() => sandbox.retry()}>${t("engine.retry")}</button>`;
    }
    return html`<label class="loading">${t("code.starting")}<progress></progress></label>`;
  }

  /** On a phone the verdict is out of sight, so a mistake is also given under the code. */
  function faultButton() {
    const { fault } = studio;
    if (!fault) return nothing;
    return html`<button class="fault narrow-only" @click=${() => fault.line && studio.goToLine(fault.line)}>${say(fault.say)}</button>
      ${fault.canMend ? html`<button class="chip" @click=${() => studio.attempts.run(() => editor.mend())}>${t("code.mend")}</button>` : nothing}`;
  }

  const runFirst = () => html`<div class="from-link">
    <p>${t("studio_page.untrusted")}</p>
    <button class="chip primary" @click=${() => studio.run()}>${t("code.run")}</button>
  </div>`;

  /** Tell a screen reader of a mistake, or of the level's verdict, when that changes. */
  function speak() {
    const { fault, proof } = studio;
    const message = fault?.say ?? (proof?.standing === "searching" ? undefined : proof?.headline);
    const words = message && `${live.level} ${say(message)}`;
    if (!(message && words) || words === spoken) return;
    spoken = words;
    announceToo([message]);
  }

  const title = () => live.reading?.outline.title ?? t("studio_page.untitled");
  return {
    game: GAME,
    title: () => `${title()} · ${t("workshop.studio")}`,
    waiting: () =>
      editor.isLoading ||
      (game.isTrusted && !live.reading && !live.fault && sandbox.state !== "failed"),
    position: () => live.played ?? undefined,
    render: () => html`<div class="studio">
      ${header({ back: "#/workshop", title: title(), subtitle: subtitle(), tools: actions() })}
      ${notice(game.trouble)} ${notice(game.note, () => game.dismissNote(), true)}
      ${notice(studio.attempts.failure, studio.attempts.dismiss)} ${game.isTrusted ? nothing : runFirst()}
      <div role="tablist" aria-label=${t("studio_page.panes")} @keydown=${moveAmongTabs}>${TABS.map(tab)}</div>
      ${levelSheet(studio)}
      <div class="panes">
        ${pane("code", html`${editor.render(helpButtons("narrow-only"))} ${faultButton()}`)}
        ${pane("board", live.reading ? board.render() : noBoard())} ${pane("verdict", verdictPane(studio))}
      </div>
      ${lazySheet("reference", reference)} ${lazySheet("looks", gallery)} ${lazySheet("games", games)}
    </div>`,
    rendered() {
      board.rendered();
      keepPlace(studio);
      speak();
    },
  };
}
