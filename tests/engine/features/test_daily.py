"""Test that published daily puzzles never change. Read docs/daily.md before editing this."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest
from click.testing import CliRunner

from masume.cli.main import masume
from masume.core.data import data_path
from masume.core.play.audit import audit
from masume.core.records import Entries
from masume.core.tasks import finish
from masume.features import daily
from masume.features.daily_books import books_on, page_of, puzzles_on, read_part
from masume.games import find_game, load_level
from masume.games.books import BOOKS
from masume.storage.merge import merge
from tests.support import refused
from tools import daily as tool
from tools.sitebuild.sentences import sentences

GAMES = ("light", "stealth", "flow", "nightfall", "tactics")
THEMED, THEMED_DIGEST = BOOKS[2], "88bec060b16ab9bb"
THEMES_BEGIN = date(2027, 1, 11)


def between(first, end):
    return [first + timedelta(days) for days in range((end - first).days)]


def digest(days, sources_on):
    texts = (f"{day} {game} {text}" for day in days for game, text in sorted(sources_on(day)))
    return sha256("".join(texts).encode()).hexdigest()[:16]


def test_no_day_has_changed():
    """The first two digests were taken from the release that held each book as one file."""

    def shown(day):
        return [(game, puzzle["source"]) for game, puzzle in puzzles_on(day).items()]

    def replaced(day):
        return [(game, daily.source(str(day), game, 1)) for game in GAMES[:4]]

    assert digest(between(date(2020, 1, 1), THEMES_BEGIN), shown) == "32231f1d0b6901d6"
    assert digest(between(THEMES_BEGIN, date(2032, 1, 1)), replaced) == "1ed6bed6a5dfb1d7"
    assert tool.digest(THEMED, tool.dates_of(THEMED)) == THEMED_DIGEST


def test_each_game_joins_on_its_date_and_the_last_book_comes_round():
    for day, count in ("2026-12-31", 3), ("2027-01-01", 4), ("2027-01-10", 4), ("2027-01-11", 5):
        assert set(puzzles_on(date.fromisoformat(day))) == set(GAMES[:count])
    assert puzzles_on(THEMES_BEGIN + timedelta(weeks=THEMED.weeks)) == puzzles_on(THEMES_BEGIN)
    for game, edition in ("tactics", 1), ("light", 3):
        with refused("daily.no_puzzle"):
            daily.source("2027-01-11", game, edition)


def test_a_day_costs_50_kb_or_less():
    def largest_part(book):
        return max(file.stat().st_size for file in data_path(book.part_name(0)).parent.iterdir())

    for book in BOOKS:
        assert sum(map(largest_part, set(books_on(book.since, book.edition).values()))) <= 50_000


def test_every_game_leads_and_every_theme_is_named_in_both_languages():
    week = [puzzles_on(day) for day in tool.dates_of(THEMED)[:7]]
    assert {next(iter(page)) for page in week} == set(GAMES)
    assert all(len({page[game]["theme"] for page in week}) == 7 for game in GAMES)
    themes = {f"theme.{puzzle['theme']}" for page in week for puzzle in page.values()}
    for known in sentences().values():
        assert {key for key in known if key.startswith("theme.")} == themes


def test_the_rules_that_the_books_were_made_under_still_hold():
    assert [find_game(game).rules_version for game in GAMES] == [1, 1, 1, 1, 1]


@pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.name)
@pytest.mark.parametrize("step", [43, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_every_puzzle_is_new_and_its_solution_wins_at_par(book, step):
    boards, days = set(), tool.dates_of(book)[::step]
    for day in days:
        for game_id, found in page_of(book, day).items():
            game, level, start = puzzle = load_level(found["source"])
            assert (game.id, game.measure.length(level.solution)) == (game_id, level.par)
            assert game.status(game.after(start, level.solution)) == "won"
            boards.add(puzzle.board)
    assert len(boards) == len(book.games) * len(days)


@pytest.mark.parametrize("count", [1, pytest.param(4, marks=pytest.mark.exhaustive)])
def test_the_first_days_of_the_last_book_pass_the_audit(count):
    for day in tool.dates_of(BOOKS[-1])[:count]:
        for puzzle in puzzles_on(day).values():
            checks = finish(audit(load_level(puzzle["source"]), 60))
            assert [check for check in checks if not check.ok] == []


def test_the_first_books_show_their_tiers():
    for day in between(date(2027, 1, 4), THEMES_BEGIN):
        fences = {"easy": 2, "medium": 3, "hard": 4}[daily.view(str(day), {})["tier"]]
        assert f"fences = {fences}" in puzzles_on(day)["flow"]["source"]


def test_a_new_book_reads_back_and_holds_no_board_twice(tmp_path, monkeypatch):
    book = THEMED._replace(name="new", weeks=3, weeks_per_part=2, games=("light",))
    pages = [{"light": page_of(BOOKS[0], day)["light"]} for day in tool.dates_of(book)]
    monkeypatch.setattr("masume.games.books.FOLDER", str(tmp_path))
    with pytest.raises(SystemExit, match="same board on 2027-01-11 and 2027-01-31"):
        tool.write_book(book, [*pages[:-1], pages[0]])
    tool.write_book(book, pages)
    assert [page_of(book, day) for day in tool.dates_of(book)] == pages


def run(*arguments):
    return CliRunner().invoke(masume, ["daily", *arguments], catch_exceptions=False)


def test_the_command_gives_level_files_and_draws_boards_without_their_solutions():
    for day, count in ("2026-03-03", 3), ("2027-01-14", 5):
        levels = json.loads(run(day, "--json").stdout)["levels"]
        assert {each["game"] for each in levels} == set(GAMES[:count])
        drawn = run(day).stdout
        for each in levels:
            game, level, _ = load_level(each["level"])
            assert game.id == each["game"]
            assert each["level"] == puzzles_on(date.fromisoformat(day))[game.id]["source"]
            assert f"\n{game.id.title()}" in drawn
            assert " ".join(level.solution) not in drawn
    assert drawn.startswith("Masume Daily, Thursday 2027-01-14\n\nNightfall: ")
    assert run("２０２７-０１-１４ ").stdout == drawn
    before, printed, after = date.today(), json.loads(run("--json").stdout), date.today()
    assert printed["date"] in (str(before), str(after))


@pytest.mark.parametrize("day", ["2026-02-29", "20260301", "2026-W10-1", "0000-01-01", "", "今日"])
def test_a_bad_date_is_refused(day):
    with refused("daily.bad_date"):
        daily.view(day, {})
    result = run(day)
    assert (result.exit_code, "is not a date" in result.stderr) == (2, True)


@pytest.mark.parametrize("kept", [0, 1, 5000])
def test_a_part_that_is_cut_off_is_refused(tmp_path, kept):
    (tmp_path / "cut.bin").write_bytes(data_path(BOOKS[0].part_name(0)).read_bytes()[:kept])
    with refused("daily.unreadable"):
        read_part(str(tmp_path / "cut.bin"))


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
