"""Check every step of the X-ray's game tree against plain minimax."""

import re
from functools import cache

import pytest

from masume.games.reversi.rules.position import set_up
from masume.games.reversi.search.tree import tree_steps
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import NAMES

SIGN = {"X": 1, "O": -1}
FALSE_BOUND = "--XXXXOO--XXOOOO-OOOOOOOOOOXOXOOOXOXXOOOOXOXOXOOOXXOOOOOOXXXXXXX", "O"


def children(board, side):
    boards = {plain.name(c): plain.play(board, side, c) for c in plain.legal(board, side)}
    return {move: (after, plain.next_side(after, side)) for move, after in boards.items()}


@cache
def value_of(board, side):
    return plain.score(board, side) * SIGN[side] if side else plain.margin(board, "X")


def count_nodes(board, side):
    return 1 + sum(
        count_nodes(*child) for child in (children(board, side) if side else {}).values()
    )


def alpha_beta_nodes(board, side, alpha=-99, beta=99):
    visited = 1
    for child in (children(board, side) if side else {}).values():
        visited += alpha_beta_nodes(*child, alpha, beta)
        value = value_of(*child)
        alpha, beta = (max(alpha, value), beta) if side == "X" else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return visited


def is_true(shown, node):
    gap = value_of(*node) - int(shown.lstrip("≥≤"))
    return {"≥": gap >= 0, "≤": gap <= 0}.get(shown[0], gap == 0)


def check_drawing(root, tree):
    """Check one drawing of the tree. Return its path of nodes, and the values shown for each
    side.
    """
    path, seen = [root], {"X": set(), "O": set()}
    assert is_true(tree["rows"][0]["nodes"][0]["value"] or "≥-64", root)
    for row in tree["rows"][1:]:
        below = children(*path[-1])
        assert (row["side"], [node["move"] for node in row["nodes"]]) == (path[-1][1], list(below))
        for node in row["nodes"]:
            assert is_true(node["value"] or "≥-64", below[node["move"]])
            if node["state"] == "open":
                path.append(below[node["move"]])
            if node["state"] == "done":
                seen[row["side"]].add(value_of(*below[node["move"]]))
    return path, seen


def check_sentence(told, tree, path, seen):
    kind, (board, side) = told["key"].removeprefix("reversi.tree."), path[-1]
    below = children(board, side) if side else {}
    states = {node["move"]: node["state"] for node in tree["rows"][-1]["nodes"]}
    assert tree["tiles"] == board
    if kind in ("up", "no_gain", "last"):
        assert sentence(told["side"]) == NAMES[side]
        assert is_true(told["value"], below[told["move"]])
        assert ("waiting" not in states.values()) == (kind == "last")
        assert not {"≥", "≤"} <= set(sentence(told))
        worth = SIGN[side] * value_of(*below[told["move"]])
    if "best" in told:
        assert is_true(told["best"], path[-1])
    match kind:
        case "leaf":
            assert (side, int(told["value"])) == (None, plain.margin(board, "X"))
        case "pass":
            assert sentence(told["side"]) == NAMES[plain.OTHER[side]]
            assert not plain.legal(board, plain.OTHER[side])
        case "max" | "min":
            assert (side, told["moves"]) == ({"max": "X", "min": "O"}[kind], list(below))
        case "up":
            tried = [below[move] for move, state in states.items() if state == "done"]
            assert worth == max(SIGN[side] * value_of(*each) for each in tried)
        case "no_gain":
            assert int(told["assured"]) in seen[side]
            assert worth <= SIGN[side] * int(told["assured"])
        case "cut.max" | "cut.min":
            assert side == {"cut.max": "X", "cut.min": "O"}[kind]
            assert int(told["elsewhere"]) in seen[plain.OTHER[side]]
            assert SIGN[side] * (value_of(board, side) - int(told["elsewhere"])) >= 0
            assert told["moves"] == [move for move, state in states.items() if state == "pruned"]
        case _:
            assert kind == "last"
    return kind


def check_walk(root, prunes):
    (first, _), *steps, (last, end) = tree_steps(set_up(*root), prunes)
    assert "Black's final lead" in sentence(first)
    kinds, signs = [], {}
    for told, tree in steps:
        path, seen = check_drawing(root, tree)
        kinds.append(check_sentence(told, tree, path, seen))
        if kinds[-1] in ("max", "min"):
            has_passed = len(path) > 1 and path[-2][1] == path[-1][1]
            assert (kinds[-2:-1] == ["pass"]) == has_passed
        # A node's bound must never flip from "at least" to "at most", or the reverse.
        if (sign := told.get("best", "0")[0]) in "≥≤":
            assert signs.setdefault(tuple(path), sign) == sign
    counts = count_nodes(*root), alpha_beta_nodes(*root)
    assert (last["plain"], last["pruned"], end["visited"]) == (*counts, counts[prunes])
    value, scores = value_of(*root), plain.move_scores(*root)
    assert int(end["rows"][0]["nodes"][0]["value"]) == value
    outcome = f"{NAMES['X' if value > 0 else 'O']} wins by {abs(value)}" if value else "a draw"
    best = f"{NAMES[root[1]]}'s best move is {plain.name(max(scores, key=scores.get))}"
    assert re.match(rf"The value is \+?{value}: {outcome}\. {best}\.", sentence(last))
    return set(kinds)


@pytest.mark.parametrize("games", [12, pytest.param(100, marks=pytest.mark.exhaustive)])
def test_every_step_of_the_tree_is_true(games):
    roots = [FALSE_BOUND, *plain.endings(5, games), *plain.endings(2, games)]
    unpruned, pruned = (
        set().union(*(check_walk(root, prunes) for root in roots)) for prunes in (False, True)
    )
    assert unpruned == {"leaf", "pass", "max", "min", "up", "no_gain", "last"}
    assert pruned == unpruned | {"cut.max", "cut.min"}
    assert sum(alpha_beta_nodes(*root) for root in roots) < sum(count_nodes(*r) for r in roots)


def test_there_is_a_tree_from_five_empty_cells():
    [six], [five] = plain.endings(6, games=1), plain.endings(5, games=1)
    assert (tree_steps(set_up(*six), True), bool(tree_steps(set_up(*five), True))) == ([], True)
