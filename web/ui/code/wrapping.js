// Wraps long lines of code so that each continues further in than it began, which keeps Python's
// indentation readable. This module is part of the bundle of `codemirror.js`.
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

const FURTHER_IN = 4;
const DEEPEST = 20;

const indents = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate(add, from, to) {
    const width = Math.min(to - from - 1 + FURTHER_IN, DEEPEST);
    const style = `padding-left: calc(${width}ch + 6px); text-indent: -${width}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

export const wrapping = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      marks: indents.createDeco(view),
      /** @param {import("@codemirror/view").ViewUpdate} update */
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.marks = indents.createDeco(view);
      },
    }),
    { decorations: ({ marks }) => marks },
  ),
];
