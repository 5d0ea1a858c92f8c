import json

import pytest

import masume
from masume.cli.clock import Clock
from masume.core.messages import BadSave, NewerSave
from masume.core.tasks import finish
from masume.games.reversi.rules.position import set_up
from masume.games.reversi.search import weights
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.search.lookahead import Lookahead
from masume.games.reversi.study import ops as study_ops
from masume.games.reversi.study import record
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import ending
from tests.engine.games.reversi.test_cli import gtp, run

GAME = record.Study(f"{plain.START} X", "f5d6c3")


@pytest.mark.parametrize("name", record.Study._fields[:6] + record.Study._fields[7:9])
def test_a_damaged_or_newer_study_is_refused(name):
    fields = json.loads(record.write(GAME))
    with pytest.raises(BadSave):
        record.read(fields | {name: [None]})
    with pytest.raises(NewerSave):
        record.read(fields | {"version": 3})


def test_scores_deepen_until_they_are_those_of_plain_minimax():
    plies, saved = ending(3, 7)
    task = study_ops.scores(saved, [], is_unbounded=True)
    depths = {each["depth"] for each in task if each}
    found = finish(study_ops.scores(saved, [], is_unbounded=True))
    shown = {step["marks"]["cell"]: int(step["marks"]["score"]) for step in found["steps"]}
    assert {1, 2} <= depths
    assert (shown, found["exact"]) == (plain.move_scores(*plies[0][:2]), True)


def test_the_review_command_gives_plain_minimax(tmp_path):
    plies, saved = ending(2, 7)
    (tmp_path / "game.ggf").write_text(
        study_ops.write_study(saved, "ggf", study_ops.open_study(saved)["moves"])
    )
    [game] = json.loads(run("review", tmp_path / "game.ggf", "--json").stdout)["games"]
    for (board, side, cell), found in zip(plies, game["moves"], strict=True):
        scores = {plain.name(at): score for at, score in plain.move_scores(board, side).items()}
        loss = scores[found["best"]] - scores[plain.name(cell)]
        assert scores[found["best"]] == max(scores.values())
        assert (found["move"], found["loss"], found["exact"]) == (plain.name(cell), loss, True)
    assert "White's mistakes" in run("review", tmp_path / "game.ggf").stdout


def test_a_guide_changes_no_answer():
    guide = Lookahead(finish(weights.master_weights()))
    for board, side in plain.endings(13, games=4):
        discs = set_up(board, side).discs
        assert finish(Endgame(guide).best_move(*discs)) == finish(Endgame().best_move(*discs))


@pytest.mark.parametrize(("tier", "empties"), [("easy", 6), ("medium", 9), ("hard", 12)])
def test_endless_endgames_pass_the_audit(tier, empties):
    for seed in range(2):
        level = masume.generate("reversi", seed, tier)
        assert masume.audit(level).ok
        assert masume.dumps(level).partition("grid")[2].count(".") in (empties - 1, empties)


def test_a_front_end_sets_up_a_game_and_a_clock():
    answers = gtp(
        *("list_games", "set_game Othello", "set_game Go", "time_settings 300 0 0"),
        *("time_left b 20 0", "time_left b soon 0", "reg_genmove b", "genmove b"),
    )
    assert answers[:6] == ["= Othello", "=", "? unsupported game", "=", "=", "? syntax error"]
    assert answers[6] == answers[7] != "="


@pytest.mark.parametrize("settings", [(10, 0, 0), (0, 4, 5), (3, 2, 1)])
def test_a_clock_is_used_but_never_overrun(settings):
    clock = Clock(1.5, is_limit=False)
    clock.set(*settings)
    main, period, stones = settings
    taken = []
    for empties in range(60, 0, -2):
        taken.append(clock.allowance("X", empties))
        clock.spend("X", taken[-1])
    allowed = main + period * 30 / (stones or 1)
    assert allowed / 2 < sum(taken) < allowed


def test_seconds_that_are_given_limit_the_clock():
    for is_limit in (True, False):
        clock = Clock(1.5, is_limit)
        assert clock.allowance("X", 60) == 1.5
        clock.correct("X", 600, 0)
        assert (clock.allowance("X", 60) == 1.5) == is_limit
