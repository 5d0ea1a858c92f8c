// The Studio's middle pane: the strip of levels, and the board, which is either played or painted.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { cellName } from "../../board/paint.js";
import { say, stressed, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { icon } from "../../ui/icons.js";
import { iconButton } from "../../ui/parts.js";
import { openSheet } from "../../ui/sheet.js";
import { ARROWS, commandFor } from "../play/keys.js";
import { EditorBoard } from "../workshop/editor-board.js";
import { zoomButtons } from "../workshop/zoom.js";
import { cellPicture, GAME } from "./pictures.js";
import { PlayBoard } from "./play-board.js";
import { strip } from "./strip.js";

/** @import { Brush } from "../../generated/frame" */
/** @import { Scene } from "../../types" */
/** @import { Studio } from "./studio.js" */

/** This stands for the tool that locks cells. It cannot be a tile, which is one character. */
const LOCK = "lock";

export class BoardPane {
  #studio;
  #play;
  #paint;
  #tool = "";
  /**
   * The level as it would be after the stroke that is still being drawn.
   * @type {Scene | undefined}
   */
  #preview;
  /** @type {{from: Scene, locks: string, scene: Scene} | undefined} */
  #labelled;
  #levelInView = -1;

  /** @param {Studio} studio */
  constructor(studio) {
    const { host } = studio;
    this.#studio = studio;
    this.#play = new PlayBoard((press) => this.#press(press), host.signal);
    studio.moved = (played) => this.#play.animate(played);
    const strokes = {
      drawing: (/** @type {string[]} */ cells) => this.#drawing(cells),
      drawn: (/** @type {string[]} */ cells) => this.#drawn(cells),
      dropped: () => this.#dropPreview(),
      zoomed: host.update,
    };
    this.#paint = new EditorBoard(views[GAME], strokes, host.signal);
    addEventListener("keydown", (event) => this.#onKey(event), { signal: host.signal });
  }

  render() {
    const studio = this.#studio;
    const scene = this.#scene;
    if (!scene) return nothing;
    const isPainting = studio.mode === "paint";
    /** @param {Studio["mode"]} mode */
    const modeButton = (mode) =>
      html`<button class="chip mode" aria-pressed=${studio.mode === mode} @click=${() => studio.setMode(mode)}>${t(`studio_page.${mode}`)}</button>`;
    return html`${strip(studio)}
      <div class="table editor" style="--shape: ${scene.width / scene.height}">${(isPainting ? this.#paint : this.#play).element}</div>
      <div class="status">${this.#caption()}</div>
      <div class="row">${modeButton("play")} ${modeButton("paint")} ${isPainting ? this.#paintButtons() : this.#playButtons()}</div>
      <div class="tools">${isPainting ? this.#palette() : this.#moveButtons()}</div>
      ${studio.variations.render()}`;
  }

  rendered() {
    const { live, mode, variations } = this.#studio;
    const scene = this.#scene;
    if (!scene) return;
    if (mode === "play") this.#play.show(scene, live);
    else {
      this.#paint.show(this.#withLocks(scene), []);
      for (const cell of this.#paint.element.querySelectorAll("[data-cell]"))
        cell.classList.toggle(
          "locked",
          variations.locked.has(cell.getAttribute("data-cell") ?? ""),
        );
    }
    const chip = document.querySelector(".level-strip [aria-current=true]");
    if (live.level === this.#levelInView || !chip?.clientWidth) return;
    this.#levelInView = live.level;
    chip.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @returns {Scene | undefined} */
  get #scene() {
    const { live, mode } = this.#studio;
    return (mode === "paint" ? this.#preview : live.played?.scene) ?? live.reading?.written;
  }

  /** The tile of the chosen brush, or `LOCK`. Until one is chosen, it is the wall or the first. */
  get #chosen() {
    const brushes = this.#studio.live.reading?.outline.brushes ?? [];
    if (this.#tool === LOCK || brushes.some(({ tile }) => tile === this.#tool)) return this.#tool;
    return (brushes.find(({ kinds }) => kinds.includes("wall")) ?? brushes[0])?.tile ?? LOCK;
  }

  /**
   * Return the scene with "locked" added to what is spoken of each locked cell. The result is
   * cached, because a new scene object would make the board redraw.
   * @param {Scene} from
   */
  #withLocks(from) {
    const { locked } = this.#studio.variations;
    const locks = [...locked].join();
    if (this.#labelled?.from !== from || this.#labelled.locks !== locks) {
      const labels = from.labels.map((words, cell) =>
        locked.has(cellName(from, cell)) ? [...words, { key: "studio_page.locked" }] : words,
      );
      this.#labelled = { from, locks, scene: { ...from, labels } };
    }
    return this.#labelled.scene;
  }

  #caption() {
    const { live, refusal, claim, mode, levelTitle } = this.#studio;
    const { played, fault, cursor } = live;
    if (refusal) return html`<p class="fault" role="alert">${say(refusal)}</p>`;
    if (live.isBehind) return html`<p class="fault">${t("studio_page.last_good")}</p>`;
    if (fault) return html`<p class="fault">${say(fault.say)}</p>`;
    if (mode === "paint" || !played) {
      const how = this.#chosen === LOCK ? "studio_page.lock_how" : "studio_page.paint_how";
      return html`<p><strong>${levelTitle}</strong> · ${t(this.#paint.zoom.isPanning ? "workshop.pan.how" : how)}</p>`;
    }
    const { moves, status, scene, events } = played;
    const facts = [{ key: `studio_page.${status}`, count: moves }, ...scene.stats];
    const notes = events.filter(({ key }) => key === "studio.noted");
    const kept = moves < cursor ? [{ key: "studio_page.kept", count: moves, made: cursor }] : [];
    return html`<p><strong>${levelTitle}</strong>${facts.map((fact) => html` · ${stressed(fact)}`)}</p>
      <p>${(kept.length ? kept : notes.length ? notes : claim ? [claim] : []).map(say).join(" ")}</p>`;
  }

  #playButtons() {
    const { live } = this.#studio;
    return html`${iconButton("undo", t("studio_page.take_back"), () => this.#step(-1), live.canUndo)}
    ${iconButton("redo", t("studio_page.play_again"), () => this.#step(1), live.canRedo)}
    ${iconButton("restart", t("play.restart"), () => this.#step(-Infinity), live.cursor > 0)}`;
  }

  #paintButtons() {
    const { game } = this.#studio;
    /** @param {"undo" | "redo"} name */
    const button = (name) =>
      iconButton(name, t(`play.${name}`), () => this.#undoEdit(name), game.can(name));
    return html`${button("undo")} ${button("redo")}
    ${iconButton("settings", t("studio_page.set_up"), () => openSheet("level"))}`;
  }

  /** Return the buttons for the moves that a tap on the board cannot always make. */
  #moveButtons() {
    const functions = this.#studio.live.reading?.outline.functions ?? [];
    /** @type {(arrow: [string, import("../../ui/icons.js").IconName]) => unknown} */
    const arrow = ([heading, name]) =>
      html`<button class="chip" aria-label=${t(`heading.${heading}`)} @click=${() => this.#press(heading)}>${icon(name)}</button>`;
    return html`${functions.includes("step") ? Object.entries(ARROWS).map(arrow) : nothing}
    ${functions.includes("wait") ? html`<button class="chip" @click=${() => this.#press("wait")}>${t("studio_play.button.wait")}</button>` : nothing}`;
  }

  #palette() {
    const { live, host } = this.#studio;
    /** @type {(tool: string, name: string, picture: unknown) => unknown} */
    const choice = (tool, name, picture) => {
      const choose = () => {
        [this.#tool, this.#studio.refusal, this.#paint.zoom.isPanning] = [tool, undefined, false];
        host.update();
      };
      return html`<label class="chip brush ${tool === this.#chosen ? "chosen" : ""}">
        <input type="radio" name="brush" .checked=${tool === this.#chosen} @change=${choose} />${picture}<span>${name}</span>
      </label>`;
    };
    /** @param {Brush} brush */
    const brush = ({ tile, kinds, picture }) =>
      choice(tile, kinds.join(" ") || t("studio_page.erase"), cellPicture(picture));
    return html`<div class="brushes" role="radiogroup" aria-label=${t("workshop.tools")}>
        ${live.reading?.outline.brushes.map(brush)} ${choice(LOCK, t("studio_page.lock"), icon("lock"))}
      </div>
      ${zoomButtons(this.#paint.zoom)}`;
  }

  /** @param {string} press */
  async #press(press) {
    this.#studio.endPlayback();
    if (!(await this.#studio.live.press(press))) announce([{ key: "play.no_move" }]);
  }

  /** @param {number} by */
  #step(by) {
    this.#studio.endPlayback(true);
    this.#studio.live.step(by);
  }

  /**
   * Step through the game's history, once any stroke that is on its way has been added to it.
   * @param {"undo" | "redo"} name
   */
  #undoEdit(name) {
    const { live, game } = this.#studio;
    live.queue.run(() => game.step(name));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const isOnShow = document.querySelector(".board-pane")?.clientWidth;
    if (!isOnShow || target.closest?.(".code-box, dialog") || event.altKey) return;
    const [command, isPlaying] = [commandFor(event), this.#studio.mode === "play"];
    if (isPlaying && !target.closest?.("[role=tab], .verdict-pane[tabindex]:focus, .notes"))
      this.#play.steer(event);
    if (command === "undo" || command === "redo") {
      event.preventDefault();
      if (isPlaying) this.#step(command === "undo" ? -1 : 1);
      else this.#undoEdit(command);
    } else if (command === "restart" && isPlaying) this.#step(-Infinity);
  }

  /** @param {string[]} cells */
  #drawing(cells) {
    const [{ live, sandbox, host }, tile] = [this.#studio, this.#chosen];
    if (tile === LOCK) return;
    live.queue.run(async () => {
      if (live.queue.length > 1 || live.reading?.source !== live.ran) return;
      const asked = { source: live.ran, level: live.level, tile, cells };
      this.#preview = await sandbox.call("studio.preview_stroke", asked).catch(() => undefined);
      host.update();
    });
  }

  /** @param {string[]} cells */
  async #drawn(cells) {
    const [studio, tile] = [this.#studio, this.#chosen];
    if (tile === LOCK) return studio.variations.toggleLocks(cells);
    studio.editLevels((at) => studio.sandbox.call("studio.paint", { ...at, tile, cells }));
    await this.#dropPreview();
    const cell = this.#paint.element.querySelector(`[data-cell="${cells.at(-1)}"]`)?.ariaLabel;
    if (cell && !studio.refusal) announce([{ key: "workshop.now", cell }]);
  }

  #dropPreview() {
    return this.#studio.live.queue.run(() => {
      this.#preview = undefined;
      this.#studio.host.update();
    });
  }
}
