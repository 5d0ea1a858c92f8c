// Sets up CodeMirror for Python. As a separate bundle, it must not import the page's modules.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { completion } from "./completion.js";
import { wrapping } from "./wrapping.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "#c5a3ff" },
  { tag: tags.string, color: "#9fe0b0" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ffc857" },
  { tag: tags.comment, color: "#93a2c4" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "#8fd0ff" },
]);

const theme = EditorView.theme(
  {
    "&": { maxHeight: "inherit", minHeight: "inherit" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { flexGrow: 1, fontFamily: "inherit", lineHeight: 1.5 },
    ".cm-content": { padding: "0.5rem 0", caretColor: "#ffffff" },
    ".cm-gutters": { border: 0, background: "var(--code-ground)", color: "var(--muted)" },
    ".cm-line.error": { background: "#ff6b6b38" },
    ".cm-tooltip": { border: "1px solid var(--line)", background: "var(--raised)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "inherit" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.3em 0.6em" },
    ".cm-completionDetail": { margin: 0, fontStyle: "normal" },
    ".cm-line.step": { background: "#ffc85730" },
  },
  { dark: true },
);

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMark = StateEffect.define();
const fromPage = Annotation.define();

/** Holds the highlight on the current or failing line. An edit outdates it, and so clears it. */
const mark = StateField.define({
  create: () => Decoration.none,
  update: (marked, { effects, docChanged }) =>
    effects.find((each) => each.is(setMark))?.value ?? (docChanged ? Decoration.none : marked),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Return one change that turns the old text into the new. It leaves out what they begin and end
 * with in common, so that the cursor and the scroll stay where they are.
 * @type {(old: string, text: string) => {from: number, to: number, insert: string}}
 */
function changeBetween(old, text) {
  const shortest = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shortest && old[from] === text[from]) from += 1;
  while (from + kept < shortest && old.at(-1 - kept) === text.at(-1 - kept)) kept += 1;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/**
 * Return the extension that passes the keys and the menu items for Undo and Redo on to `step`.
 * @param {(name: "undo" | "redo") => unknown} step
 */
function outsideHistory(step) {
  /** @param {"undo" | "redo"} name */
  const take = (name) => () => {
    step(name);
    return true;
  };
  const [historyUndo, historyRedo] = [take("undo"), take("redo")];
  /** @type {Record<string, (() => boolean) | undefined>} */
  const byInputType = { historyUndo, historyRedo };
  return [
    keymap.of([
      { key: "Mod-z", run: historyUndo, shift: historyRedo },
      { key: "Mod-y", run: historyRedo },
    ]),
    EditorView.domEventHandlers({ beforeinput: ({ inputType }) => byInputType[inputType]?.() }),
  ];
}

/**
 * Keep the cursor in sight when the editor gets shorter, as when a mistake is reported under it.
 * @param {EditorView} view
 */
function followCursorOnShrinking(view) {
  const { scrollDOM } = view;
  let height = 0;
  new ResizeObserver(() => {
    const lost = height - scrollDOM.clientHeight;
    height = scrollDOM.clientHeight;
    const cursor = view.hasFocus && view.coordsAtPos(view.state.selection.main.head);
    const below = cursor ? cursor.bottom - scrollDOM.getBoundingClientRect().bottom : 0;
    if (below > 0 && below <= lost) scrollDOM.scrollTop += lost;
  }).observe(scrollDOM);
}

/**
 * Create a Python editor inside `root`, and return functions that control it. In a shadow root,
 * CodeMirror styles itself without a `<style>` element, which the content security policy forbids.
 * @param {ShadowRoot} root
 * @param {{text: string, firstLine: number, label: string, edited: (text: string) => void, run: () => void, complete?: () => import("./completion.js").Completions, step?: (name: "undo" | "redo") => unknown, wraps?: boolean}} options
 *   If `step` is given, it takes the place of the editor's own history.
 */
export function createEditor(root, { text, firstLine, label, edited, run, complete, step, wraps }) {
  const runKey = {
    key: "Mod-Enter",
    run() {
      run();
      return true;
    },
  };
  const view = new EditorView({
    parent: root,
    root,
    doc: text,
    extensions: [
      [lineNumbers(), highlightSpecialChars(), bracketMatching(), mark, theme],
      [pythonLanguage, syntaxHighlighting(colours), indentUnit.of("    "), indentOnInput()],
      complete ? completion(complete) : [],
      wraps ? wrapping : [],
      step ? outsideHistory(step) : [history(), keymap.of(historyKeymap)],
      keymap.of([runKey, indentWithTab, ...defaultKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isEdit = transactions.some((each) => each.docChanged && !each.annotation(fromPage));
        if (isEdit) edited(state.doc.toString());
      }),
    ],
  });
  followCursorOnShrinking(view);
  // Scroll to `firstLine` in a measure callback, as line heights are only estimates before layout.
  view.requestMeasure({
    read: () =>
      view.lineBlockAt(view.state.doc.line(Math.min(firstLine, view.state.doc.lines)).from),
    write({ top }) {
      view.scrollDOM.scrollTop = top;
    },
  });
  return {
    /**
     * Replace all the editor's text, as a single step that the user can undo.
     * @param {string} text
     */
    replace(text) {
      const annotations = [fromPage.of(true), isolateHistory.of("full")];
      const changes = changeBetween(view.state.doc.toString(), text);
      view.dispatch({ changes, annotations });
      if (!step) return;
      // Show what was changed, as the editor's own Undo would.
      const anchor = Math.min(changes.from + changes.insert.length, view.state.doc.length);
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
    },
    /**
     * Highlight a line with the CSS class `kind` and scroll to it. Line 0 clears the highlight.
     * @param {number} number
     * @param {string} kind
     * @param {boolean} scrolls
     */
    mark(number, kind, scrolls) {
      const from =
        number > 0 && number <= view.state.doc.lines ? view.state.doc.line(number).from : -1;
      const marks = from < 0 ? [] : [Decoration.line({ class: kind }).range(from)];
      view.dispatch({ effects: setMark.of(Decoration.set(marks)) });
      if (!scrolls) return;
      // Scroll only the editor. Scrolling the page would move the Step button under the finger.
      const { scrollDOM } = view;
      const top = from < 0 ? scrollDOM.scrollTop : view.lineBlockAt(from).top;
      const isInView =
        top >= scrollDOM.scrollTop && top < scrollDOM.scrollTop + scrollDOM.clientHeight - 40;
      if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
    },
    /** @param {"undo" | "redo" | "left" | "right"} name */
    command: (name) => ({ undo, redo, left: indentLess, right: indentMore })[name](view),
    /** @param {number} number */
    goToLine(number) {
      const { to } = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
      const effects = EditorView.scrollIntoView(to, { y: "center" });
      view.dispatch({ selection: { anchor: to }, effects });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
