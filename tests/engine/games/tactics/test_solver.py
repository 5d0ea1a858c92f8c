from dataclasses import replace

import pytest

from masume.core.game import OUT_OF_TIME, TIERS
from masume.core.level import write_level
from masume.core.play.audit import audit
from masume.core.play.hint import hint
from masume.core.play.search import breadth_first
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.tactics import GAME
from masume.games.tactics.solver import search
from tests.engine.games.tactics.plain import battle_text, random_battle
from tests.support import shipped

GOALS = ("rounds = 3", 'goal = "hold"\nrounds = 3', 'goal = "seize"\nrounds = 3\nflag = "d3"')
DUEL = ("..... ..... .....", "sword:a1 -sword:e1")
DUEL_WIN = "a1-d1xe1 end d1-d1xe1"


def rounds(moves):
    return moves[:-1].count("end") + 1 if moves else 0


def checked(rows, units, keys=""):
    checks = finish(audit(load_level(battle_text(rows, units, keys).encode()), 60))
    return {check.name: check for check in checks}


def test_the_search_is_exact_on_small_battles():
    answers = []
    for seed in range(300):
        armies = (2, 2) if seed % 5 == 0 else (1, 2)
        text, field, _ = random_battle(seed, (4, 3), armies, [1, 2], GOALS[seed % 3])
        if field.tiles["d3"] == "#":
            continue
        state = load_level(text.encode()).start
        fast, slow = finish(search(state)), finish(breadth_first(GAME, state))
        assert (fast.solvable, fast.optimal) == (slow.solvable, slow.optimal)
        assert rounds(fast.solution) == rounds(slow.solution)
        assert (GAME.status(GAME.after(state, fast.solution)) == "won") == fast.solvable
        answers.append(rounds(fast.solution))
    assert min(answers.count(length) for length in range(4)) >= 5


def test_a_search_that_was_cut_short_claims_no_proof():
    path = next(path for path in shipped("tactics") if path.stem.endswith("blind-spot"))
    state = load_level(path.read_bytes()).start
    verdict = finish(search(state, proof_positions=10))
    assert (verdict.solvable, verdict.optimal) == (True, False)
    assert finish(search(state)).optimal


def test_stars_count_rounds_and_not_moves():
    session = Session(load_level(battle_text(*DUEL, "par = 2").encode()))
    for move in ("a1-d1xe1", "end", "e1-e1xd1", "d1-d1xe1"):
        session.play(move)
    assert (len(session.own_turns), session.length, session.stars) == (3, 2, 3)


def without_search(keys):
    """Return the `DUEL` level with a search that always runs out of time."""
    level = load_level(battle_text(*DUEL, f"tutorial = true\n{keys}").encode())

    def give_up(_):
        yield OUT_OF_TIME
        return OUT_OF_TIME

    return level._replace(game=replace(GAME, search=give_up))


def test_an_unproved_par_must_say_that_it_is_the_best_known():
    keys = f'par = 2\nsolution = "{DUEL_WIN}"\n'
    _, par = finish(audit(without_search(keys), 60))
    assert (par.ok, par.why["key"]) == (False, "audit.unproved_par")
    _, par = finish(audit(without_search(f"{keys}best_known = true"), 60))
    assert (par.ok, par.figure) == (True, "2 (best known)")
    assert [check.name for check in finish(audit(without_search(""), 60))] == ["finished"]


def test_a_hint_falls_back_on_a_known_win_and_offers_the_way_back_to_it():
    session = Session(without_search(f'solution = "{DUEL_WIN}"'))
    said = finish(hint(session, 5))["clues"][0]["say"]
    assert said == {"key": "hint.winnable_within.rounds", "count": 2}
    session.play("a1-a2")
    answer = finish(hint(session, 5))
    assert (answer["clues"][0]["say"]["key"], answer["rewind"]) == ("hint.unsettled_since", 0)
    stray = Session(without_search('solution = "a1-a2"'))
    assert finish(hint(stray, 5))["clues"][0]["say"]["key"] == "hint.out_of_time"


@pytest.mark.parametrize(
    ("rows", "units", "keys", "name"),
    [
        (*DUEL, 'solution = "end"', "solution"),
        (*DUEL, "par = 3", "par"),
        (*DUEL, "par = 1\nbest_known = true", "par"),
        (".#.", "sword:a1 -sword:c1", "", "par"),
        (*DUEL, "", "charge"),
        ("...", "sword:a1 -archer:c1", "", "luck"),
        (*DUEL, 'teaches = ["rider"]', "teaches"),
        (*DUEL, 'teaches = ["lava"]', "teaches"),
        ("._... .....", DUEL[1], f'teaches = ["ice"]\nsolution = "{DUEL_WIN}"', "teaches"),
    ],
)
def test_each_check_fails_a_bad_battle(rows, units, keys, name):
    assert not checked(rows, units, keys)[name].ok


def test_ice_is_taught_when_the_win_needs_it():
    keys = 'tutorial = true\nteaches = ["ice", "sword"]'
    assert checked(".____..", "sword:a1 -archer:g1", keys)["teaches"].figure == "2/2"


@pytest.mark.parametrize("tier", TIERS)
def test_a_skirmish_comes_from_its_seed_and_passes_the_audit(tier):
    text = write_level(finish(GAME.generate(1, tier)))
    checks = finish(audit(load_level(text.encode()), 120))
    names = ["solution", "par", *["answers"] * (tier != "hard"), "charge", "luck"]
    assert [(c.name, c.ok) for c in checks] == [(name, True) for name in names]
    figures = {check.name: check.figure for check in checks}
    assert (figures["par"], figures.get("answers")) == ((2, None) if tier == "hard" else (1, 1))
    if tier == "easy":
        again, other = (write_level(finish(GAME.generate(seed, tier))) for seed in (1, 2))
        assert again == text != other
