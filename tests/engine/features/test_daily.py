"""Test that published daily puzzles never change. Read docs/daily.md before editing this."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from masume.core.data import data_path
from masume.core.play.audit import audit
from masume.core.records import Entries
from masume.core.tasks import finish
from masume.features import daily
from masume.games import find_game, load_level
from masume.storage.merge import merge
from tests.support import refused
from tools.daily import day_files, pack_book

WEEKS = 208
GAMES = ("light", "stealth", "flow", "nightfall")
BOOK_DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(7 * WEEKS)]


def files(days):
    return [text for day in days for text in daily.puzzles(str(day))["sources"].values()]


def test_no_day_has_changed():
    digest, later = sha256(), sha256()
    for days in range(40 * 365):
        day = date(2020, 1, 1) + timedelta(days)
        puzzles = daily.puzzles(str(day))
        later.update(puzzles["sources"].pop("nightfall", "none").encode())
        digest.update(repr((str(day), puzzles)).encode())
    assert digest.hexdigest()[:16] == "5d001d885cbc51f6"
    assert later.hexdigest()[:16] == "b7bfc639c6dd5592"


def test_nightfall_joins_with_2027():
    assert list(daily.puzzles("2026-12-31")["sources"]) == list(GAMES[:3])
    assert list(daily.puzzles("2027-01-01")["sources"]) == list(GAMES)


def test_the_rules_that_the_book_was_made_under_still_hold():
    assert [find_game(game).rules_version for game in GAMES] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    "days",
    [BOOK_DAYS[::29], pytest.param(BOOK_DAYS, marks=pytest.mark.exhaustive)],
    ids=["sample", "all"],
)
def test_every_puzzle_is_new_and_its_solution_wins_at_par(days):
    boards = set()
    for text, game_id in zip(files(days), GAMES * len(days), strict=True):
        game, level, start = puzzle = load_level(text.encode())
        assert (game.id, len(level.solution)) == (game_id, level.par)
        assert game.status(game.after(start, level.solution)) == "won"
        boards.add(puzzle.board)
    assert len(boards) == 4 * len(days)


@pytest.mark.parametrize(
    "days",
    [BOOK_DAYS[-4:-3], pytest.param(BOOK_DAYS[-7:], marks=pytest.mark.exhaustive)],
    ids=["monday", "week"],
)
def test_a_week_passes_the_audit_at_the_tiers_that_it_shows(days):
    for day in days:
        for text in files([day]):
            checks = finish(audit(load_level(text.encode()), 60))
            assert [check for check in checks if not check.ok] == []
        fences = {"easy": 2, "medium": 3, "hard": 4}[daily.puzzles(str(day))["tier"]]
        assert f"fences = {fences}" in files([day])[2]


def test_a_new_book_reads_back(tmp_path):
    written = day_files(date(2040, 1, 2), GAMES)
    (tmp_path / "new.bin").write_bytes(pack_book(written))
    assert daily.read_book(str(tmp_path / "new.bin")) == written
    assert [load_level(text.encode()).game.id for text in written] == list(GAMES)


@pytest.mark.parametrize("day", ["2026-02-29", "20260301", "2026-W10-1", "0000-01-01", "", "今日"])
def test_a_bad_date_is_refused(day):
    with refused("daily.bad_date"):
        daily.puzzles(day)


@pytest.mark.parametrize("kept", [0, 1, 5000])
def test_a_book_that_is_cut_off_is_refused(tmp_path, kept):
    (tmp_path / "cut.bin").write_bytes(data_path(daily.BOOKS[0].name).read_bytes()[:kept])
    with refused("daily.unreadable"):
        daily.read_book(str(tmp_path / "cut.bin"))


MIDNIGHT, HOUR = 1_800_000_000_000, 3_600_000


@pytest.mark.parametrize(
    ("opened", "won", "counts"),
    [
        *((-72 * HOUR, -71 * HOUR, True), (-9, -1, True), (5, -1, True)),
        *((-1, 0, True), (-1, HOUR - 1, True), (-1, HOUR, False), (0, 0, False), (1, 2, False)),
    ],
)
def test_the_hour_of_grace_is_only_for_a_puzzle_opened_before_midnight(opened, won, counts):
    entry = daily.win_entry(MIDNIGHT + opened, MIDNIGHT + won, MIDNIGHT, -480)
    zones = {"zones": [-480]} if counts else {}
    assert json.loads(entry) == {"version": 1, "onTheDay": counts, **zones}


def test_a_merge_keeps_the_zone_of_every_win_on_the_day():
    key = "kept/daily/2027-01-01/light"
    entries = Entries({key: '{"version":1,"onTheDay":true}'})
    for now, zone in (0, 540), (0, -480), (0, 540), (2 * MIDNIGHT, 60):
        finish(merge(entries, key, daily.win_entry(0, now, MIDNIGHT, zone), "follow", 9))
    assert entries.writes == {key: '{"version":1,"onTheDay":true,"zones":[-480,540]}'}
