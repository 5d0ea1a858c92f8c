"""Test both sides of each number and boundary in docs/playing.md, saves.md and levels.md."""

import json
from dataclasses import replace
from itertools import count

import pytest

from masume.core.game import OUT_OF_TIME, Measure, Verdict
from masume.core.play.audit import audit, check_luck
from masume.core.play.difficulty import difficulty
from masume.core.play.hint import hint
from masume.core.play.save import Save
from masume.core.play.save_format import join_saves, read_save
from masume.core.play.search import breadth_first
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games import GAME_IDS, find_game, load_level
from masume.locales import sentence
from tests.engine.core.toy_games import corridor, toy_game
from tests.support import puzzle, refused, shipped, stored, stored_solution


def road(par):
    """Return a toy level that is won by `par` steps east, with any number of waits among them."""
    return toy_game(
        start=0,
        status=lambda state: "won" if state == par else "playing",
        legal=lambda _: ["e", "wait"],
        step=lambda state, move: state + (move == "e"),
        par=par,
    )


def play(session, moves):
    for move in moves.split():
        session.play(move)
    return session


# The manual gives two stars for "a win within a third of par above par, or within 2 moves if that
# is more".
@pytest.mark.parametrize(
    ("par", "most_for_two"), [(1, 3), (6, 8), (8, 10), (9, 12), (11, 14), (12, 16), (30, 40)]
)
def test_the_stars_on_each_side_of_par_and_of_the_second_threshold(par, most_for_two):
    def stars(made):
        return play(Session(road(par)), "wait " * (made - par) + "e " * par).stars

    assert [stars(made) for made in (par, par + 1, most_for_two, most_for_two + 1)] == [3, 2, 2, 1]


def test_a_level_has_no_star_until_it_is_won_and_moves_undone_do_not_count():
    session = play(Session(road(3)), "wait e e")
    assert session.stars == 0
    for _ in range(3):
        session.undo()
    assert play(session, "e e e").stars == 3


@pytest.mark.parametrize(("asks", "stars"), [(True, 2), (False, 3)])
def test_a_hints_rewind_costs_the_third_star_and_undo_alone_does_not(asks, stars):
    session = play(Session(corridor()), "wait wait wait")
    if asks:
        session.rewind(finish(hint(session, 60))["rewind"])
        assert session.line == ["wait", "wait"]
    while session.line:
        session.undo()
    assert play(session, "e e e").stars == stars


@pytest.mark.parametrize(("restarts", "stars"), [(False, 2), (True, 3)])
def test_a_hint_costs_the_third_star_until_a_restart(restarts, stars):
    session = Session(road(3))
    finish(hint(session, 60))
    if restarts:
        session.restart()
    assert play(session, "e e e").stars == stars


@pytest.mark.parametrize("steps", range(3))
@pytest.mark.parametrize("waits", range(3, 14))
def test_rewind_goes_to_the_last_position_that_can_be_won(steps, waits):
    # This toy level is won by three steps east, unless the player has waited three times.
    level = toy_game(
        start=(0, 0),
        status=lambda state: "won" if state[0] == 3 and state[1] < 3 else "playing",
        legal=lambda state: ["e"] * (state[0] < 3) + ["wait"] * (state[1] < 14),
        step=lambda state, move: (state[0] + (move == "e"), state[1] + (move == "wait")),
        par=3,
    )
    answer = finish(hint(play(Session(level), "e " * steps + "wait " * waits), 60))
    assert answer["rewind"] == steps + 2
    assert answer["clues"][0]["say"]["count"] == waits - 2


def test_a_hint_searches_for_10_seconds_and_in_tactics_for_one_and_a_half():
    seconds = {game: find_game(game).hint_seconds for game in GAME_IDS}
    assert seconds == dict.fromkeys(GAME_IDS, 10) | {"tactics": 1.5}


@pytest.mark.parametrize(("needed", "key"), [(9, "hint.winnable"), (10, "hint.out_of_time")])
def test_a_hint_stops_when_its_seconds_are_spent(needed, key, monkeypatch):
    level, spent = road(1), []

    def search(state):
        for _ in range(needed):
            spent.append(1)
            yield OUT_OF_TIME
        return finish(breadth_first(level.game, state))

    monkeypatch.setattr("masume.core.tasks.perf_counter", lambda: len(spent))
    session = Session(level._replace(game=replace(level.game, search=search)))
    assert finish(hint(session, 10))["clues"][0]["say"]["key"] == key


