// The celebration at a chapter's end. It covers the won board but no controls, so Undo still works.
import { views } from "masume:views";
import { html, nothing } from "lit-html";
import { prefersReducedMotion } from "../../board/board.js";
import { localised, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { iconButton } from "../../ui/parts.js";
import { playNotes } from "../../ui/sound/sound.js";
import { endingScene, figures } from "./figures.js";

/** @import { Host, PackLevel, Position } from "../../types" */

/** The chapter's ending waits this long, so that the board's own win animation plays first. */
const PAUSE_MS = 1600;
export const CLOSING_TUNE = [0, 2, 3, 5, 4, 3, 5, 7, 10];
export const CLOSING_BEAT = 0.19;

/**
 * @param {Host} host
 * @param {import("./pack.js").Pack} pack
 * @param {PackLevel} level
 * @param {ReturnType<typeof import("./pack.js").watchPack>} known
 * @param {() => PackLevel | undefined} nextLevel returns the level that Next opens, if any
 */
export function chapterEnd(host, pack, level, known, nextLevel) {
  const levels = pack.levels.filter(({ chapterIndex }) => chapterIndex === level.chapterIndex);
  const number = level.chapterIndex + 1;
  let isShown = false;
  /** Whether a win has completed the chapter and its ending has not been shown yet. */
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
    // Read the saves again, so that the totals shown include this win.
    await known.refresh();
  }

  /**
   * If the chapter's ending is still waiting to appear, show it now and return true. The Next
   * button calls this first, so that a quick press does not skip the ending.
   */
  function showIfDue() {
    // With no next level, the whole pack's ending follows, so the chapter's is not shown.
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

  /** Return a sentence naming the next level's chapter, or "" if it is this one or untitled. */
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
