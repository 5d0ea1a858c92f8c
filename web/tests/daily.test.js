import assert from "node:assert/strict";
import { test } from "node:test";
import { DailyWins, isOnTheDay } from "../model/daily-wins.js";
import { addDays, isDate, weeksOf } from "../model/dates.js";

const winsOn = (dates, onTheDay = true) =>
  dates.map((date) => [`${date}/game`, JSON.stringify({ version: 1, onTheDay })]);

test("only a real date in full is a date", () => {
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-2-1", ""].map(isDate), [
    true,
    false,
    false,
    false,
  ]);
  assert.equal(addDays("2026-12-31", 1), "2027-01-01");
});

test("a month's weeks begin on Monday", () => {
  const weeks = weeksOf("2026-03-01");
  assert.deepEqual(
    [weeks.length, weeks[0].indexOf("2026-03-01"), weeks[5][1]],
    [6, 6, "2026-03-31"],
  );
});

test("a streak runs over a month's end, and neither today nor a late win decides it", () => {
  const wins = new DailyWins(
    new Map([
      ...winsOn(["2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"]),
      ...winsOn(["2026-03-02"], false),
      ["2026-03-04/game", "{damaged"],
    ]),
  );
  assert.deepEqual(wins.streaks("2026-03-02"), { current: 3, best: 3 });
  assert.deepEqual(wins.streaks("2026-03-04"), { current: 1, best: 3 });
  assert.deepEqual(wins.streaks("2026-03-05"), { current: 0, best: 3 });
  assert.ok(wins.isWon({ id: "game" }, "2026-03-02"));
});

test("the hour of grace is only for a puzzle begun on its day", () => {
  const at = (minutes) => new Date(2026, 2, 3, 0, minutes).getTime();
  const counts = ([begun, won]) => isOnTheDay("2026-03-02", at(begun), at(won));
  assert.deepEqual(
    [
      [-9, -1],
      [-2, 59],
      [-2, 61],
      [1, 2],
    ].map(counts),
    [true, true, false, false],
  );
});
