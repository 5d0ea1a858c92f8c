"""What makes a Stealth level good. A tutorial needs only to need its decoys."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from masume.core.game import Check, Verdict
from masume.core.level import Level, Move
from masume.core.messages import say
from masume.core.play.audit import Inconclusive, check_luck, check_taught
from masume.core.rng import Rng
from masume.core.tasks import Task, within
from masume.games.stealth import rules
from masume.games.stealth.floorplan import Floorplan, Route
from masume.games.stealth.guard_graph import GuardGraph, GuardNode
from masume.games.stealth.guards import Guard, act, hears, initial_guard, mode
from masume.games.stealth.rules import THROW_TO, WAIT, GuardedState, State
from masume.games.stealth.solver import search_graph
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell

TRIALS = 1000
TRIAL_TURNS = 80
LANDINGS_SECONDS = 10
DEVICES = ("wait", "decoy", "pair", "deaf", "shift")

Choice = tuple[Move, Cell, GuardNode]
"""A move, and where it leaves the player and the guards."""


def checks(level: Level, state: State) -> Iterator[object]:
    graph = GuardGraph(state.floorplan)
    solution = (yield from solve_or_raise(graph, state)).solution
    if state.floorplan.record is None and state.floorplan.exit == state.floorplan.start:
        yield Check("errand", False, why=say("stealth.audit.errand"), moves=solution)
    needed, fewest_throws = yield from fewest_decoys(graph, state, solution)
    yield decoys_check(state, needed, fewest_throws)
    if level.teaches:
        shown = level.solution or solution
        yield check_taught(level.teaches, devices(state, shown), DEVICES, shown)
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
    """Search, and raise `Inconclusive` if the search gives up."""
    verdict = yield from search_graph(graph, state, first_landing)
    if verdict.solvable is None:
        raise Inconclusive
    return verdict


def fewest_decoys(
    graph: GuardGraph, state: GuardedState, solution: tuple[Move, ...]
) -> Task[tuple[int, tuple[Move, ...]]]:
    """How few decoys will do, and a win with that many."""
    while used := sum(move.startswith(THROW_TO) for move in solution):
        fewer = yield from solve_or_raise(graph, state.with_decoys(used - 1))
        if not fewer.solvable:
            break
        solution = fewer.solution
    return used, solution


def patrol(floorplan: Floorplan, route: Route) -> list[Guard]:
    """An undisturbed guard after each turn of one lap of its route."""
    poses = [initial_guard(route)]
    for _ in route:
        poses.append(act(floorplan, route, poses[-1]))
    return poses[1:]


def waiting_check(state: GuardedState) -> Check:
    catches = [
        (turn, index)
        for index, route in enumerate(state.floorplan.routes)
        for turn, guard in enumerate(patrol(state.floorplan, route), 1)
        if state.catches(guard)
    ]
    if catches:
        turn, index = min(catches)
        why = say("stealth.audit.waiting", guard=index + 1, turn=turn)
        return Check("waiting", False, turn, why, (WAIT,) * turn)
    return Check("waiting", True)


def every_guard_matters(full_graph: GuardGraph, state: State, par: int, needed: int) -> Task[Check]:
    routes, idle = state.floorplan.routes, []
    for index in range(len(routes)):
        graph = full_graph.with_routes(routes[:index] + routes[index + 1 :])
        without = rules.start_in(graph.floorplan, state.decoys)
        if needed and (yield from solve_or_raise(graph, without.with_decoys(needed - 1))).solvable:
            continue
        if len((yield from solve_or_raise(graph, without)).solution) >= par:
            idle.append(index + 1)
    figure = f"{len(routes) - len(idle)}/{len(routes)}"
    if idle:
        return Check("guards", False, figure, say("stealth.audit.guards", guards=idle, par=par))
    return Check("guards", True, figure)


def winning_landings(graph: GuardGraph, state: GuardedState) -> Task[list[Cell]]:
    """The cells on which the first decoy can land in some win."""
    landings = []
    for cell in state.floorplan.floor:
        if (yield from solve_or_raise(graph, state, cell)).solvable:
            landings.append(cell)
    return landings


def landings_check(graph: GuardGraph, state: GuardedState) -> Task[Check]:
    """Only a report, so a count that takes too long is left open and fails nothing."""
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
    """Plays any move that does not lose at once, all throws being one choice."""

    def __init__(self, graph: GuardGraph) -> None:
        self._graph = graph
        # The trials pass through the same few places again and again.
        self._steps: dict[tuple[GuardNode, Cell], list[Choice]] = {}
        self._throws: dict[tuple[GuardNode, Cell], list[Choice]] = {}

    def win(self, state: State, rng: Rng) -> tuple[Move, ...] | None:
        """The moves of one trial, if it wins."""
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
        quiet, around = self._graph.next(node), self._graph.floorplan.grid.neighbours[player]
        open_cells = quiet.safe & node.vacant
        steps = self._steps[node, player] = [
            (name, cell, quiet)
            for name, cell in zip(HEADING_NAMES, around, strict=True)
            if cell != OUTSIDE and open_cells >> cell & 1
        ]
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
    """The devices that these moves use."""
    floorplan, shown = state.floorplan, set()
    for made, move in enumerate(moves, 1):
        action = rules.read_move(state, move)
        if move == WAIT:
            shown.add("wait")
        if action.sound is not None:
            hearing = [hears(floorplan, guard, action.sound) for guard in state.guards]
            used = {"decoy": any(hearing), "pair": sum(hearing) > 1, "deaf": len(set(hearing)) > 1}
            shown |= {device for device in used if used[device]}
        state = rules.turn(state, action)
        for route, guard in zip(floorplan.routes, state.guards, strict=True):
            if mode(route, guard) == "patrol" and guard.word != made % len(route):
                shown.add("shift")
    return shown
