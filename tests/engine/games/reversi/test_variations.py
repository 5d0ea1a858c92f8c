"""Test the variations of an analysed game: adding, deleting, merging, and saving them to a file."""

import json
from functools import reduce
from itertools import permutations
from random import Random

import pytest

from masume.core.messages import BadSave
from masume.core.tasks import finish
from masume.games.reversi.files import game_files
from masume.games.reversi.study import ops as study_ops
from masume.games.reversi.study import record
from masume.games.reversi.study.game import split
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import ending
from tests.support import refused

GAME = record.write(record.Study(f"{plain.START} X", "f5d6c3"))
EMPTY = record.write(record.Study(f"{plain.START} X", ""))


def tried(saved, *lines):
    return reduce(lambda entry, line: study_ops.try_line(entry, split(line), 5), lines, saved)


def deleted(saved, line):
    return study_ops.delete_variation(saved, split(line), 6)


def merged(ours, theirs):
    joined, is_whole = record.STUDY.join(record.read(ours), record.read(theirs))
    assert (joined, is_whole) == (
        record.STUDY.join(record.read(theirs), record.read(ours))[0],
        True,
    )
    return record.write(joined)


def variations(saved):
    return record.read(saved).variations


def random_lines(rng, board=plain.START, side="X", longest=5):
    for _ in range(rng.randrange(1, 9)):
        here, mover, line = board, side, ""
        for _ in range(rng.randrange(1, longest)):
            if mover:
                cell = rng.choice(plain.legal(here, mover)[:2])
                here, line = plain.play(here, mover, cell), line + plain.name(cell)
                mover = plain.next_side(here, mover)
        yield line


def beginnings(lines):
    return {line[:end] for line in lines for end in range(2, len(line) + 1, 2)}


def reopened(text):
    [game] = game_files.read_games(text)
    return record.read(study_ops.choose_game(game)["saved"])


def test_comments_stay_with_their_moves_through_a_save_and_a_merge():
    long = "隅" * 100
    moves = (
        f"{{Start}} 1. f5 d6 {{good\n(very)}} 2. c3 ({{Try}} 2. c5 f4 {{{long}}}) d3 ; last {{!}}"
    )
    study = reopened(f'{{A file}}\n[Black "Ann"]\n{moves}')
    assert (study.moves, study.variations) == ("f5d6c3d3", ("f5d6c5f4",))
    assert dict(study.comments) == {
        "": "Start",
        "f5d6": "good (very)",
        "f5d6c3d3": "last (!)",
        "f5d6c5": "Try",
        "f5d6c5f4": long,
    }
    saved = tried(record.write(study), "f5d6c3d3c4")
    assert reopened(study_ops.write_study(saved, "pgn", [])).comments == study.comments
    shown = study_ops.visit(saved, split("f5d6c3"), 0)["comments"]
    assert shown == [("", "Start"), ("d6", "good (very)"), ("d3", "last (!)")]
    other = record.write(reopened('[Black "Ann"] f5 d6 {bad} c3 d3'))
    assert set(record.read(merged(saved, other)).comments) == {*study.comments, ("f5d6", "bad")}
    assert [json.loads(each)["version"] for each in (GAME, saved)] == [1, 2]


@pytest.mark.parametrize(("written", "kept"), [(100_000, 100_000), (100_001, 100_000)])
def test_comments_are_kept_up_to_their_limit(written, kept):
    study = reopened(f'[Black "Ann"] f5 {{{"x" * written}}} d6 {{more}} c3 (c5)')
    assert (study.comments, study.variations) == ((("f5", "x" * kept),), ("f5d6c5",))


def test_a_variation_is_kept_once_and_followed_again():
    saved = tried(GAME, "f5f6", "f5f6e6")
    place = study_ops.visit(saved, ["f5", "f6", "e6"], 1)
    assert (place["branches"], place["isInGame"]) == (["d6", "f6"], True)
    assert (variations(saved), record.read(saved).edited) == (("f5f6e6",), 5)
    again = study_ops.visit(saved, ["f5", "f6"], 2)
    assert (again["line"], again["isInGame"]) == (["f5", "f6", "e6"], False)
    assert study_ops.try_line(saved, ["f5", "f6"], now=9) == saved


def test_a_line_with_an_illegal_move_is_refused():
    with refused("no_flip"):
        tried(GAME, "f5f6a1")


def test_moves_past_the_games_end_or_on_a_bare_position_are_offered():
    place = study_ops.visit(tried(EMPTY, "f5d6"), [], 0)
    assert (place["line"], place["branches"], place["isVariation"]) == (["f5", "d6"], ["f5"], True)
    place = study_ops.visit(tried(GAME, "f5d6c3d3"), ["f5", "d6", "c3"], 3)
    assert (place["branches"], place["isVariation"]) == (["d3"], False)


def test_a_fork_is_wherever_a_variation_leaves_the_line_on_show():
    for seed in range(30):
        game, *lines = random_lines(Random(seed))
        saved = tried(record.write(record.Study(f"{plain.START} X", game)), *lines)
        kept = beginnings([game, *lines])
        for line in record.read(saved).lines:
            onward = [
                {each[-2:] for each in kept if each[:-2] == line[:end]}
                for end in range(0, len(line) + 1, 2)
            ]
            forks = [
                at
                for at, moves in enumerate(onward)
                if len(moves) > 1 or (moves and line[: 2 * at] == game)
            ]
            for at, moves in enumerate(onward):
                place = study_ops.visit(saved, split(line), at)
                assert (place["forks"], set(place["branches"])) == (
                    forks,
                    moves if at in forks else set(),
                )


