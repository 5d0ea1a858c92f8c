"""Test that some levels need the idea that they teach: a plain search without it finds no win."""

import pytest

from tests.engine.games.light.plain import name
from tests.engine.games.stealth import plain
from tests.support import shipped, stored


def can_win(floorplan, uses_idea, most_running):
    """Return whether a win exists that uses the idea for at most `most_running` turns in a row."""
    queue = [(floorplan.start, 0)]
    seen = set(queue)
    for state, running in queue:
        if state[0] == "won":
            return True
        for move, sound in floorplan.moves(state).items():
            after = floorplan.play(state, move, sound)
            node = after, running + 1 if uses_idea(state, move, after) else 0
            if node[1] <= most_running and node not in seen:
                seen.add(node)
                queue.append(node)
    return False


def waits(_, move, __):
    return move == "wait"


def walks_behind(before, _, after):
    """Return whether the player ends the turn on or beside a cell where a guard began it."""
    (x, y), cells = after[1], [guard[0] for guard in before[4]]
    return any(abs(x - cell[0]) + abs(y - cell[1]) <= 1 for cell in cells)


def stands_between(_, __, after):
    return name(after[1]) in ("e4", "f4")


def only_one_hears(floorplan, before, move):
    return move.startswith("throw") and len(floorplan.hearers(before, plain.place(move[6:]))) == 1


def test_the_clue_that_says_must_of_a_decoy_is_needed_for_every_win():
    clues = {path: stored(path).get("clue", {}).get("en", "") for path in shipped("stealth")}
    [path] = [path for path, clue in clues.items() if " must " in clue]
    assert "One guard must hear, and the other must not" in clues[path]
    floorplan = plain.from_file(path)
    assert not can_win(floorplan, lambda state, move, _: only_one_hears(floorplan, state, move), 0)


@pytest.mark.parametrize(
    ("stem", "uses_idea", "too_few"),
    [
        ("a-glance-away", waits, 0),
        ("in-their-footsteps", walks_behind, 3),
        ("two-tides", waits, 0),
        ("two-tides", stands_between, 2),
    ],
)
def test_a_level_cannot_be_won_without_its_idea(stem, uses_idea, too_few):
    [path] = [path for path in shipped("stealth") if path.stem.endswith(stem)]
    floorplan = plain.from_file(path)
    assert can_win(floorplan, uses_idea, 30)
    assert not can_win(floorplan, uses_idea, too_few)
