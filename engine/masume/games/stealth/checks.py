"""What makes a Stealth level good. A tutorial needs only to need its decoys."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from masume.core.audit import Unsettled, check_luck, check_taught
from masume.core.dice import Dice
from masume.core.game import Check, Verdict
from masume.core.level import Level, Move
from masume.core.messages import say
from masume.core.tasks import Task, within
from masume.games.stealth import rules
from masume.games.stealth.floorplan import Floorplan, Route
from masume.games.stealth.guard_graph import GuardGraph, GuardNode
from masume.games.stealth.guards import Guard, act, hears, mode, on_duty
from masume.games.stealth.rules import THROW_TO, WAIT, GuardedState, State
from masume.games.stealth.solver import search_among
from masume.grid.board import HEADING_NAMES, Cell

TRIALS = 1000
TRIAL_TURNS = 80
LANDINGS_SECONDS = 10
DEVICES = ("wait", "decoy", "pair", "deaf", "shift")

Choice = tuple[Move, Cell, GuardNode]
"""A move, and where it leaves the player and the guards."""


def checks(level: Level, state: State) -> Iterator[object]:
    watches = GuardGraph(state.floorplan)
    solution = (yield from settled(watches, state)).solution
    if state.floorplan.record is None and state.floorplan.exit == state.floorplan.start:
        yield Check("errand", False, why=say("stealth.audit.errand"), moves=solution)
    needed, thrifty = yield from fewest_decoys(watches, state, solution)
    yield decoys_check(state, needed, thrifty)
    if level.teaches:
        shown = level.solution or solution
        yield check_taught(level.teaches, devices(state, shown), DEVICES, shown)
    if not level.tutorial:
        yield waiting_check(state)
        guards = yield from every_guard_matters(watches, state, len(solution), needed)
        yield guards if guards.ok else guards._replace(moves=solution)
        yield (yield from luck(watches, state))
    if state.decoys:
        yield (yield from landings_check(watches, state))


def decoys_check(state: GuardedState, needed: int, thrifty: tuple[Move, ...]) -> Check:
    if needed < state.decoys:
        why = say("stealth.audit.decoys", needed=needed, decoys=state.decoys, moves=thrifty)
        return Check("decoys", False, needed, why, thrifty)
    return Check("decoys", True, needed)


def settled(
    watches: GuardGraph, state: GuardedState, first_landing: Cell | None = None
) -> Task[Verdict]:
    """A search that must give an answer."""
    verdict = yield from search_among(watches, state, first_landing)
    if verdict.solvable is None:
        raise Unsettled
    return verdict


def fewest_decoys(
    watches: GuardGraph, state: GuardedState, solution: tuple[Move, ...]
) -> Task[tuple[int, tuple[Move, ...]]]:
    """How few decoys will do, and a win with that many."""
    while used := sum(move.startswith(THROW_TO) for move in solution):
        fewer = yield from settled(watches, state.with_decoys(used - 1))
        if not fewer.solvable:
            break
        solution = fewer.solution
    return used, solution


def patrol(floorplan: Floorplan, route: Route) -> list[Guard]:
    """A guard left in peace, after each turn of one round."""
    poses = [on_duty(route)]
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


def every_guard_matters(among: GuardGraph, state: State, par: int, needed: int) -> Task[Check]:
    routes, idle = state.floorplan.routes, []
    for index in range(len(routes)):
        watches = among.with_routes(routes[:index] + routes[index + 1 :])
        floorplan = watches.floorplan
        if needed and (yield from settled(watches, rules.start_in(floorplan, needed - 1))).solvable:
            continue
        if (
            len((yield from settled(watches, rules.start_in(floorplan, state.decoys))).solution)
            >= par
        ):
            idle.append(index + 1)
    figure = f"{len(routes) - len(idle)}/{len(routes)}"
    if idle:
        return Check("guards", False, figure, say("stealth.audit.guards", guards=idle, par=par))
    return Check("guards", True, figure)


def winning_landings(watches: GuardGraph, state: GuardedState) -> Task[list[Cell]]:
    """The cells on which the first decoy can land in some win."""
    landings = []
    for cell in state.floorplan.floor:
        if (yield from settled(watches, state, cell)).solvable:
            landings.append(cell)
    return landings


def landings_check(watches: GuardGraph, state: GuardedState) -> Task[Check]:
    """Only a report, so a count that takes too long is left open and fails nothing."""
    landings = None
    with suppress(Unsettled):
        landings = yield from within(LANDINGS_SECONDS, winning_landings(watches, state))
    return Check("landings", True, "?" if landings is None else len(landings))


def luck(watches: GuardGraph, state: State) -> Task[Check]:
    dice, stumbler = Dice("safe random play"), _RandomPlayer(watches)
    wins = []
    for _ in range(TRIALS):
        if moves := stumbler.win(state, dice):
            wins.append(moves)
        yield
    return check_luck(wins, TRIALS, "stealth.audit.luck")


class _RandomPlayer:
    """Plays any move that does not lose at once, all throws being one choice."""

    def __init__(self, watches: GuardGraph) -> None:
        self._watches = watches
        # The trials pass through the same few places again and again.
        self._steps: dict[tuple[GuardNode, Cell], list[Choice]] = {}
        self._throws: dict[tuple[GuardNode, Cell], list[Choice]] = {}

    def win(self, state: State, dice: Dice) -> tuple[Move, ...] | None:
        """The moves of one trial, if it wins."""
        floorplan, player, decoys, record = (
            state.floorplan,
            state.player,
            state.decoys,
            state.record,
        )
        watch, moves = self._watches.begin(state)[0], []
        for _ in range(TRIAL_TURNS):
            place = watch, player
            choices = self._steps.get(place) or self._safe_steps(*place)
            throw = None
            if decoys and (throws := self._throws.get(place) or self._safe_throws(*place)):
                choices = [*choices, throw := dice.pick(throws)]
            if not choices:
                return None
            move, player, watch = choice = dice.pick(choices)
            moves.append(move)
            decoys -= choice is throw
            record = record or player == floorplan.record
            if record and player == floorplan.exit:
                return tuple(moves)
        return None

    def _safe_steps(self, watch: GuardNode, player: Cell) -> list[Choice]:
        quiet, around = self._watches.next(watch), self._watches.floorplan.grid.neighbours[player]
        open_cells = quiet.safe & watch.vacant
        steps = self._steps[watch, player] = [
            (name, cell, quiet)
            for name, cell in zip(HEADING_NAMES, around, strict=True)
            if cell >= 0 and open_cells >> cell & 1
        ]
        if quiet.safe >> player & 1:
            steps.append((WAIT, player, quiet))
        return steps

    def _safe_throws(self, watch: GuardNode, player: Cell) -> list[Choice]:
        floorplan, quiet = self._watches.floorplan, self._watches.next(watch)
        heard = {landing: after for landing, _, after in self._watches.throws(watch)}
        throws = self._throws[watch, player] = [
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
