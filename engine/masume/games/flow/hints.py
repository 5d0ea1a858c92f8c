"""Flow's hints: which homes must change gate, by which sum, and which way must then be cut."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.flow.rules import State, catchments
from masume.grid.board import Cell


class Cut(NamedTuple):
    """A fence on a home's shortest way to a gate that it must not keep."""

    fence: Cell
    gate: int
    way: list[Cell]


def cuts(state: State, fences: frozenset[Cell]) -> list[Cut]:
    """Of those fences that are not up yet. If they win there is always one: no way gets shorter,
    so a home only changes gate when every shortest way to the old one is cut.
    """
    now, then = catchments(state), catchments(State(state.board, fences))
    ways = [
        (gate, now.to_gates[gate].route(now.terrain, home))
        for home in state.board.homes
        for gate in now.nearest[home]
        if gate not in then.nearest[home]
    ]
    return [Cut(cell, gate, way) for gate, way in ways for cell in way if cell in fences]


def in_order_of_need(state: State, fences: frozenset[Cell]) -> list[Cell]:
    """The fences to add, so that each has a way to cut when its turn comes."""
    order = []
    while left := fences - state.fences:
        order.append(next((cut.fence for cut in cuts(state, fences)), min(left)))
        state = state._replace(fences=state.fences | {order[-1]})
    return order


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    board, name = state.board, state.board.grid.name
    cells = [cell for cell in map(board.grid.cell, plan) if cell is not None]
    if (cell := cells[0]) in state.fences:
        return [
            Clue(say=say("flow.hint.wrong"), cells=sorted(state.fences)),
            Clue(say=say("flow.hint.down", cell=plan[0]), cells=[cell]),
        ]
    move = Clue(say=say("flow.hint.up", cell=plan[0]), cells=[cell])
    won = State(board, state.fences | {*cells})
    cut = next((each for each in cuts(state, won.fences) if each.fence == cell), None)
    if cut is None or not (bound_for := catchments(won).nearest[home := cut.way[0]]):
        return [move]
    is_tied = home in catchments(state).undecided
    way = say(
        "flow.hint.cut",
        count=board.homes[home],
        cell=name(home),
        gate=board.gates[cut.gate].letter,
        other=board.gates[bound_for[0]].letter,
    )
    summed = _sum(state, won, bound_for[0] if is_tied else cut.gate)
    return [summed, Clue(say=way, cells=cut.way), move]


def _sum(state: State, won: State, gate: int) -> Clue:
    """How one gate gets from its count to its quota."""
    homes, (letter, cell, quota) = state.board.homes, state.board.gates[gate]
    has, gets = ({h for h in homes if catchments(s).nearest[h] == (gate,)} for s in (state, won))
    count = catchments(state).counts[gate]
    lost, gained = sorted(has - gets), sorted(gets - has)
    terms = [f"\N{MINUS SIGN} {homes[h]}" for h in lost] + [f"+ {homes[h]}" for h in gained]
    # How many sets of homes make each total, as in the subset sum problem.
    ways = Counter({0: 1})
    for fireflies in homes.values():
        ways += Counter({total + fireflies: n for total, n in ways.items() if total < quota})
    standing = "over" if count > quota else "short" if count < quota else "level"
    key = "flow.hint.only_sum" if ways[quota] == 1 else "flow.hint.one_sum"
    return Clue(
        say=say(f"flow.hint.{standing}", gate=letter, count=abs(count - quota)),
        also=[say(key, sum=" ".join([str(count), *terms, "=", str(quota)]), quota=quota)],
        cells=[*lost, *gained, cell],
    )
