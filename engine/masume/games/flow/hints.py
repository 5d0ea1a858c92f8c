"""Flow's hints, which explain the next move by the win that is fewest moves away.

They name the homes that change gate in that win, the path that a fence cuts or blocks, and any
current on which the result depends.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import WAYS, Message, say
from masume.games.flow.rules import State, catchments
from masume.games.flow.tiles import CURRENTS
from masume.grid.board import Cell


class Cut(NamedTuple):
    """A fence that cuts `way`, a home's shortest path to a gate that the home must leave to win."""

    fence: Cell
    gate: int
    way: list[Cell]


def cuts(state: State, fences: frozenset[Cell]) -> list[Cut]:
    """Return the cuts that would be made by the members of `fences` that are not up yet.

    If the fences win there is always one: no way gets shorter, so a home only changes gate when
    every shortest way to the old one is cut.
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
    """Return the fences that are not up yet, ordered so that each cuts a path when it is added."""
    order = []
    while left := fences - state.fences:
        order.append(next((cut.fence for cut in cuts(state, fences)), min(left)))
        state = state._replace(fences=state.fences | {order[-1]})
    return order


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    """Return the clues that lead up to the first move of `plan`, which is a shortest win.

    The last clue gives a complete reason by itself, because a player who has followed one hint is
    shown only the last clue of the next.
    """
    cells = [cell for cell in map(state.board.grid.cell, plan) if cell is not None]
    won = State(state.board, state.fences ^ {*cells})
    return (_taking_down if cells[0] in state.fences else _putting_up)(state, won, cells[0])


def _putting_up(state: State, won: State, fence: Cell) -> list[Clue]:
    board, name, then = state.board, state.board.grid.name, catchments(won)
    move = say("flow.hint.up", cell=name(fence))
    made = [cut for cut in cuts(state, won.fences) if cut.fence == fence]
    if not (made := [cut for cut in made if len(then.nearest[cut.way[0]]) == 1]):
        return [Clue(say=move, cells=[fence])]
    # Prefer to explain a home whose change of gate depends on a current, since that is harder to
    # see.
    cut = max(made, key=lambda each: bool(_deciding_current(won, each.way[0])))
    (other,) = then.nearest[home := cut.way[0]]
    shares = [count for each, count in board.homes.items() if then.nearest[each] == (other,)]
    values = {
        "count": board.homes[home],
        "cell": name(home),
        "gate": board.gates[cut.gate].letter,
        "other": board.gates[other].letter,
    }
    total = " + ".join(map(str, shares)) + f" = {sum(shares)}" * (len(shares) > 1)
    why = [say("flow.hint.it_cuts", **values, sum=total), *_deciding_current(won, home)]
    return [
        _sum(state, won, other if home in catchments(state).undecided else cut.gate),
        Clue(say=say("flow.hint.cut", **values), cells=cut.way),
        Clue(say=move, also=why, cells=[fence]),
    ]


def _taking_down(state: State, won: State, fence: Cell) -> list[Clue]:
    """Return the clues for taking down a fence on the way to the state `won`.

    Either the fence blocks a home's path in that win, or it changes nothing there and must come
    down only because the number of fences is limited.
    """
    board, name = state.board, state.board.grid.name
    kept = State(board, won.fences | {fence})
    then, blocked = catchments(won), catchments(kept).nearest
    first = Clue(
        say=say("flow.hint.wrong", count=len(state.fences - won.fences)), cells=sorted(state.fences)
    )
    move = say("flow.hint.down", cell=name(fence))
    homes = [h for h in board.homes if len(then.nearest[h]) == 1 and blocked[h] != then.nearest[h]]
    if not homes:
        return [first, Clue(say=move, also=[say("flow.hint.idle")], cells=[fence])]
    (gate,) = then.nearest[home := homes[0]]
    values = {"count": board.homes[home], "cell": name(home), "gate": board.gates[gate].letter}
    why = [say("flow.hint.it_blocks", **values), *_deciding_current(kept, home, gate)]
    return [
        first,
        Clue(say=say("flow.hint.way", **values), cells=then.stream(home)),
        Clue(say=move, also=why, cells=[fence]),
    ]


def _deciding_current(state: State, home: Cell, wanted: int | None = None) -> list[Message]:
    """Return a sentence that names a current which keeps a home from a gate, or no sentence.

    The gate is one that would be nearest if currents were plain floor, and must be `wanted` if that
    is given. The current is one that the shorter path would have to leave the wrong way.
    """
    grid, flow = state.board.grid, catchments(state)
    calm = catchments(State(state.board.without(CURRENTS), state.fences))
    for gate in calm.nearest[home]:
        is_shorter = calm.field.distance[home] != flow.to_gates[gate].distance[home]
        if is_shorter and flow.nearest[home] != (gate,) and wanted in (None, gate):
            for cell, onward in pairwise(calm.to_gates[gate].route(calm.terrain, home)):
                heading = CURRENTS.find(grid.tiles[cell])
                if heading >= 0 and grid.neighbours[cell][heading] != onward:
                    letter, way = state.board.gates[gate].letter, WAYS[heading]
                    return [say("flow.hint.current", cell=grid.name(cell), way=way, gate=letter)]
    return []


def _sum(state: State, won: State, gate: int) -> Clue:
    """Return the clue that shows how one gate gets from its count to its quota."""
    homes, (letter, cell, quota) = state.board.homes, state.board.gates[gate]
    has, gets = ({h for h in homes if catchments(s).nearest[h] == (gate,)} for s in (state, won))
    count = catchments(state).counts[gate]
    lost, gained = sorted(has - gets), sorted(gets - has)
    terms = [f"\N{MINUS SIGN} {homes[h]}" for h in lost] + [f"+ {homes[h]}" for h in gained]
    # `ways` counts the sets of homes whose fireflies add up to each total, as in the subset sum
    # problem.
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
