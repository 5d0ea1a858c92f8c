// The wave lab: searches to watch, and a map to draw on.
import { html, nothing } from "lit-html";
import { keyName } from "../../../board/keyboard.js";
import { engine } from "../../../engine/client.js";
import { MAP_BYTES } from "../../../generated/flow";
import { stressed, t } from "../../../locales/words.js";
import { fileOpener } from "../../../ui/open-files.js";
import { engineStatus, header, iconButton, notice, shareButton } from "../../../ui/parts.js";
import { Lab } from "./lab.js";
import { openFiles, shareMap } from "./map-files.js";
import { counter, layerTray, lesson, mapTray, mudTray, stepper, tools } from "./panel.js";
import {
  methodPicker,
  scenarioPicker,
  searchFigures,
  searchLesson,
  searchOptions,
} from "./search-panel.js";

/** @import { Host, Screen } from "../../../types" */
/** @import { MapView } from "./draw-map.js" */

/** The limit on an upload, which may be a map and its scenarios. The engine limits each file too. */
const UPLOAD_BYTES = 2 * MAP_BYTES;

/** @param {MapView} shown */
function chips({ map, wave }) {
  const stats = [
    { key: "flow.lab.stat.wave", wave },
    { key: "flow.lab.stat.crowd", count: map.crowd.cells.length },
    { key: "flow.lab.stat.walls", percent: map.wallPercent },
  ];
  return html`<ul class="chips">${stats.map((stat) => html`<li>${stressed(stat)}</li>`)}</ul>`;
}

/** @param {Lab} lab */
function dismiss({ notices, openMap, update }) {
  notices.dismiss(openMap.trouble);
  update();
}

/**
 * @param {Lab} lab
 * @param {AbortSignal} signal
 */
function listenToWindow(lab, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = keyName(event);
    if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && lab.undo();
    if (key === "," || key === ".") return lab.step(key === "," ? -1 : 1);
    if (key !== "escape") return;
    lab.tray = undefined;
    dismiss(lab);
  }
  addEventListener("keydown", onKey, { signal });
}

/**
 * @param {Host} host
 * @param {string} [id] of the map to open
 * @returns {Screen}
 */
export function labScreen(host, id) {
  const lab = new Lab(host, id);
  const { viewport, client, openMap } = lab;
  listenToWindow(lab, host.signal);
  /** @param {Promise<import("../../../generated/frame").Upload[]>} uploads */
  const open = (uploads) =>
    uploads.then((files) => host.signal.aborted || openFiles(lab, files), lab.notices.fail);
  const fileButton = fileOpener(host, "flow", open, UPLOAD_BYTES);

  function wholeMap() {
    viewport.camera.zoom = 1;
    lab.update();
  }

  function subtitle() {
    const name = openMap.about.name || t("flow.name");
    const { width, height } = client.map ?? {};
    return width ? t("flow.lab.subtitle", { name, width: `${width}`, height: `${height}` }) : name;
  }

  const undo = () => iconButton("undo", t("play.undo"), () => lab.undo(), openMap.history.canUndo);

  /** A refusal takes the lesson's place, so it covers neither the map nor a control. */
  function caption() {
    const { shown } = lab;
    const message = lab.notices.current(openMap.trouble);
    if (message && engine.state === "ready") {
      return html`<div class="caption">${notice(message, () => dismiss(lab), lab.notices.isNote)}</div>`;
    }
    if (!shown || engine.state !== "ready")
      return html`<div class="caption">${engineStatus()}</div>`;
    // The costs of mud take the caption's place, so that the map does not move.
    if (lab.tool === "mud") return html`<div class="caption teaching">${mudTray(lab)}</div>`;
    const words = shown.map.traces.length ? searchLesson(shown) : lesson(lab, shown);
    const picker = shown.map.traces.length > 0 && scenarioPicker(lab, shown);
    return html`<div class="caption teaching">${picker || html`<p>${words}</p>`}</div>`;
  }

  return {
    game: "flow",
    title: () => t("flow.lab.title"),
    waiting: () => !client.map,
    render() {
      const { shown } = lab;
      const isSearch = Boolean(shown?.map.traces.length);
      viewport.element.setAttribute("aria-label", t("flow.lab.keys"));
      return html`<div class="play lab" data-tray=${lab.tray ?? nothing} data-busy=${openMap.jobs.isBusy} ?data-search=${isSearch}>
        ${header({ back: "#/flow", title: t("flow.lab.title"), subtitle: subtitle(), tools: [undo(), shareButton(() => shareMap(lab))] })}
        <div class="facts">${shown ? [methodPicker(lab, shown), isSearch ? searchOptions(lab, shown) : chips(shown)] : nothing}</div>
        <div class="stage">
          ${viewport.element}
          ${viewport.camera.zoom > 1 ? html`<button class="pill whole" @click=${wholeMap}>${t("flow.lab.whole")}</button>` : nothing}
          ${openMap.jobs.isBusy ? html`<progress aria-label=${t("flow.lab.working")}></progress>` : nothing}
        </div>
        <div class="panel">
          ${caption()}
          ${shown ? [isSearch ? searchFigures(shown) : counter(lab, shown), stepper(lab, shown)] : nothing}
          ${tools(lab)} ${layerTray(lab)} ${mapTray(lab, fileButton)}
        </div>
      </div>`;
    },
  };
}
