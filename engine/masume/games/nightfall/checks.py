"""These checks judge the quality of a Nightfall level. Winning should need a decoy or gravel, a
turned mirror, and a beacon lit by a guard that was lured off its patrol.
"""

from collections.abc import Iterator, Sequence

from masume.core.game import Check, Verdict
from masume.core.level import Level, Move
from masume.core.messages import IllegalMove, say
from masume.core.play.audit import check_taught
from masume.core.tasks import Task
from masume.games.light.tiles import SPLITTER
from masume.games.nightfall import rules
from masume.games.nightfall.rules import RugFloorplan, State
from masume.games.nightfall.solver import LitGraph
from masume.games.nightfall.tiles import RUG
from masume.games.stealth import checks as stealth
from masume.games.stealth.pieces import PIECES, pieces_that_matter
from masume.games.stealth.rules import WAIT, played
from masume.games.stealth.tiles import PLAIN
from masume.grid.board import Grid

DEVICES = ("wait", "decoy", "mirror", "splitter", "rug", *PIECES)


def checks(level: Level, state: State) -> Iterator[object]:
    graph = LitGraph(state.floorplan)
    solution = (yield from stealth.solve_or_raise(graph, state)).solution
    if not state.dark:
        yield Check("errand", False, why=say("nightfall.audit.errand"), moves=solution)
    if level.teaches:
        pieces = yield from pieces_that_matter(level, level.teaches, len(solution), solve_level)
        yield check_taught(level.teaches, devices(state, solution) | pieces, DEVICES, solution)
    if not level.tutorial:
        needed, fewest_throws = yield from stealth.fewest_decoys(graph, state, solution)
        if state.decoys or state.floorplan.gravel:
            yield stealth.decoys_check(state, needed, fewest_throws)
        else:
            yield Check("decoys", False, 0, say("nightfall.audit.no_decoy"), solution)
        yield (yield from mirror_check(state))
        yield waiting_check(state)
        yield (yield from steered_check(state))
    if state.decoys:
        yield (yield from stealth.landings_check(graph, state))


def solve_level(level: Level) -> Task[Verdict]:
    state = rules.start(level)
    return stealth.solve_or_raise(LitGraph(state.floorplan), state)


def mirror_check(state: State) -> Task[Check]:
    return _no_win("mirror", LitGraph(state.floorplan, mirrors_turn=False), state)


def steered_check(state: State) -> Task[Check]:
    return _no_win("steered", LitGraph(state.floorplan, lured_kindle=False), state)


def _no_win(name: str, graph: LitGraph, state: State) -> Task[Check]:
    verdict = yield from stealth.solve_or_raise(graph, state)
    if verdict.solvable:
        moves = verdict.solution
        return Check(name, False, len(moves), say(f"nightfall.audit.{name}", moves=moves), moves)
    return Check(name, True)


def waiting_check(state: State) -> Check:
    safe = stealth.waiting_check(state)
    kindlings = [
        (turn, rules.kindled(then, then.guards[:1]))
        for turn, _, then in stealth.while_waiting(state, lambda s, g: rules.kindled(s, (g,)))
    ]
    if not (safe.ok and kindlings):
        return safe
    turn, lit = min(kindlings)
    why = say("nightfall.audit.kindles", turn=turn, cells=list(map(state.board.name, lit)))
    return Check("waiting", False, turn, why, (WAIT,) * turn)


def devices(state: State, moves: Sequence[Move]) -> set[str]:
    """Return the names of the mechanics ("devices") that these winning moves use.

    Waits, decoys and mirrors count if they are played. Splitters and rugs count if the same moves
    would not win without them.
    """
    kinds = {move.partition(":")[0] for move in moves}
    floorplan = state.floorplan
    bare = RugFloorplan(
        _without(floorplan.grid, RUG), floorplan.routes, floorplan.ranges, floorplan.sleepers
    )
    rugless = state._replace(floorplan=bare)
    unsplit = state._replace(board=_without(state.board, SPLITTER))
    used = {
        "wait": WAIT in kinds,
        "decoy": "throw" in kinds,
        "mirror": "turn" in kinds,
        "splitter": not _wins(unsplit, moves),
        "rug": not _wins(rugless, moves),
    }
    return {device for device in used if used[device]}


def _wins(state: State, moves: Sequence[Move]) -> bool:
    try:
        return played(state, moves)[-1].escaped
    except IllegalMove:
        return False


def _without(grid: Grid, tile: str) -> Grid:
    return grid._replace(tiles=grid.tiles.replace(tile, PLAIN))
