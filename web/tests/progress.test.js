import assert from "node:assert/strict";
import { test } from "node:test";
import { Progress } from "../model/progress.js";

const game = [..."abcdefg"].map((name) => ({ game: "g", name, board: `board ${name}` }));
const save = (board, stars) => JSON.stringify({ boards: { [board]: { stars } } });
const namesWhere = (progress, field, levels = game) =>
  progress
    .standings(levels)
    .flatMap((each) => (each[field] ? each.level.name : []))
    .join("");

test("three unsolved levels are open, and so is any that was begun", () => {
  assert.equal(namesWhere(new Progress(), "isOpen"), "abc");
  const progress = new Progress(
    new Map([
      ["g/b", save("board b", 2)],
      ["g/g", save("board g", 0)],
    ]),
  );
  assert.equal(namesWhere(progress, "isOpen"), "abcdg");
  assert.deepEqual(progress.totals(game), { stars: 2, perfect: 0, won: 1, levels: 7 });
});

test("a chapter's first level is open, and its win opens the next", () => {
  const levels = game.map((level) => ({ ...level, chapter: level.name === "f" ? {} : null }));
  assert.equal(namesWhere(new Progress(), "isOpen", levels), "abcf");
  const oneWon = new Progress(new Map([["g/f", save("board f", 1)]]));
  assert.equal(namesWhere(oneWon, "isOpen", levels), "abcfg");
});

/** Yield 400 seeded random packs, each with the stars won on its levels (0 for a level not won). */
function* somePacks() {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 400; round++) {
    const [size, share] = [1 + below(14), below(11)];
    const story = below(2) ? size : 1 + below(size);
    const levels = Array.from({ length: size }, (_, at) => ({
      game: "g",
      name: String(at),
      board: `board ${at}`,
      chapter: at === 0 || at === story || below(5) === 0 ? {} : null,
      isEncore: at >= story,
    }));
    yield { levels, stars: levels.map(() => (below(10) < share ? 1 + below(3) : 0)) };
  }
}

const progressWith = (stars) =>
  new Progress(
    new Map(stars.flatMap((count, at) => (count ? [[`g/${at}`, save(`board ${at}`, count)]] : []))),
  );

test("the open levels are those that the manual names, and the win that a lock names opens it", () => {
  let locks = 0;
  for (const { levels, stars } of somePacks()) {
    const firstThree = [...stars.keys()].filter((at) => !stars[at]).slice(0, 3);
    for (const [at, { isOpen }] of progressWith(stars).standings(levels).entries()) {
      const expected = stars[at] || stars[at - 1] || levels[at].chapter || firstThree.includes(at);
      assert.equal(isOpen, Boolean(expected));
      if (isOpen) continue;
      locks += 1;
      assert.ok(progressWith(stars.with(at - 1, 1)).standings(levels)[at].isOpen);
    }
  }
  assert.ok(locks > 200);
});

test("the totals are those of a plain count", () => {
  for (const { levels, stars } of somePacks()) {
    assert.deepEqual(progressWith(stars).totals(levels), {
      stars: stars.reduce((sum, count) => sum + count),
      perfect: stars.filter((count) => count === 3).length,
      won: stars.filter(Boolean).length,
      levels: stars.length,
    });
  }
});

test("Next leads to an open level that is not won, and to the ending once the story is won", () => {
  for (const { levels, stars } of somePacks()) {
    for (const [at, level] of levels.entries()) {
      const after = stars.with(at, 3);
      const next = progressWith(stars).nextAfter(levels, level, !stars[at]);
      const unwon = levels.filter((_, other) => !after[other]);
      const sameSide = unwon.filter(({ isEncore }) => isEncore === level.isEncore);
      const endsStory = !level.isEncore && levels[at + 1]?.isEncore !== false;
      if (sameSide.length) {
        assert.equal(next, sameSide.find(({ name }) => name > at) ?? sameSide[0]);
      } else if (!level.isEncore && (!stars[at] || endsStory)) assert.equal(next, undefined);
      else if (unwon.length) assert.equal(next, unwon[0]);
      else assert.equal(next, stars[at] ? levels[at + 1] : undefined);
      if (next) assert.ok(progressWith(after).standings(levels)[levels.indexOf(next)].isOpen);
    }
  }
});

test("Next passes over a second listing of the board that was just won", () => {
  const levels = [game[0], { ...game[0] }, game[1]];
  assert.equal(new Progress().nextAfter(levels, levels[0], true), game[1]);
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