@pytest.mark.parametrize(("game_id", "searched"), [("tactics", 5), ("light", 10)])
def test_only_tactics_leaves_half_of_the_audits_time_to_its_checks(game_id, searched, monkeypatch):
    level, spent = road(1), []

    def endless(_):
        while True:
            spent.append(1)
            yield Verdict(True, ("e",))

    monkeypatch.setattr("masume.core.tasks.perf_counter", lambda: len(spent))
    game = replace(level.game, search=endless, measure=find_game(game_id).measure)
    checks = finish(audit(level._replace(game=game), 10))
    assert len(spent) == searched
    assert ("finished" in [check.name for check in checks]) == (searched == 10)


def test_the_best_result_is_kept_through_a_worse_win_and_a_reload():
    save = Save(road(3))
    for moves, best in [("wait " * 3, (1, 6)), ("wait ", (2, 4)), ("wait " * 2, (2, 4))]:
        play(save.session, moves + "e e e")
        save.note_result()
        save = Save(road(3), save.write())
        assert (save.stars, save.fewest) == best
        save.session.restart()


def saved(*lengths, move="wait"):
    """Return a save of `road(3)` with attempts of these lengths, positioned at the last one's
    end.
    """
    attempts = [{"moves": " ".join([move] * length), "hinted": False} for length in lengths]
    board = {"stars": 0, "fewest": None, "attempts": attempts}
    board["cursor"] = [len(lengths) - 1, lengths[-1]]
    return json.dumps({"version": 1, "boards": {road(3).board: board}})


def test_a_save_holds_10_000_moves():
    read_save(saved(4_000, 6_000))
    with refused("too_long"):
        read_save(saved(4_001, 6_000))


def test_a_single_attempt_stops_at_10_000_moves():
    session = play(Save(road(3), saved(9_999)).session, "wait")
    with refused("move.limit"):
        session.play("wait")
    assert len(session.line) == 10_000


def test_a_history_drops_its_oldest_attempt_only_once_it_passes_10_000_moves():
    session = Save(road(3), saved(9_990, 5, 4)).session
    assert [len(each.moves) for each in play(session, "wait").attempts] == [9_990, 5, 5]
    assert [len(each.moves) for each in play(session, "wait").attempts] == [5, 6]
    assert len(session.line) == 6


@pytest.mark.parametrize(("ours", "fits"), [(9_998, True), (9_999, False)])
def test_a_merge_takes_an_attempt_that_fits_in_10_000_moves(ours, fits):
    joined, whole = join_saves(read_save(saved(ours)), read_save(saved(2, move="e")))
    [board] = joined.boards.values()
    assert (whole, len(board["attempts"])) == (fits, 1 + fits)


@pytest.mark.parametrize(
    ("wins", "ok", "percent"), [(0, True, 0), (10, True, 1), (11, False, 1.1), (500, False, 50)]
)
def test_random_play_may_win_1_percent_of_1000_trials(wins, ok, percent):
    check = check_luck([("e",)] * wins, 1000, "stealth.audit.luck")
    assert (check.ok, check.figure) == (ok, percent)
    assert ok or (check.why["limit"], check.moves) == (1, ("e",))


@pytest.mark.parametrize(("par", "ok"), [(2, False), (3, True), (4, False)])
def test_the_audit_wants_par_to_be_the_fewest_moves(par, ok):
    level = road(3)
    [check] = finish(audit(level._replace(level=replace(level.level, par=par)), 60))
    assert (check.name, check.ok, check.figure) == ("par", ok, 3)


@pytest.mark.parametrize(
    ("solution", "ok"), [("e e", False), ("e e e", True), ("wait e e e", True), ("e e e e", False)]
)
def test_the_audit_wants_the_stored_solution_to_win_and_gives_its_length(solution, ok):
    level, moves = road(3), tuple(solution.split())
    check, _ = finish(audit(level._replace(level=replace(level.level, solution=moves)), 60))
    assert (check.name, check.ok, check.figure) == ("solution", ok, len(moves))


def test_the_audit_fails_a_level_that_is_won_at_the_start():
    [check] = finish(audit(puzzle(">.*"), 60))
    assert (check.name, check.ok, check.figure) == ("par", False, 0)


@pytest.mark.parametrize(("positions", "bound"), [(300_000, None), (300_001, "memory")])
def test_a_search_may_hold_300_000_positions(positions, bound):
    # The first position leads to all the others, which are dead ends.
    others = count(1)
    game = replace(
        road(1).game,
        moves=lambda state: () if state else ["e"] * (positions - 1),
        play=lambda *_: (next(others), []),
        status=lambda _: "playing",
    )
    verdict = finish(breadth_first(game, 0))
    assert (verdict.solvable, verdict.bound) == (None if bound else False, bound)


