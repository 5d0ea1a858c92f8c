// The end of a chapter. It lies over the won board and blocks no control, so Undo still works.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { prefersReducedMotion } from "../../board/board.js";
import { localised, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { iconButton } from "../../ui/parts.js";
import { playNotes } from "../../ui/sound/sound.js";
import { endingScene, figures } from "./figures.js";

/** @import { Host, PackLevel, Position } from "../../types" */

/** The board answers the win first. */
const PAUSE_MS = 1600;
export const CLOSING_TUNE = [0, 2, 3, 5, 4, 3, 5, 7, 10];
export const CLOSING_BEAT = 0.19;

/**
 * @param {Host} host
 * @param {import("./pack.js").Pack} pack
 * @param {PackLevel} level
 * @param {ReturnType<typeof import("./pack.js").watchPack>} known
 * @param {() => PackLevel | undefined} nextLevel gives the level that Next leads to, if any
 */
export function chapterEnd(host, pack, level, known, nextLevel) {
  const levels = pack.levels.filter(({ chapterIndex }) => chapterIndex === level.chapterIndex);
  const number = level.chapterIndex + 1;
  let isShown = false;
  /** The win has completed the chapter, and its ending is yet to be shown. */
  let isDue = false;
  let timer = 0;

  function close() {
    clearTimeout(timer);
    isShown = isDue = false;
  }
  host.signal.addEventListener("abort", close);

  async function show() {
    close();
    isShown = true;
    playNotes(views[level.game].sound, CLOSING_TUNE, CLOSING_BEAT);
    announce([{ key: "event.won" }, { key: "chapter.end", number }]);
    // The figures must count this win.
    await known.refresh();
  }

  /** Show an ending that a quick Next would skip, and return whether there was one. */
  function showIfDue() {
    // The pack's own ending takes the place of its last chapter's.
    if (!isDue || !nextLevel()) return false;
    show();
    return true;
  }

  /**
   * @param {Position} position
   * @param {boolean} isFirstWin
   */
  function seen({ status, events }, isFirstWin) {
    if (status !== "won") return close();
    const completes = isFirstWin && !known.value.leftAfter(levels, level).length;
    const hasChapters = levels.length < pack.levels.length;
    if (!(events.length && hasChapters && (completes || level === levels.at(-1)))) return;
    close();
    isDue = completes;
    timer = window.setTimeout(show, prefersReducedMotion() ? PAUSE_MS / 2 : PAUSE_MS);
  }

  /** Return the sentence that names the chapter in which Next lands. */
  function onward() {
    const next = nextLevel()?.chapterIndex;
    const first = pack.levels.find(({ chapterIndex }) => chapterIndex === next);
    const title = localised(first?.chapter ?? {});
    if (next === undefined || next === level.chapterIndex || !title) return "";
    return t(next === level.chapterIndex + 1 ? "chapter.next" : "chapter.other", { title });
  }

  function render() {
    if (!isShown) return nothing;
    const progress = known.value;
    const run = progress.totals(levels);
    const left = run.levels - run.won;
    const dismiss = () => {
      close();
      host.update();
    };
    return html`<section class="chapter-end">
      ${endingScene(level, run, progress.totals(pack.levels))}
      <header>
        <p>${t("chapter.end", { number })}</p>
        <h2>${localised(levels[0].chapter ?? {}) || pack.title()}</h2>
      </header>
      ${iconButton("close", t("chapter.board"), dismiss)}
      ${figures(run)}
      <p>${left ? t("chapter.left", { count: left }) : onward()}</p>
    </section>`;
  }

  return { seen, showIfDue, render };
}
