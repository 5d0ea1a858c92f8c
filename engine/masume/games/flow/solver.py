"""The sets of fences that win, and the fewest moves to one of them from any position."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import and_

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.games.flow.race import Outcome, Race, singles
from masume.games.flow.rules import State
from masume.grid.bits import Bits


def wins(race: Race, standing: Bits, spare: int, barred: Bits = 0) -> Iterator[Bits | None]:
    """Each way to win by adding up to `spare` fences, once, with None for every set that fails.

    No fence is added to a win, so every winning set is one of these or contains one.
    """
    stack = [(standing, spare, barred)]
    while stack:
        fences, spare, barred = stack.pop()
        outcome = race.run(fences)
        if outcome.cut_off or not (restless := _restless(race, outcome)):
            yield None if race.error(outcome) else fences
            continue
        if spare:
            needs = [race.lifelines(outcome, homes) & ~barred for homes in restless]
            choices = reduce(and_, needs) if spare == 1 else min(needs, key=int.bit_count)
            for fence in singles(choices):
                stack.append((fences | fence, spare - 1, barred))
                barred |= fence
        yield None


def _restless(race: Race, outcome: Outcome) -> list[Bits]:
    """Groups of homes of which one must change: a tied home, or those of a gate over quota."""
    gates = zip(outcome.won, race.quotas, strict=True)
    return [*singles(outcome.tied), *(h for h, quota in gates if race.fireflies(h) > quota)]


def search(state: State) -> Search:
    """Allow 0, 1, 2... moves, shared in every way between taking fences down and adding them."""
    board, race = state.board, Race(state.board)
    if sum(race.quotas) != race.fireflies(race.homes) or race.run(0).cut_off:
        return UNSOLVABLE
    standing = race.bits(state.fences)
    most, count = min(board.most_fences, race.plain.bit_count()), len(state.fences)
    for moves in range(count + most + 1):
        for down in range(min(moves, count) + 1):
            if count - down + moves - down > most:
                continue
            for removed in map(sum, combinations(singles(standing), down)):
                for won in wins(race, standing ^ removed, moves - down, barred=removed):
                    if won is not None:
                        plan = names(state, race, removed) + names(state, race, won & ~standing)
                        return Verdict(True, plan, optimal=True)
                    yield OUT_OF_TIME
    return UNSOLVABLE


def names(state: State, race: Race, fences: Bits) -> tuple[Move, ...]:
    return tuple(map(state.board.grid.name, race.cells(fences)))