# Four moves with two choices each make 4 bits. If their order is free, log2(4!) = 4.58 is taken
# off.
@pytest.mark.parametrize(
    ("choices", "any_order", "finale_bits", "figure"),
    [(2, False, 4, 10), (2, False, 30, 1.3), (8, True, 10, 7.4), (2, True, 10, 0)],
)
def test_difficulty_counts_the_choices_along_a_win(choices, any_order, finale_bits, figure):
    level = road(4)
    moves = ["e", *["wait"] * (choices - 1)]
    game = replace(level.game, moves=lambda _: moves, any_order=any_order, finale_bits=finale_bits)
    assert finish(difficulty(level._replace(game=game), ["e"] * 4, [])) == figure


def test_a_level_that_cannot_be_won_from_its_start_offers_no_rewind():
    level = road(3)
    level = level._replace(game=replace(level.game, moves=lambda _: ["wait"]))
    answer = finish(hint(play(Session(level), "wait wait wait"), 60))
    assert (answer["clues"][0]["say"]["key"], answer["rewind"]) == ("hint.unsolvable", None)


@pytest.mark.parametrize("waits", [1, 2, 5])
def test_rewind_goes_back_to_the_start_when_the_first_move_lost(waits):
    level = toy_game(
        start="start",
        status=lambda state: "won" if state == "home" else "playing",
        legal=lambda state: ["e", "wait"] if state == "start" else ["wait"],
        step=lambda _, move: "home" if move == "e" else "stuck",
        par=1,
    )
    answer = finish(hint(play(Session(level), "wait " * waits), 60))
    assert (answer["rewind"], answer["clues"][0]["say"]["count"]) == (0, waits)


@pytest.mark.parametrize(
    ("par", "moves", "hinted", "words"),
    [
        (3, "e e", False, None),
        (3, "e e e", False, "Won at par, with no hint."),
        (3, "e e e", True, "Won at par, with help from hints."),
        (3, "wait e e e", False, "Won in 4. Par is 3."),
        (None, "e e e", False, "Won in 3 moves."),
    ],
)
def test_a_win_is_said_to_be_at_par_only_when_it_is(par, moves, hinted, words):
    level = road(3)
    session = Session(level._replace(level=replace(level.level, par=par)))
    if hinted:
        finish(hint(session, 60))
    said = play(session, moves).result_words
    assert (said and sentence(said).replace("**", "")) == words


def test_restart_can_be_undone_and_does_nothing_before_the_first_move():
    session = Session(road(3))
    assert (session.restart(), session.can_undo) == ([], False)
    play(session, "e").restart()
    assert (session.line, session.can_undo) == ([], True)
    session.undo()
    assert session.line == ["e"]


@pytest.mark.parametrize(("asked", "made"), [(-1, 0), (0, 0), (1, 1), (2, 2), (3, 2)])
def test_a_replay_is_scrubbed_from_its_start_to_its_end(asked, made):
    session = play(Session(road(3)), "e e")
    events = session.seek(asked)
    assert (session.move_index, session.state) == (made, made)
    assert events == [{"key": "moved"}] * bool(made)


def test_one_undo_takes_a_walk_back_whole_and_a_single_step_before_it_stays():
    session = play(Session(puzzle("@....E", game="stealth")), "e")
    session.walk("e1")
    assert session.line == ["e"] * 4
    session.undo()
    assert session.line == ["e"]
    with refused("no_walk"):
        session.walk("z9")


def test_a_damaged_save_starts_afresh_with_its_playable_moves_under_undo():
    save = Save(road(3))
    finish(save.salvage(saved(2).replace("wait wait", "e wait fly"), True))
    assert save.session.line == []
    save.session.undo()
    assert save.session.line == ["e", "wait"]


def with_moves(*attempts):
    save = Save(road(3))
    for moves in attempts:
        save.session.restart()
        play(save.session, moves)
    return read_save(save.write())


@pytest.mark.parametrize(
    ("ours", "theirs", "attempts", "cursor"),
    [
        ([""], ["e e"], ["e e"], [0, 2]),
        (["e"], ["e wait"], ["e wait"], [0, 2]),
        (["e wait"], ["e"], ["e wait"], [0, 2]),
        (["e"], ["wait"], ["wait", "e"], [1, 1]),
        (["e", ""], ["wait"], ["e", "wait", ""], [2, 0]),
    ],
)
def test_a_merge_plays_on_only_where_the_other_carries_our_game_further(
    ours, theirs, attempts, cursor
):
    joined, _ = join_saves(with_moves(*ours), with_moves(*theirs))
    [board] = joined.boards.values()
    assert ([each["moves"] for each in board["attempts"]], board["cursor"]) == (attempts, cursor)


