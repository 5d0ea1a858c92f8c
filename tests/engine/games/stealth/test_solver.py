from collections import Counter
from random import Random

from masume.games import load_level
from tests.engine.games.stealth import plain
from tests.support import quick_and_long, solved


@quick_and_long("boards", 80, 400)
def test_the_solver_agrees_with_plain_search_from_any_position(boards):
    rng, kinds = Random(3), Counter()
    for _ in range(boards):
        floorplan = plain.random_level(rng, side=4)
        level, state = load_level(floorplan.text().encode()), floorplan.start
        for _ in range(rng.choice([0, 0, 1, 4])):
            safe = {
                m: s
                for m, s in floorplan.moves(state).items()
                if floorplan.play(state, m, s)[0] == "playing"
            }
            for move in rng.sample(list(safe), min(1, len(safe))):
                state = floorplan.play(state, move, safe[move])
                level = level._replace(start=level.game.after(level.start, [move]))
        fewest, verdict = floorplan.fewest_turns(state), solved(level)
        assert verdict.solvable == (fewest is not None), floorplan.text()
        if verdict.solvable:
            assert (len(verdict.solution), verdict.optimal) == (fewest, True), floorplan.text()
            for move in verdict.solution:
                state = floorplan.play(state, move, floorplan.moves(state)[move])
            assert state[0] == "won", floorplan.text()
        kinds[verdict.solvable, " ".join(verdict.solution).count("throw")] += 1
    # Few boards need two decoys, so only the long run is sure to meet one.
    assert {(False, 0), (True, 0), (True, 1), (True, 2 if boards == 400 else 1)} <= set(kinds)
