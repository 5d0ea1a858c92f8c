"""The sets of fences that win, and the fewest moves to one of them from any position."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import and_

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.games.flow.bit_flood import BitFlood, Outcome, singles
from masume.games.flow.hints import in_order_of_need
from masume.games.flow.rules import State
from masume.grid.bits import Bits


def wins(flood: BitFlood, standing: Bits, spare: int, excluded: Bits = 0) -> Iterator[Bits | None]:
    """Search depth first for the wins that add up to `spare` fences to those `standing`.

    No fence is put on an `excluded` cell. Yield each winning set of fences once, and None for every
    set that fails.

    No fence is added to a win, so every winning set is one of these or contains one.
    """
    stack = [(standing, spare, excluded)]
    while stack:
        fences, spare, excluded = stack.pop()
        outcome = flood.run(fences)
        if outcome.cut_off or not (groups := _must_change(flood, outcome)):
            yield None if flood.error(outcome) else fences
            continue
        if spare:
            needs = [flood.shortest_paths(outcome, homes) & ~excluded for homes in groups]
            choices = reduce(and_, needs) if spare == 1 else min(needs, key=int.bit_count)
            for fence in singles(choices):
                stack.append((fences | fence, spare - 1, excluded))
                excluded |= fence
        yield None


def _must_change(flood: BitFlood, outcome: Outcome) -> list[Bits]:
    """Return groups of homes such that, to win, at least one home of each must change gate.

    A group is either one tied home, or all the homes of a gate that is over its quota.
    """
    gates = zip(outcome.won, flood.quotas, strict=True)
    return [*singles(outcome.tied), *(h for h, quota in gates if flood.fireflies(h) > quota)]


def search(state: State) -> Search:
    """Find the fewest moves to a win, by iterative deepening.

    Each number of moves is split in every way between taking fences down and putting them up.
    """
    board, flood = state.board, BitFlood(state.board)
    if sum(flood.quotas) != flood.fireflies(flood.homes) or flood.run(0).cut_off:
        return UNSOLVABLE
    standing = flood.bits(state.fences)
    most, count = min(board.most_fences, flood.plain.bit_count()), len(state.fences)
    for moves in range(count + most + 1):
        for down in range(min(moves, count) + 1):
            if count - down + moves - down > most:
                continue
            for removed in map(sum, combinations(singles(standing), down)):
                for won in wins(flood, standing ^ removed, moves - down, excluded=removed):
                    if won is not None:
                        return Verdict(True, _plan(state, flood, won), optimal=True)
                    yield OUT_OF_TIME
    return UNSOLVABLE


def _plan(state: State, flood: BitFlood, won: Bits) -> tuple[Move, ...]:
    fences = frozenset(flood.cells(won))
    added = in_order_of_need(state._replace(fences=state.fences & fences), fences)
    return tuple(map(state.board.grid.name, [*sorted(state.fences - fences), *added]))


def names(state: State, flood: BitFlood, fences: Bits) -> tuple[Move, ...]:
    return tuple(map(state.board.grid.name, flood.cells(fences)))
