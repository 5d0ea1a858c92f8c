// The workshop's main screen: the board, the tools, and the audit's verdict as you edit.

import { views } from "masume:views";
import { html } from "lit-html";
import { announce } from "../../announce.js";
import { extent } from "../../board/layout.js";
import { explain } from "../../engine/client.js";
import { own, say, t } from "../../locales/words.js";
import { download } from "../files.js";
import { controlButton, header, iconButton, notice } from "../parts.js";
import { commandFor } from "../play/keys.js";
import { rulesButton, rulesSheet } from "../rules-sheet.js";
import { hasShareSheet, prepareToShare, shareLevel } from "../share.js";
import { openSheet, sheet } from "../sheet.js";
import { setUpPanel } from "./dials.js";
import { draftTitle } from "./draft.js";
import { Easel } from "./easel.js";
import { palette } from "./palette.js";
import { summary, verdictButton, verdictDetails } from "./verdict.js";
import { zoomButtons } from "./zoom.js";

/** @import { Game, Host, Screen } from "../../types" */
/** @import { Draft } from "./draft.js" */
/** @import { Page, Tool } from "./types" */

// The clipboard can wait this long for a search to find the par.
const SHARE_PATIENCE_MS = 800;

/** @param {Page} page */
function fileName({ game, title }) {
  const words = (title.en ?? own(title)).toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-").slice(0, 60) ?? game}.toml`;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Draft} draft
 * @param {Tool[]} tools
 * @returns {Screen}
 */
export function editorScreen(host, game, draft, tools) {
  /** @type {string[]} the cells tapped so far for a tool that needs several */
  let held = [];
  let spoken = "";
  let saving = false;
  /** @type {{page?: Page, solution?: string[], file: string}} what Share passes on */
  let shareable = { file: draft.page.source };
  draft.tool ||= tools[0].name;
  const setUp = setUpPanel(draft, host.update);
  const easel = new Easel(
    views[game.id],
    { drawing, drawn, dropped: () => draft.dropSketch(), zoomed: () => host.update() },
    host.signal,
  );

  /** @param {string[]} cells */
  function strokeOf(cells) {
    const { tool } = draft;
    const least = tools.find(({ name }) => name === tool)?.least ?? 1;
    return new Set([...held, ...cells]).size < least
      ? undefined
      : { tool, cells: [...held, ...cells] };
  }

  /** @param {string[]} cells */
  function drawing(cells) {
    const stroke = strokeOf(cells);
    if (stroke) draft.sketch(stroke);
  }

  /** @param {string[]} cells */
  async function drawn(cells) {
    const stroke = strokeOf(cells);
    held = stroke || held.length ? [] : cells;
    if (!stroke) return host.update();
    await draft.edit("stroke", () => stroke);
    const cell = easel.element.querySelector(`[data-cell="${cells.at(-1)}"]`)?.ariaLabel;
    if (cell && !draft.refusal) announce([{ key: "workshop.now", cell }]);
  }

  /** @param {string} name */
  function takeUp(name) {
    draft.tool = name;
    draft.refusal = undefined;
    easel.zoom.isPanning = false;
    held = [];
    host.update();
  }

  /** @param {() => Promise<unknown>} work */
  const guarded = (work) => () =>
    work().catch((error) => {
      draft.refusal = explain(error);
      host.update();
    });

  const saveFile = guarded(async () => {
    if (saving) return;
    saving = true;
    host.update();
    try {
      // An edit made meanwhile ends the search, and it is then the new page that is waited for.
      do await draft.settled().then(() => draft.judge.searched(draft.page));
      while (!draft.judge.reportOn(draft.page) && !host.signal.aborted);
      if (!host.signal.aborted) download(fileName(draft.page), await draft.file());
    } finally {
      saving = false;
      host.update();
    }
  });

  // A share sheet opens only within the press that asked for it, so its link is made beforehand.
  async function prepareLink() {
    const { page } = draft;
    const solution = draft.judge.reportOn(page)?.solution;
    if (shareable.page === page && shareable.solution === solution) return;
    const next = { page, solution, file: shareable.page === page ? shareable.file : page.source };
    shareable = next;
    if (solution) next.file = await draft.file(0).catch(() => next.file);
    if (shareable === next) prepareToShare(next.file);
  }
  const shareDraft = guarded(() =>
    shareLevel(hasShareSheet() ? shareable.file : draft.file(SHARE_PATIENCE_MS)),
  );

  function sayVerdict() {
    const { lines, report } = summary(draft);
    const words = lines.map(say).join();
    if (report?.checks && words !== spoken) announce(lines);
    if (report?.checks) spoken = words;
    prepareLink();
    host.update();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const command = !document.querySelector("dialog[open]") && commandFor(event);
    if (command !== "undo" && command !== "redo") return;
    event.preventDefault();
    draft.travel(command === "undo" ? -1 : 1);
  }

  addEventListener("keydown", onKey, { signal: host.signal });
  draft.judge.changed = sayVerdict;
  draft.changed = () => {
    if (host.signal.aborted) return;
    draft.judge.consider(draft.page);
    prepareLink();
    host.update();
  };
  draft.follow(host.signal);
  draft.judge.consider(draft.page);
  prepareLink();
  host.signal.addEventListener("abort", () => {
    draft.judge.stop();
    draft.judge.changed = () => {};
  });

  function dismissNote() {
    draft.note = undefined;
    host.update();
  }

  function caption() {
    if (draft.refusal) return html`<p class="refused" role="alert">${say(draft.refusal)}</p>`;
    if (saving) return html`<p class="late">${t("workshop.saving")}</p>`;
    if (easel.zoom.isPanning)
      return html`<p><b>${t("workshop.pan")}</b> ${t("workshop.pan.how")}</p>`;
    const how = held.length ? "workshop.second_cell" : `tool.${draft.tool.split("_")[0]}.how`;
    return html`<p><b>${t(`tool.${draft.tool}`)}</b> ${t(how)}</p>`;
  }

  return {
    game: game.id,
    title: () => `${draftTitle(draft.page)} · ${t("workshop.title")}`,
    render() {
      const [across, down] = extent(draft.scene);
      const { width, height } = draft.scene;
      return html`<div class="play editor" style="--shape: ${across / down}">
        ${header({
          back: "#/workshop",
          title: draftTitle(draft.page),
          subtitle: t("workshop.place", { game: t(`${game.id}.name`), width, height }),
          tools: [iconButton("share", t("share"), shareDraft), rulesButton()],
        })}
        <div class="facts">
          <div class="row">${verdictButton(draft)} ${zoomButtons(easel.zoom)}</div>
          ${notice(draft.unsaved ? { key: "workshop.unsaved" } : undefined)} ${notice(draft.note, dismissNote)}
        </div>
        ${sheet("dials", t("workshop.set_up"), [verdictButton(draft), setUp()])} ${easel.element}
        <div class="panel">
          <div class="caption">${caption()}</div>
          ${palette(game.id, tools, draft.tool, takeUp)}
          <div class="controls">
            ${controlButton("undo", t("play.undo"), () => draft.travel(-1), draft.canUndo)}
            ${controlButton("redo", t("play.redo"), () => draft.travel(1), draft.canRedo)}
            ${controlButton("settings", t("workshop.set_up"), () => openSheet("dials"))}
            ${controlButton("download", t("workshop.save"), saveFile, !saving)}
            ${controlButton("play", t("workshop.test"), () => location.assign(`#/workshop/${draft.id}/play`))}
          </div>
          <div class="beside">${verdictDetails(draft)}</div>
        </div>
        ${rulesSheet(game)} ${sheet("verdict", t("verdict.title"), verdictDetails(draft))}
      </div>`;
    },
    rendered: () => easel.show(draft.scene, held),
  };
}