def test_a_merge_does_not_take_a_longer_name_of_a_cell_for_a_longer_game():
    joined, _ = join_saves(read_save(saved(1, move="a1")), read_save(saved(1, move="a12")))
    [board] = joined.boards.values()
    assert [each["moves"] for each in board["attempts"]] == ["a12", "a1"]


def test_a_merge_carries_a_game_on_up_to_10_000_moves():
    joined, whole = join_saves(read_save(saved(9_000)), read_save(saved(10_000)))
    [board] = joined.boards.values()
    assert (whole, board["cursor"]) == (True, [0, 10_000])


def test_a_refused_solution_is_shown_up_to_the_move_at_fault():
    level = road(3)
    solution = ("e", "wait", "fly", "e")
    check, _ = finish(audit(level._replace(level=replace(level.level, solution=solution)), 60))
    assert (check.ok, check.moves) == (False, ("e", "wait"))


@pytest.mark.parametrize("solution", ["b1 b2", "b2 b1", "c3 b1 b2"])
def test_the_makers_solution_stands_unless_there_is_a_shorter_one(solution):
    checks = finish(audit(puzzle(">/. ./* ../", f"solution = '{solution}'"), 60))
    [win] = [check.win for check in checks if check.name == "par"]
    assert sorted(win) == ["b1", "b2"]
    assert (" ".join(win) == solution) == (len(solution.split()) == 2)


def test_redo_goes_forward_over_a_restart_that_was_undone():
    session = play(Session(road(3)), "e")
    session.restart()
    play(session, "wait")
    lines = []
    for step in (session.undo, session.undo, session.redo, session.redo):
        step()
        lines.append(session.line)
    assert lines == [[], ["e"], [], ["wait"]]


def test_each_ending_counts_once_among_a_levels_attempts():
    session = play(Session(corridor()), "e e e")
    assert session.other_endings == []
    for moves in ("e", "wait " * 5):
        session.restart()
        play(session, moves)
    assert session.other_endings == ["won"]


def test_a_pin_is_announced_as_put_in_and_then_as_taken_out():
    session = Session(puzzle(">/. ./* ../"))
    told = [session.mark("b1")[0]["key"] for _ in range(2)]
    assert told == ["event.pinned", "event.unpinned"]


def never_settled(level, first=None):
    """Return the level with a search that gives up on every state except `first`."""

    def search(state):
        yield OUT_OF_TIME
        if state == first:
            return Verdict(True, ("e", "e", "e"))
        return Verdict(None, bound="effort")

    return level._replace(
        game=replace(level.game, search=search, measure=Measure(always_proved=False))
    )


@pytest.mark.parametrize("source", ["the level's solution", "an earlier hint"])
def test_an_unsettled_hint_offers_the_last_position_with_a_known_win_and_costs_the_star(source):
    if source == "an earlier hint":
        session = Session(never_settled(corridor(), first=(0, 0)))
        finish(hint(session, 60))
        session.restart()
    else:
        level = never_settled(corridor())
        session = Session(level._replace(level=replace(level.level, solution=("e", "e", "e"))))
    answer = finish(hint(play(session, "e wait wait"), 60))
    assert (answer["rewind"], answer["clues"][0]["say"]["count"]) == (1, 2)
    session.rewind(answer["rewind"])
    assert play(session, "e e").stars == 2


def test_a_reversi_puzzles_clue_is_its_first_hint_and_is_not_repeated_after_a_move():
    path = shipped("reversi")[0]
    session = Session(load_level(path.read_bytes()))

    def first_clue():
        return finish(hint(session, 60))["clues"][0]["say"]

    assert stored(path)["clue"]["en"] in sentence(first_clue())
    finish(session.follow(stored_solution(path)[:1]))
    assert stored(path)["clue"]["en"] not in sentence(first_clue())


def test_a_merge_keeps_the_save_of_another_board_whole():
    other = read_save(saved(2).replace(road(3).board, "another"))
    joined, whole = join_saves(read_save(saved(1)), other)
    assert (whole, joined.boards["another"]) == (True, other.boards["another"])


def test_a_merge_goes_on_to_shorter_attempts_after_one_that_does_not_fit():
    theirs = with_moves("e " + "wait " * 9, "e e", "")
    joined, whole = join_saves(read_save(saved(9_995)), theirs)
    [board] = joined.boards.values()
    assert (whole, [len(each["moves"].split()) for each in board["attempts"]]) == (
        False,
        [2, 9_995],
    )


@pytest.mark.parametrize("cursor", [[0, -1], [0, 3], [1, 0], [-1, 0]])
def test_a_save_whose_cursor_is_outside_its_moves_is_damaged(cursor):
    with refused("damaged"):
        read_save(saved(2).replace("[0, 2]", str(cursor)))
