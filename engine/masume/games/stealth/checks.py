"""These checks judge the quality of a Stealth level. A tutorial is spared the checks on waiting,
idle guards and luck, but must still need all its decoys.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import lcm

from masume.core.game import Check, Verdict
from masume.core.level import Level, Move
from masume.core.messages import say
from masume.core.play.audit import Inconclusive, check_luck, check_taught
from masume.core.rng import Rng
from masume.core.tasks import Task, within
from masume.games.stealth import rules
from masume.games.stealth.floorplan import Floorplan, Route
from masume.games.stealth.guard_graph import GuardGraph, GuardNode
from masume.games.stealth.guards import Guard, act, hears, initial_guard, mode, opens_gates
from masume.games.stealth.pieces import PIECES, pieces_that_matter
from masume.games.stealth.rules import THROW_TO, WAIT, Guarded, GuardedState, State
from masume.games.stealth.solver import search_graph
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell

TRIALS = 1000
TRIAL_TURNS = 80
LANDINGS_SECONDS = 10
DEVICES = ("wait", "decoy", "pair", "deaf", "shift", *PIECES)

Choice = tuple[Move, Cell, GuardNode]
"""A choice is a move, the player's cell after it, and the guards' state after it."""


def checks(level: Level, state: State) -> Iterator[object]:
    graph = GuardGraph(state.floorplan)
    solution = (yield from solve_or_raise(graph, state)).solution
    if state.floorplan.record is None and state.floorplan.exit == state.floorplan.start:
        yield Check("errand", False, why=say("stealth.audit.errand"), moves=solution)
    needed, fewest_throws = yield from fewest_decoys(graph, state, solution)
    yield decoys_check(state, needed, fewest_throws)
    if level.teaches:
        shown = level.solution or solution
        pieces = yield from pieces_that_matter(level, level.teaches, len(solution), solve_level)
        yield check_taught(level.teaches, devices(state, shown) | pieces, DEVICES, shown)
    if not level.tutorial:
        yield waiting_check(state)
        guards = yield from every_guard_matters(graph, state, len(solution), needed)
        yield guards if guards.ok else guards._replace(moves=solution)
        yield (yield from luck(graph, state))
    if state.decoys:
        yield (yield from landings_check(graph, state))


def decoys_check(state: GuardedState, needed: int, fewest_throws: tuple[Move, ...]) -> Check:
    if needed < state.decoys:
        why = say("stealth.audit.decoys", needed=needed, decoys=state.decoys, moves=fewest_throws)
        return Check("decoys", False, needed, why, fewest_throws)
    return Check("decoys", True, needed)


def solve_or_raise(
    graph: GuardGraph, state: GuardedState, first_landing: Cell | None = None
) -> Task[Verdict]:
    """Return the verdict of a search for a win, or raise `Inconclusive` if the search gives up."""
    verdict = yield from search_graph(graph, state, first_landing)
    if verdict.solvable is None:
        raise Inconclusive
    return verdict


def solve_level(level: Level) -> Task[Verdict]:
    state = rules.start(level)
    return solve_or_raise(GuardGraph(state.floorplan), state)


def fewest_decoys(
    graph: GuardGraph, state: GuardedState, solution: tuple[Move, ...]
) -> Task[tuple[int, tuple[Move, ...]]]:
    """Return the fewest decoys with which the level can be won, and a win that uses that many."""
    while used := sum(move.startswith(THROW_TO) for move in solution):
        fewer = yield from solve_or_raise(graph, state.with_decoys(used - 1))
        if not fewer.solvable:
            break
        solution = fewer.solution
    return used, solution


def patrol(floorplan: Floorplan, route: Route) -> list[Guard]:
    """Return the guard's state after each turn of one lap of its route, when it hears no sound."""
    poses = [initial_guard(route)]
    for _ in route:
        poses.append(act(floorplan, route, poses[-1]))
    return poses[1:]


def while_waiting(
    state: Guarded, happens: Callable[[Guarded, Guard], object]
) -> Iterator[tuple[int, int, Guarded]]:
    """Yield turns on which `happens` is true of a guard while the player waits at the start. The
    first such turn is among them, but they are in no order.

    Each comes with the guard's index, and a state that holds only that guard, followed by any
    other that opens the gates for it. The guards' laps together may take too long to play out, so
    they are compared two at a time.
    """
    floorplan = state.floorplan
    laps = [
        [guard] if guard.asleep else patrol(floorplan, route)
        for route, guard in zip(floorplan.routes, state.guards, strict=True)
    ]
    on_plates = [(lap, g) for lap in laps for g in lap if opens_gates(floorplan, [g])]
    for index, lap in enumerate(laps):
        for turn, guard in enumerate(lap, 1):
            if happens(alone := state.with_guards((guard,)), guard):
                yield turn, index, alone
            elif on_plates and happens(held := state.with_guards((guard, on_plates[0][1])), guard):
                for other in laps:
                    for later in range(turn, lcm(len(lap), len(other)) + 1, len(lap)):
                        if other[(later - 1) % len(other)].cell in floorplan.plates:
                            yield later, index, held
                            break


def waiting_check(state: GuardedState) -> Check:
    catches = [each[:2] for each in while_waiting(state, lambda then, guard: then.catches(guard))]
    if catches:
        turn, index = min(catches)
        why = say("stealth.audit.waiting", guard=index + 1, turn=turn)
        return Check("waiting", False, turn, why, (WAIT,) * turn)
    return Check("waiting", True)


