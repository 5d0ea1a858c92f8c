from itertools import islice
from random import Random

from hypothesis import given

from masume.core.game import OUT_OF_TIME, Verdict
from tests.engine.games.light import plain
from tests.support import puzzle, solved


@given(plain.boards)
def test_the_solver_agrees_with_trying_every_setting(rows):
    level = puzzle(rows)
    fewest = plain.fewest_turns(plain.read(rows))
    verdict = solved(level)
    assert verdict.solvable == (fewest is not None)
    if verdict.solvable:
        assert (len(verdict.solution), verdict.optimal) == (fewest, True)
        assert level.game.status(level.game.after(level.start, verdict.solution)) == "won"


def field_of_mirrors(**tiles):
    rng = Random(1)
    board = {(x, y): rng.choice("/\\") for y in range(26) for x in range(26)}
    board.update({cell: tiles[name] for cell in board if (name := plain.name(cell)) in tiles})
    return board


def as_rows(board):
    return " ".join("".join(board[x, y] for x in range(26)) for y in range(26))


def test_a_short_win_is_found_among_hundreds_of_mirrors():
    board = field_of_mirrors(a13=">", b13="/", b12="#", b14="*")
    assert solved(puzzle(as_rows(board))) == Verdict(True, ("b13",), True)


def test_a_walled_in_beacon_is_unsolvable_without_a_long_search():
    level = puzzle(as_rows(field_of_mirrors(a13=">", z26="*", y26="#", z25="#")))
    assert len(list(islice(level.game.search(level.start), 2000))) < 2000
    assert solved(level).solvable is False


def test_out_of_time_is_not_unsolvable():
    corners = field_of_mirrors(a13=">", a1="*", z1="*", a26="*", z26="*")
    assert solved(puzzle(as_rows(corners)), seconds=0.05) == OUT_OF_TIME
