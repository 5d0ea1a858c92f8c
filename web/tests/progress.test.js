import assert from "node:assert/strict";
import { test } from "node:test";
import { Progress } from "../model/progress.js";

const game = [..."abcdefg"].map((name) => ({ game: "g", name, board: `board ${name}` }));
const save = (board, stars) => JSON.stringify({ boards: { [board]: { stars } } });
const namesWhere = (progress, field) =>
  progress
    .standings(game)
    .flatMap((each) => ((field === "open" ? !each.wins : each[field]) ? each.level.name : []))
    .join("");

test("three unsolved levels are open, and so is any that was begun", () => {
  assert.equal(namesWhere(new Progress(), "open"), "abc");
  const progress = new Progress(
    new Map([
      ["g/b", save("board b", 2)],
      ["g/g", save("board g", 0)],
    ]),
  );
  assert.equal(namesWhere(progress, "open"), "abcdg");
  assert.deepEqual(progress.totals(game), { stars: 2, perfect: 0, won: 1, levels: 7 });
});

test("a chapter's first level is open, and the wins that open the rest count from there", () => {
  const levels = game.map((level) => ({ ...level, chapter: level.name === "f" ? {} : null }));
  const wins = (progress) => progress.standings(levels).map((each) => each.wins);
  assert.deepEqual(wins(new Progress()), [0, 0, 0, 1, 2, 0, 1]);
  const oneWon = new Progress(new Map([["g/f", save("board f", 1)]]));
  assert.deepEqual(wins(oneWon), [0, 0, 0, 1, 2, 0, 0]);
});

test("a win on a board that has since changed passes its level, with no stars", () => {
  const progress = new Progress(new Map([["g/a", save("old", 3)]]));
  assert.deepEqual(
    ["changed", "passed", "stars"].map((field) => namesWhere(progress, field)),
    ["a", "a", ""],
  );
});

test("a damaged save counts for nothing", () => {
  for (const damaged of ["{", null, 7, '{"boards":{"board a":null}}', save("board a", 99)]) {
    assert.equal(new Progress(new Map([["g/a", damaged]])).totals(game).stars, 0);
  }
});