def test_deleting_a_variation_takes_only_its_own_moves_and_leaves_the_board_at_the_fork():
    saved = deleted(tried(GAME, "f5f6e6f4", "f5f6d3", "c4"), "f5f6e6f4")
    assert variations(saved) == ("c4", "f5f6d3")
    place = study_ops.visit(saved, split("f5f6e6f4"), 4)
    assert (place["line"], place["index"]) == (["f5", "f6", "d3"], 2)
    assert record.read(deleted(saved, "f5d6c3")) == record.read(saved)


def test_a_deletion_and_its_undoing_survive_an_older_copy_but_unseen_work_is_kept():
    shorter = tried(GAME, "f5f6")
    before = tried(shorter, "f5f6e6")
    after = deleted(before, "f5f6e6")
    assert variations(merged(after, before)) == variations(merged(after, shorter)) == ()
    assert variations(merged(after, tried(before, "f5f6e6f4"))) == ("f5f6e6f4",)
    again = tried(after, "f5f6")
    assert variations(merged(again, after)) == variations(merged(again, before)) == ("f5f6",)
    assert variations(merged(deleted(again, "f5f6"), again)) == ()
    assert variations(study_ops.restore_lines(after, ["f5f6e6"], 7)) == ("f5f6e6",)


def test_tabs_that_add_and_delete_agree_in_whatever_order_they_merge():
    for seed in range(40):
        rng = Random(seed)
        base, tabs, gone = tried(GAME, *random_lines(rng)), [], set()
        for _ in range(3):
            tab = tried(base, *random_lines(rng))
            tabs.append(deleted(tab, line := rng.choice(variations(tab))))
            gone |= beginnings([line]) - beginnings(record.read(tabs[-1]).lines)
        [whole] = {reduce(merged, order) for order in permutations(tabs)}
        assert all(merged(whole, earlier) == whole for earlier in (base, *tabs))
        wanted = beginnings(line for tab in tabs for line in record.read(tab).lines) - gone
        assert beginnings(record.read(whole).lines) == beginnings(wanted)


def test_a_merge_keeps_the_work_of_both_sides():
    game = record.read(GAME)
    ours = game._replace(variations=("c4", "f5f6"), solved=(2,))
    theirs = game._replace(variations=("f5f6e6",), solved=(1,))
    both = game._replace(variations=("c4", "f5f6e6"), solved=(1, 2))
    assert record.STUDY.join(ours, theirs) == record.STUDY.join(theirs, ours) == (both, True)


def test_a_finished_review_is_kept_and_survives_a_merge():
    _, saved = ending(2, 6)
    reading = json.loads(json.dumps(finish(study_ops.review(saved))))
    kept = study_ops.keep_review(saved, reading, now=3)
    guessed = study_ops.keep_review(saved, [[*each[:3], False] for each in reading], now=2)
    assert study_ops.open_study(saved)["review"] is None
    assert study_ops.open_study(kept)["review"]["mistakes"]
    assert merged(kept, saved) == merged(kept, guessed) == kept


def test_a_game_played_here_keeps_its_id_and_its_first_date():
    undated = record.Study(f"{plain.START} X", "f5", "human", "theory", is_played_here=True)
    first, later = (
        study_ops.open_study(record.write(undated), f"2027-01-0{day}") for day in (1, 2)
    )
    assert first["id"] == later["id"] == undated.id
    assert merged(later["saved"], first["saved"]) == first["saved"]
    assert merged(record.write(undated), first["saved"]) == first["saved"]


@pytest.mark.parametrize(
    "fields",
    [
        {"deletions": None},
        {"deletions": [["", 1]]},
        {"deletions": [["f5", "1"]]},
        {"review": [[0, 0, 0, True]]},
        {"review": [[64, 0, 0, True]] * 4},
        {"review": [[0, 1e308, -1e308, True]] * 4},
    ],
)
def test_a_damaged_review_or_deletion_is_refused(fields):
    with pytest.raises(BadSave):
        record.read(json.loads(GAME) | fields)


@pytest.mark.parametrize("form", ["pgn", "ggf"])
@pytest.mark.parametrize(("saved", "line"), [(EMPTY, "f5f6e6"), (GAME, "f5d6c3d3")], ids=range(2))
def test_moves_that_carry_a_game_on_are_saved_as_the_game(saved, line, form):
    text = study_ops.write_study(tried(saved, "c4", line), form, split(line))
    assert reopened(text).lines == ((line, "c4") if form == "pgn" else (line,))


def test_pgn_keeps_the_game_as_its_main_line_and_ggf_has_the_line_on_show():
    saved = tried(GAME, "f5f6e6", "f5f6d3", "f5d6c3d3")
    pgn, ggf = (study_ops.write_study(saved, form, ["f5", "f6", "e6"]) for form in ("pgn", "ggf"))
    assert pgn.endswith("\n1. F5 D6 (1... F6 2. D3 (2. E6)) 2. C3 (2. C3 D3) *\n")
    assert reopened(ggf).lines == ("f5f6e6",)


def test_any_variations_read_back_from_pgn():
    for seed in range(60):
        start = plain.random_game(seed)[-7 if seed % 2 else 0][:2]
        game, *lines = random_lines(Random(seed), *start, longest=9)
        saved = tried(record.write(record.Study(" ".join(start), game)), *lines)
        read = reopened(study_ops.write_study(saved, "pgn", split(game)))
        assert (read.moves, beginnings(read.lines)) == (game, beginnings([game, *lines]))
