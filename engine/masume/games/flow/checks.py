"""The audit's checks of a Flow level. A tutorial is spared the check on greedy play."""

from collections.abc import Iterator

from masume.core.game import Check
from masume.core.level import Level
from masume.core.messages import say
from masume.core.play.audit import check_taught
from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.flow.bit_flood import BitFlood, singles
from masume.games.flow.devices import DEVICES, devices
from masume.games.flow.rules import State
from masume.games.flow.solver import names, wins
from masume.grid.bits import Bits

TRIALS = 200
GREEDY_PERCENT = 5


def checks(level: Level, state: State) -> Iterator[object]:
    flood, most = BitFlood(state.board), state.board.most_fences
    found = yield from fewest_wins(flood, most)
    solution = names(state, flood, found[0])
    if len(solution) < most:
        why = say("flow.audit.spare", limit=most, moves=solution)
        yield Check("fences", False, f"{len(solution)}/{most}", why, solution)
    else:
        yield Check("fences", True, f"{most}/{most}")
    if len(found) > 1:
        second = names(state, flood, found[1])
        why = say("flow.audit.second_solution", first=solution, moves=second)
        yield Check("unique", False, len(found), why, second)
    else:
        # With a fence to spare, larger sets may win too, and they have not been counted.
        title = say("flow.audit.one_smallest") if len(solution) < most else None
        yield Check("unique", True, 1, title=title)
    if level.teaches:
        won = State(state.board, frozenset(flood.cells(found[0])))
        yield check_taught(level.teaches, devices(won), DEVICES, solution)
    if not level.tutorial:
        lucky = yield from greedy_wins(flood, most)
        percent = 100 * len(lucky) / TRIALS
        if percent < GREEDY_PERCENT:
            yield Check("greedy", True, percent)
        else:
            moves = tuple(name for fence in lucky[0] for name in names(state, flood, fence))
            why = say("flow.audit.greedy", percent=percent, limit=GREEDY_PERCENT, moves=moves)
            yield Check("greedy", False, percent, why, moves)


def fewest_wins(flood: BitFlood, most: int) -> Task[list[Bits]]:
    """Return every winning set of fences of the smallest size that wins, up to `most` fences."""
    found: list[Bits] = []
    for spare in range(most + 1):
        for won in wins(flood, 0, spare):
            if won is not None:
                found.append(won)
            yield
        if found:
            break
    return sorted(found)


def greedy_wins(flood: BitFlood, most: int) -> Task[list[list[Bits]]]:
    """Play `TRIALS` greedy games, and return the fences, in order, of each game that was won.

    A greedy player always puts up the fence that leaves the least `BitFlood.error`.
    """
    rng = Rng("flow greedy")
    best: dict[Bits, tuple[int, list[Bits]]] = {}
    lucky = []
    for _ in range(TRIALS):
        order: list[Bits] = []
        while len(order) < most and (fences := sum(order)) != flood.plain:
            if fences not in best:
                best[fences] = yield from _best_fences(flood, fences)
            yield
            error, choices = best[fences]
            order.append(rng.pick(choices))
            if not error:
                lucky.append(order)
                break
    return lucky


def _best_fences(flood: BitFlood, fences: Bits) -> Task[tuple[int, list[Bits]]]:
    outcome = flood.run(fences)
    errors = dict.fromkeys(singles(flood.plain ^ fences), flood.error(outcome))
    for fence in singles(flood.shortest_paths(outcome, flood.homes)):
        errors[fence] = flood.error(flood.run(fences | fence))
        yield
    least = min(errors.values())
    return least, [fence for fence, error in errors.items() if error == least]
