import assert from "node:assert/strict";
import { test } from "node:test";
import { afterEdit, afterUndoOrRedo } from "../model/draft-history.js";

const edited = (...sources) =>
  sources.reduce((versions, source) => afterEdit(versions, source, false), {
    source: "a",
    undo: [],
    redo: [],
  });

test("Undo and Redo walk the versions, and stop at the ends", () => {
  const latest = edited("b", "c");
  assert.deepEqual(afterUndoOrRedo(latest, -1), { source: "b", undo: ["a"], redo: ["c"] });
  assert.deepEqual(afterUndoOrRedo(afterUndoOrRedo(latest, -1), 1), latest);
  assert.equal(afterUndoOrRedo(latest, 1), undefined);
  assert.equal(afterUndoOrRedo(edited(), -1), undefined);
});

test("a keystroke that carries an edit on is undone with it", () => {
  assert.deepEqual(afterEdit(edited("b"), "bc", true), { source: "bc", undo: ["a"], redo: [] });
});

test("the history keeps 200 edits, or a million characters", () => {
  assert.equal(edited(...Array(300).fill("b")).undo.length, 200);
  assert.equal(edited(...Array(300).fill("b".repeat(100_000))).undo.length, 10);
});
