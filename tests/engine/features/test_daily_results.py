"""Test how the player's results on daily puzzles add up, merge, compare and are shared."""

import json
from datetime import date, timedelta
from random import Random
from statistics import median

from masume.core.records import Entries
from masume.core.tasks import finish
from masume.features import daily
from masume.locales import sentence
from masume.storage.merge import merge

DAY = "2027-01-14"
RESULT, WIN = f"kept/daily-result/light/daily/{DAY}/2", f"kept/daily/{DAY}/light"
SAVE = f"save/light/daily/{DAY}"


def entry(**fields):
    return json.dumps({"version": 1, **fields})


def result(won, seconds, undone=0, hints=0):
    return entry(won=won, seconds=seconds, undone=undone, hints=hints)


def save(stars):
    attempts = [{"moves": "a1", "hinted": False}]
    board = {"stars": stars, "fewest": 1 if stars else None, "attempts": attempts, "cursor": [0, 1]}
    return entry(boards={"0123456789abcdef": board})


def merged(key, *arriving):
    entries = Entries({key: None})
    for each in arriving:
        finish(merge(entries, key, each, "follow", 9))
    return entries.writes


def light(stored):
    return next(each for each in daily.view(DAY, stored)["puzzles"] if each["game"] == "light")


def words(stored):
    return [sentence(part) for part in light(stored)["result"]]


def test_visits_in_any_order_count_each_second_undo_and_hint_once():
    rng = Random(1)
    for _ in range(40):
        seconds, counts, writes = set(), [], []
        for visit in "abc":
            spans, undone, hints = [], 0, 0
            for _ in range(rng.randint(1, 3)):
                start, length = rng.randrange(200), rng.randint(1, 60)
                seconds.update(range(start, start + length))
                spans.append([1000 * start, 1000 * (start + length)])
                undone, hints = undone + rng.randint(1, 2), hints + 1
                writes.append({"spans": list(spans), "visits": {visit: [undone, hints]}})
            counts.append((undone, hints))
        earlier = [entry(**each) for each in rng.sample(writes * 2, 2 * len(writes))]
        assert words(merged(RESULT, *earlier)) == []
        later = entry(spans=[[0, 10**6]], visits={"d": [9, 9]}, won=10**7)
        stored = merged(RESULT, *earlier, entry(**writes[-1], won=10**6), later, *earlier)
        undone, hints = map(sum, zip(*counts, strict=True))
        time = f"{len(seconds) // 60}:{len(seconds) % 60:02}"
        assert words(stored) == [time, f"{undone} undone", f"{hints} hints"]


def test_the_first_win_stays_even_if_a_later_one_is_faster():
    for first in result(5, 90), entry(spans=[[0, 90_000]], visits={}, won=5):
        for second in result(6, 10, hints=1), entry(spans=[[10**6, 10**7]], visits={}, won=6):
            for order in (first, second), (second, first):
                assert words(merged(RESULT, *order)) == ["1:30", "first try"]


def test_the_usual_time_is_the_median_of_earlier_wins_of_that_game_and_weekday():
    rng, said = Random(2), set()
    for _ in range(60):
        own = rng.randint(1, 9)
        stored, times = {RESULT: result(50, own)}, []
        for back in rng.sample([1, 6, 7, 14, 21, 28, 35, -7], 5):
            game, won = rng.choice(["light"] * 3 + ["flow"]), rng.choice([1, 2, 99])
            day, time = date.fromisoformat(DAY) - timedelta(back), rng.randint(1, 9)
            stored[f"kept/daily-result/{game}/daily/{day}"] = result(won, time)
            times += [time] * (game == "light" and back % 7 == 0 and won < 50)
        stored["kept/daily-result/light/daily/2026-01-01"] = "{damaged"
        expected = None
        if times and own < min(times):
            expected = {"key": "daily.best_time"}
        elif times:
            expected = {"key": "daily.usual_time", "time": f"0:0{int(median(times))}"}
        assert light(stored)["comparison"] == expected
        said.add(expected and expected["key"])
    assert len(said) == 3


def test_the_shared_line_has_stars_time_undos_and_hints_and_nothing_else():
    stored = {f"{SAVE}/2": save(2), RESULT: result(1, 3725, undone=3, hints=1)}
    stored[f"kept/daily-result/flow/daily/{DAY}/2"] = result(2, 58)
    shared = daily.view(DAY, stored)["shared"]
    assert [(part["game"]["key"], part["figures"]) for part in shared] == [
        ("light.name", ["★★☆", "1:02:05", "↩3", "💡1"]),
        ("flow.name", ["✓", "0:58"]),
    ]


def test_only_a_first_win_that_was_measured_from_its_start_is_timed():
    effort, won = entry(spans=[[0, 5]], visits={}), daily.win_entry(0, 1, 2, 0, 2)
    assert light({})["isTimed"]
    assert light({f"{SAVE}/2": save(0), RESULT: effort})["isTimed"]
    for stored in {f"{SAVE}/2": save(0)}, {WIN: won, RESULT: effort}, {RESULT: result(1, 1)}:
        assert not light(stored)["isTimed"]


def test_a_win_of_a_replaced_puzzle_is_not_shown_as_the_new_puzzles():
    old_win = entry(onTheDay=True)
    for stored in {WIN: old_win}, {WIN: old_win, SAVE: save(3)}:
        shown = light(stored)
        assert [shown[name] for name in ("stars", "isWon", "isBegun")] == [0, False, False]
        assert (shown["isTimed"], daily.view(DAY, stored)["shared"]) == (True, [])
    assert (shown["link"], shown["earlier"]) == (f"#/light/daily/{DAY}/2", [f"#/light/daily/{DAY}"])
    both = merged(WIN, old_win, daily.win_entry(5, 10**7, 2, 0, 2))
    assert light(both)["isWon"]
    assert json.loads(both[WIN])["onTheDay"]
