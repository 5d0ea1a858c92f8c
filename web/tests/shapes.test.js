import assert from "node:assert/strict";
import { test } from "node:test";
import { hasShape } from "../model/shapes.js";

/** @type {import("../model/shapes.js").Known} */
const KNOWN = {
  named: {
    Box: {
      fields: { side: "integer", words: { list: "message" }, way: { among: ["n", "s"] } },
      optional: ["way"],
    },
  },
  hasSentence: (key) => key === "plain",
  rules: { Box: ({ side }) => side <= 26 },
};
/** @param {object} changes */
const isBox = (changes) =>
  hasShape({ side: 26, words: [{ key: "plain" }], ...changes }, { named: "Box" }, KNOWN);

test("a value has a shape only if every field has its type and its rule holds", () => {
  assert.ok(isBox({}) && isBox({ way: "n" }));
  for (const changes of [{ side: 27 }, { side: 1.5 }, { side: "1" }, { way: "e" }, { words: {} }])
    assert.ok(!isBox(changes), JSON.stringify(changes));
  assert.ok(!hasShape({ side: 1 }, { named: "Box" }, KNOWN));
  assert.ok(!hasShape(null, { named: "Box" }, KNOWN));
});

test("a message needs a sentence for every key in it, and may be neither huge nor deep", () => {
  /** @type {(depth: number) => object} */
  const nested = (depth) => ({ key: "plain", cause: depth ? nested(depth - 1) : "" });
  assert.ok(isBox({ words: [nested(5)] }));
  const unknown = { key: "plain", cause: [{ key: "cancel" }] };
  for (const message of ["plain", unknown, nested(50), { key: "plain", text: "a".repeat(1e6) }])
    assert.ok(!isBox({ words: [message] }));
});
