// The level editor's screen: the board, the tools, and a live verdict on whether it can be won.

import { views } from "masume:views";
import { html } from "lit-html";
import { extent } from "../../board/layout.js";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { say, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { download } from "../../ui/files.js";
import { controlButton, header, iconButton, notice } from "../../ui/parts.js";
import { rulesButton, rulesSheet } from "../../ui/rules-sheet.js";
import { hasShareSheet, prepareToShare, shareLevel } from "../../ui/share.js";
import { openSheet, sheet } from "../../ui/sheet.js";
import { draftTitle, provedFile } from "./draft.js";
import { EditorBoard } from "./editor-board.js";
import { palette } from "./palette.js";
import { setUpPanel } from "./settings-panel.js";
import { listenForUndo } from "./undo-keys.js";
import { summary, verdictButton, verdictDetails } from "./verdict.js";
import { zoomButtons } from "./zoom.js";

/** @import { Game, Host, Scene, Screen } from "../../types" */
/** @import { Draft } from "./draft.js" */
/** @import { DraftView, Report, ToolView } from "../../generated/frame" */

/**
 * @param {Host} host
 * @param {Game} game
 * @param {Draft} draft
 * @param {ToolView[]} tools
 * @returns {Screen}
 */
export function editorScreen(host, game, draft, tools) {
  /**
   * The cells tapped so far for a tool that needs more than one.
   * @type {string[]}
   */
  let held = [];
  let spoken = "";
  /** The key of the message to show while Save or Share waits for the solver, and otherwise "". */
  let waiting = "";
  /** @type {{from: Scene, scene: Scene} | undefined} */
  let tagged;
  /**
   * The solved level file prepared in advance for Share, with the view and report it came from.
   * @type {{of: DraftView, by: Report, file: string} | undefined}
   */
  let proof;
  draft.tool ||= tools[0].name;
  const setUp = setUpPanel(draft, host.update);
  const board = new EditorBoard(
    views[game.id],
    { drawing, drawn, dropped: () => draft.dropPreview(), zoomed: () => host.update() },
    host.signal,
  );

  /** @param {string[]} cells */
  function strokeOf(cells) {
    const { tool } = draft;
    const least = tools.find(({ name }) => name === tool)?.least ?? 1;
    const all = [...held, ...cells];
    if (new Set(all).size < least) return undefined;
    return (/** @type {string} */ level) =>
      engine.call("workshop.stroke", { level, tool, cells: all });
  }

  /** @param {string[]} cells */
  function drawing(cells) {
    const stroke = strokeOf(cells);
    if (stroke) draft.previewStroke(stroke);
  }

  /** @param {string[]} cells */
  async function drawn(cells) {
    const stroke = strokeOf(cells);
    held = stroke || held.length ? [] : cells;
    if (!stroke) return host.update();
    await draft.edit(stroke);
    const cell = board.element.querySelector(`[data-cell="${cells.at(-1)}"]`)?.ariaLabel;
    if (cell && !draft.refusal) announce([{ key: "workshop.now", cell }]);
  }

  /** @param {string} name */
  function selectTool(name) {
    draft.tool = name;
    draft.refusal = undefined;
    board.zoom.isPanning = false;
    held = [];
    host.update();
  }

  /** @param {() => Promise<unknown>} work */
  const guarded = (work) => () =>
    work().catch((error) => {
      if (host.signal.aborted) return;
      draft.refusal = explain(error);
      host.update();
    });

  const currentReport = () => draft.audit.reportOn(draft.view);

  /**
   * Wait for the solver, and return the draft's file with any solution and par that it found.
   * @param {string} about the key of the message to show while waiting
   */
  async function searchedFile(about) {
    waiting = about;
    host.update();
    try {
      // An edit cancels the search, so keep waiting until the newest version has a report.
      do await draft.settled().then(() => draft.audit.searched(draft.view));
      while (!currentReport() && !host.signal.aborted);
      host.signal.throwIfAborted();
      return await draft.file();
    } finally {
      waiting = "";
      host.update();
    }
  }

  const saveFile = guarded(async () => {
    const file = await searchedFile("workshop.saving");
    download(draft.view.fileName, file);
  });

  // A share sheet can open only just after the press, so make the level's link in advance.
  async function prepareLink() {
    const [of, by] = [draft.view, currentReport()];
    if (!(hasShareSheet() && by) || (proof?.of === of && proof.by.solution === by.solution)) return;
    const next = { of, by, file: "" };
    proof = next;
    next.file = await provedFile(of, by).catch(() => "");
    if (proof === next && next.file) prepareToShare(next.file);
  }

  const shareDraft = guarded(async () => {
    if (waiting) return;
    const isReady = !draft.isBusy && proof?.of === draft.view;
    await shareLevel((isReady && proof?.file) || searchedFile("workshop.sharing"));
  });

  function sayVerdict() {
    const { lines, report } = summary(draft);
    const words = lines.map(say).join();
    if (report?.checks && words !== spoken) announce(lines);
    if (report?.checks) spoken = words;
    prepareLink();
    host.update();
  }

  listenForUndo(draft, host.signal);
  draft.audit.changed = sayVerdict;
  draft.changed = () => {
    if (host.signal.aborted) return;
    draft.audit.consider(draft.view);
    prepareLink();
    host.update();
  };
  draft.follow(host.signal);
  draft.audit.consider(draft.view);
  prepareLink();
  host.signal.addEventListener("abort", () => {
    draft.audit.stop();
    draft.audit.changed = () => {};
  });

  /**
   * Return the draft's scene, with the labels that the level checks put on its cells. The result is
   * cached, because a new scene object would make the board redraw.
   */
  function taggedScene() {
    const { scene, view, audit } = draft;
    const checks = scene === view.scene ? audit.reportOn(view)?.checks : undefined;
    const tags = checks?.flatMap((check) => check.tags) ?? [];
    if (!tags.length) return scene;
    if (tagged?.from !== scene) tagged = { from: scene, scene: { ...scene, tags } };
    return tagged.scene;
  }

  function dismissNote() {
    draft.note = undefined;
    host.update();
  }

  function caption() {
    if (draft.refusal) return html`<p class="refused" role="alert">${say(draft.refusal)}</p>`;
    if (waiting) return html`<p class="late">${t(waiting)}</p>`;
    if (board.zoom.isPanning)
      return html`<p><b>${t("workshop.pan")}</b> ${t("workshop.pan.how")}</p>`;
    const { label, how } = tools.find(({ name }) => name === draft.tool) ?? tools[0];
    return html`<p><b>${say(label)}</b> ${held.length ? t("workshop.second_cell") : say(how)}</p>`;
  }

  return {
    game: game.id,
    title: () => `${draftTitle(draft.view)} · ${t("workshop.title")}`,
    render() {
      const [across, down] = extent(draft.scene);
      const { width, height } = draft.scene;
      return html`<div class="play editor" style="--shape: ${across / down}">
        ${header({
          back: "#/workshop",
          title: draftTitle(draft.view),
          subtitle: t("workshop.place", { game: t(`${game.id}.name`), width, height }),
          tools: [iconButton("share", t("share"), shareDraft), rulesButton()],
        })}
        <div class="facts">
          <div class="row">${verdictButton(draft)} ${zoomButtons(board.zoom)}</div>
          ${notice(draft.trouble)} ${notice(draft.note, dismissNote)}
        </div>
        ${sheet("set-up", t("workshop.set_up"), [verdictButton(draft), setUp()])} ${board.element}
        <div class="panel">
          <div class="caption">${caption()}</div>
          ${palette(game.id, tools, draft.tool, selectTool)}
          <div class="controls">
            ${controlButton("undo", t("play.undo"), () => draft.undoOrRedo(-1), draft.canUndo)}
            ${controlButton("redo", t("play.redo"), () => draft.undoOrRedo(1), draft.canRedo)}
            ${controlButton("settings", t("workshop.set_up"), () => openSheet("set-up"))}
            ${controlButton("download", t("workshop.save"), saveFile, !waiting)}
            ${controlButton("play", t("workshop.test"), () => host.go(`#/workshop/${draft.id}/play`))}
          </div>
          <div class="beside">${verdictDetails(draft)}</div>
        </div>
        ${rulesSheet(game)} ${sheet("verdict", t("verdict.title"), verdictDetails(draft))}
      </div>`;
    },
    rendered: () => board.show(taggedScene(), held),
  };
}