def every_guard_matters(full_graph: GuardGraph, state: State, par: int, needed: int) -> Task[Check]:
    routes, idle = state.floorplan.routes, []
    for index in range(len(routes)):
        sleepers = frozenset(n - (n > index) for n in state.floorplan.sleepers - {index})
        graph = full_graph.with_routes(routes[:index] + routes[index + 1 :], sleepers)
        without = rules.start_in(graph.floorplan, state.decoys)
        if needed and (yield from solve_or_raise(graph, without.with_decoys(needed - 1))).solvable:
            continue
        if len((yield from solve_or_raise(graph, without)).solution) == par:
            idle.append(index + 1)
    figure = f"{len(routes) - len(idle)}/{len(routes)}"
    if idle:
        return Check("guards", False, figure, say("stealth.audit.guards", guards=idle, par=par))
    return Check("guards", True, figure)


def winning_landings(graph: GuardGraph, state: GuardedState) -> Task[list[Cell]]:
    """Return every cell on which the first decoy can land with the level still being won."""
    landings = []
    for cell in state.floorplan.floor:
        if (yield from solve_or_raise(graph, state, cell)).solvable:
            landings.append(cell)
    return landings


def landings_check(graph: GuardGraph, state: GuardedState) -> Task[Check]:
    """Report on how many cells the first decoy can land in a win.

    This check never fails. If counting takes too long, its figure is "?".
    """
    landings = None
    with suppress(Inconclusive):
        landings = yield from within(LANDINGS_SECONDS, winning_landings(graph, state))
    return Check("landings", True, "?" if landings is None else len(landings))


def luck(graph: GuardGraph, state: State) -> Task[Check]:
    rng, random_player = Rng("safe random play"), _RandomPlayer(graph)
    wins = []
    for _ in range(TRIALS):
        if moves := random_player.win(state, rng):
            wins.append(moves)
        yield
    return check_luck(wins, TRIALS, "stealth.audit.luck")


class _RandomPlayer:
    """This bot plays at random among the moves that are not caught at once. All throws together
    count as one choice, so that they do not outnumber the steps.
    """

    def __init__(self, graph: GuardGraph) -> None:
        self._graph = graph
        # The safe moves are cached, since the trials pass through the same few positions many
        # times.
        self._steps: dict[tuple[GuardNode, Cell], list[Choice]] = {}
        self._throws: dict[tuple[GuardNode, Cell], list[Choice]] = {}

    def win(self, state: State, rng: Rng) -> tuple[Move, ...] | None:
        """Play one random game, and return its moves if it is won, or None if it is not."""
        floorplan, player = state.floorplan, state.player
        decoys, record = state.decoys, state.record
        node, moves = self._graph.begin(state)[0], []
        for _ in range(TRIAL_TURNS):
            place = node, player
            choices = self._steps.get(place) or self._safe_steps(*place)
            throw = None
            if decoys and (throws := self._throws.get(place) or self._safe_throws(*place)):
                choices = [*choices, throw := rng.pick(throws)]
            if not choices:
                return None
            move, player, node = choice = rng.pick(choices)
            moves.append(move)
            decoys -= choice is throw
            record = record or player == floorplan.record
            if record and player == floorplan.exit:
                return tuple(moves)
        return None

    def _safe_steps(self, node: GuardNode, player: Cell) -> list[Choice]:
        graph, steps = self._graph, []
        quiet, around = graph.next(node), graph.floorplan.grid.neighbours[player]
        for name, cell in zip(HEADING_NAMES, around, strict=True):
            if cell != OUTSIDE and node.vacant >> cell & 1:
                after = graph.after_gravel(node, cell) if graph.gravel >> cell & 1 else quiet
                if after.safe >> cell & 1:
                    steps.append((name, cell, after))
        self._steps[node, player] = steps
        if quiet.safe >> player & 1:
            steps.append((WAIT, player, quiet))
        return steps

    def _safe_throws(self, node: GuardNode, player: Cell) -> list[Choice]:
        floorplan, quiet = self._graph.floorplan, self._graph.next(node)
        heard = {landing: after for landing, _, after in self._graph.throws(node)}
        throws = self._throws[node, player] = [
            (THROW_TO + floorplan.grid.name(landing), player, after)
            for landing in floorplan.in_reach(player)
            if (after := heard.get(landing, quiet)).safe >> player & 1
        ]
        return throws


def devices(state: State, moves: Sequence[Move]) -> set[str]:
    """Return the names of the mechanics ("devices") that these moves use.

    They are "wait", "decoy" (a guard hears a throw), "pair" (several guards hear it), "deaf" (some
    hear it and some do not) and "shift" (a guard patrols behind its usual timing).
    """
    floorplan, shown = state.floorplan, set()
    for made, move in enumerate(moves, 1):
        action = rules.read_move(state, move)
        if move == WAIT:
            shown.add("wait")
        if action.is_throw and action.sound is not None:
            hearing = [hears(floorplan, guard, action.sound) for guard in state.guards]
            used = {"decoy": any(hearing), "pair": sum(hearing) > 1, "deaf": len(set(hearing)) > 1}
            shown |= {device for device in used if used[device]}
        state = rules.turn(state, action)
        for route, guard in zip(floorplan.routes, state.guards, strict=True):
            if mode(route, guard) == "patrol" and guard.word != made % len(route):
                shown.add("shift")
    return shown
