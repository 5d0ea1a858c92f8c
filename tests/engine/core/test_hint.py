import json
from dataclasses import replace
from itertools import repeat

from masume import loads
from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Verdict
from masume.core.level import write_level
from masume.core.play.audit import audit
from masume.core.play.hint import hint
from masume.core.play.search import breadth_first
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.features.link import read_link, write_link
from masume.games import load_level
from tests.engine.core.test_session import played
from tests.engine.core.toy_games import corridor
from tests.support import puzzle, shipped, solved


def keys(answer):
    return [clue["say"]["key"] for clue in answer["clues"]]


def endless(best):
    level = corridor()
    search = lambda _: (verdict for verdict in repeat(best))  # noqa: E731
    return level._replace(game=replace(level.game, search=search))


def test_hints_climb_from_whether_to_where_to_what():
    level = puzzle(r">/. ./* ../")
    session = played(level._replace(game=replace(level.game, marking=None)), "c3")
    whether, where, what = finish(hint(session, 5))["clues"]
    assert whether == {"say": {"key": "hint.winnable", "count": 2}, "cells": []}
    assert where["cells"] == [1, 4, 7]
    assert what == {"say": {"key": "light.hint.turn", "cell": "b1"}, "cells": [1]}
    assert session.attempt.hinted


def with_words(**words):
    level = corridor()
    return level._replace(level=replace(level.level, **words))


def test_a_levels_clue_comes_before_the_other_hints_until_the_player_has_used_one_and_moved():
    words = {"en": "Go east", "ja": "東へ"}
    session, plain = Session(with_words(clue=words)), Session(corridor())
    first, *others = finish(hint(session, 5))["clues"]
    assert (first["say"]["clue"], others) == (words, finish(hint(plain, 5))["clues"])
    session.play("e")
    assert "hint.clue" not in keys(finish(hint(session, 5)))
    astray = played(with_words(clue=words), "wait wait wait e")
    assert keys(finish(hint(astray, 5))) == ["hint.clue", "hint.rewind"]
    assert astray.attempt.hinted


def test_a_lesson_that_the_games_own_caption_hides_is_the_clue_of_a_level_with_none():
    source = shipped("reversi")[0].read_text().replace("\nclue =", "\nlesson =")
    hidden = load_level(source)
    assert finish(hint(Session(hidden), 60))["clues"][0]["say"]["clue"] == hidden.level.lesson
    shown = puzzle(r">./ ..*", 'lesson = "Look"')
    assert "hint.clue" not in keys(finish(hint(Session(shown), 5)))


def test_a_clue_travels_in_a_link_and_the_library_and_leaves_the_board_the_same():
    clued = puzzle(r">./ ..*", 'clue = "Look right"')
    assert clued.board == puzzle(r">./ ..*").board
    assert read_link(write_link(clued.level))[0].level.clue == {"en": "Look right"}
    assert loads(write_level(clued.level)).clue == "Look right"


def test_a_lost_cause_offers_the_last_position_that_can_be_won():
    session = played(corridor(), "wait wait wait e")
    answer = finish(hint(session, 5))
    assert (answer["clues"][0]["say"], answer["rewind"]) == ({"key": "hint.rewind", "count": 2}, 2)
    session.rewind(answer["rewind"])
    assert session.state == (0, 2)
    assert keys(finish(hint(session, 5)))[0] == "hint.winnable"


def test_an_unsolvable_level_offers_no_rewind():
    answer = finish(hint(played(puzzle(r">#* ./."), "b2"), 5))
    assert (keys(answer), answer["rewind"]) == (["hint.unsolvable"], None)


def test_out_of_time_is_its_own_answer_and_costs_no_star():
    session = Session(endless(OUT_OF_TIME))
    assert keys(finish(hint(session, 0.01))) == ["hint.out_of_time"]
    assert not session.attempt.hinted
    assert [(c.name, c.ok) for c in finish(audit(session.puzzle, 0.01))] == [("finished", False)]


def test_the_way_back_gets_only_the_time_that_is_left(monkeypatch):
    slices = []

    def search(state):
        for _ in range(60):
            slices.append(state)
            yield OUT_OF_TIME
        return UNSOLVABLE

    monkeypatch.setattr("masume.core.tasks.perf_counter", lambda: len(slices))
    level = corridor()
    session = played(level._replace(game=replace(level.game, search=search)), "wait wait wait")
    assert keys(finish(hint(session, 100))) == ["hint.lost"]
    assert len(slices) == 100


def test_all_that_a_hint_yields_can_be_sent_to_the_page():
    assert json.dumps(list(hint(played(puzzle(r">#* ./."), "b2"), 5)))


def test_a_search_that_runs_out_gives_its_best_so_far():
    best = Verdict(True, ("wait", "e", "e", "e"), optimal=False)
    assert solved(endless(best), seconds=0.01) == best


def test_the_plain_search_keeps_to_its_memory_bound():
    game, _, start = corridor()
    assert finish(breadth_first(game, start, most_nodes=2)) == Verdict(None, bound="memory")
