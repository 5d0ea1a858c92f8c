import assert from "node:assert/strict";
import { test } from "node:test";
import { DailyWins } from "../model/daily-wins.js";
import { addDays, endOf, isDate, weeksOf } from "../model/dates.js";
import { Progress } from "../model/progress.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
/** Time zones for the tests, each with its offset in January, in minutes east of UTC. */
const ZONES = {
  "Pacific/Pago_Pago": -660,
  "America/Los_Angeles": -480,
  UTC: 0,
  "Asia/Dubai": 240,
  "Asia/Kabul": 270,
  "Asia/Tokyo": 540,
  "Australia/Sydney": 660,
  "Pacific/Kiritimati": 840,
};

const winsOn = (dates, onTheDay = true, zones = undefined) =>
  dates.map((date) => [`${date}/game`, JSON.stringify({ version: 1, onTheDay, zones })]);
const dailyWins = (wins, opened = []) =>
  new DailyWins(new Map(wins), new Progress(), new Map(opened), HOUR);

/**
 * Return the current streak and the best streak at the local time `clock` in the time zone `zone`.
 */
function streaks(wins, clock, zone = "UTC") {
  process.env.TZ = zone;
  const { current, best } = wins.standing(new Date(clock).getTime());
  return [current, best];
}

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

test("a date ends at the local midnight, or when the clocks jump over it", () => {
  process.env.TZ = "America/Santiago";
  assert.equal(endOf("2026-09-05"), Date.parse("2026-09-06T04:00Z"));
  assert.equal(endOf("2026-09-06"), Date.parse("2026-09-07T03:00Z"));
});

test("a streak runs over a month's end, and neither today nor a late win decides it", () => {
  const wins = dailyWins([
    ...winsOn(["2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"]),
    ...winsOn(["2026-03-02"], false),
    ["2026-03-04/game", "{damaged"],
  ]);
  assert.deepEqual(streaks(wins, "2026-03-02T12:00"), [3, 3]);
  assert.deepEqual(streaks(wins, "2026-03-04T12:00"), [1, 3]);
  assert.deepEqual(streaks(wins, "2026-03-05T12:00"), [0, 3]);
  assert.ok(wins.isWon({ id: "game" }, "2026-03-02"));
});

test("a streak stands until 01:00 only if yesterday's puzzle was opened before midnight", () => {
  const openedAt = (clock) =>
    dailyWins(winsOn(["2026-01-01"]), [["2026-01-02/game", Date.parse(`${clock}+09:00`)]]);
  const [inTime, late] = ["2026-01-02T23:59:59.999", "2026-01-03T00:00"].map(openedAt);
  assert.deepEqual(streaks(inTime, "2026-01-03T00:59:59.999", "Asia/Tokyo"), [1, 1]);
  assert.deepEqual(streaks(inTime, "2026-01-03T01:00", "Asia/Tokyo"), [0, 1]);
  assert.deepEqual(streaks(late, "2026-01-03T00:10", "Asia/Tokyo"), [0, 1]);
});

test("one date is forgiven if the clock went forward by more than 12 hours, and two never", () => {
  const left = winsOn(["2026-01-04", "2026-01-05"], true, [-480]);
  assert.deepEqual(streaks(dailyWins(left), "2026-01-07T07:00", "Asia/Kabul"), [2, 2]);
  assert.deepEqual(streaks(dailyWins(left), "2026-01-07T07:00", "Asia/Dubai"), [0, 2]);
  assert.deepEqual(streaks(dailyWins(left), "2026-01-08T07:00", "Australia/Sydney"), [0, 2]);
  const landed = (zone) => dailyWins([...left, ...winsOn(["2026-01-07"], true, [zone])]);
  assert.deepEqual(streaks(landed(241), "2026-01-07T12:00"), [3, 3]);
  assert.deepEqual(streaks(landed(240), "2026-01-07T12:00"), [1, 2]);
});

test("a win counts from the moment that its date begins anywhere, in released entries too", () => {
  const wins = dailyWins(winsOn(["2026-01-04", "2026-01-05", "2026-01-06"]));
  assert.deepEqual(streaks(wins, "2026-01-05T02:00", "America/Los_Angeles"), [3, 3]);
  assert.deepEqual(streaks(wins, "2026-01-05T01:59", "America/Los_Angeles"), [2, 2]);
});

/**
 * Compute the expected streaks independently, using day numbers and walking back one day at a time.
 */
function plainStanding(won, opened, now, zone) {
  const today = Math.floor((now + zone * MINUTE) / DAY);
  const midnight = today * DAY - zone * MINUTE;
  const isOpen = !won.has(today - 1) && opened.get(today - 1) < midnight && now < midnight + HOUR;
  const zonesOn = (day) =>
    won.get(day) ?? (day === today || (isOpen && day === today - 1) ? [zone] : []);
  const isLost = (day) =>
    !won.has(day) &&
    (won.get(day - 1) ?? []).some((from) => zonesOn(day + 1).some((to) => to - from > 720));
  const runTo = (day) => (won.has(day) ? 1 + runTo(day - (isLost(day - 1) ? 2 : 1)) : 0);
  const isBroken = (last) => {
    for (let day = last + 1; day < today - Number(isOpen); day++) if (!isLost(day)) return true;
    return false;
  };
  const begun = [...won.keys()].filter((day) => day * DAY - 14 * HOUR <= now);
  return {
    current: Math.max(0, ...begun.filter((day) => !isBroken(day)).map(runTo)),
    best: Math.max(0, ...begun.map(runTo)),
    deadline: isOpen ? midnight + HOUR : undefined,
    lost: [1, 2, 3].map((ago) => isLost(today - ago)),
  };
}

test("over seeded journeys every figure is the oracle's, and no best falls", () => {
  let seed = 29;
  const below = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
  const met = { deadline: 0, lost: 0, ahead: 0 };
  for (let journey = 0; journey < 25; journey++) {
    const [won, opened] = [new Map(), new Map()];
    let [now, zone, best] = [Date.UTC(2027, 0, 2), 0, 0];
    while (now < Date.UTC(2027, 0, 28)) {
      if (!won.size || !below(3)) [process.env.TZ, zone] = Object.entries(ZONES)[below(8)];
      const toMidnight = DAY - ((now + zone * MINUTE) % DAY);
      now += below(2) ? below(DAY) : toMidnight + [-1, 0, HOUR - 1, HOUR][below(4)];
      const today = Math.floor((now + zone * MINUTE) / DAY);
      if (!opened.has(today)) opened.set(today, now);
      if (below(3)) won.set(today, [...(won.get(today) ?? []), zone]);
      const wins = dailyWins(
        [...won].flatMap(([day, zones]) => winsOn([dateOf(day)], true, zones)),
        [...opened].map(([day, time]) => [`${dateOf(day)}/game`, time]),
      );
      const { lastDate, ...standing } = wins.standing(now);
      const deadline = wins.lastChance(now)?.deadline;
      const lost = [1, 2, 3].map((ago) => wins.isSkipped(dateOf(today - ago), now));
      assert.deepEqual({ ...standing, deadline, lost }, plainStanding(won, opened, now, zone));
      assert.ok(standing.best >= best);
      best = standing.best;
      met.deadline += Boolean(deadline);
      met.lost += lost[0];
      met.ahead += lastDate > dateOf(today);
    }
  }
  assert.ok(Math.min(...Object.values(met)) >= 10, JSON.stringify(met));
});
