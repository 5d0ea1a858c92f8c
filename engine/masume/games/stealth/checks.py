"""What makes a Stealth level good. A tutorial needs only to need its decoys."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from masume.core.audit import OutOfTime, check_luck, check_taught
from masume.core.dice import Dice
from masume.core.game import Check, Verdict
from masume.core.level import Level, Move
from masume.core.messages import say
from masume.core.tasks import Task, within
from masume.games.stealth import rules
from masume.games.stealth.guards import Guard, act, hears, mode, on_duty
from masume.games.stealth.rules import THROW_TO, WAIT, Prowl, State
from masume.games.stealth.solver import search_among
from masume.games.stealth.watch import Watch, Watches
from masume.games.stealth.yard import Route, Yard
from masume.grid.board import HEADING_NAMES, Cell

TRIALS = 1000
TRIAL_TURNS = 80
LANDINGS_SECONDS = 10
DEVICES = ("wait", "decoy", "pair", "deaf", "shift")


def checks(level: Level, state: State) -> Iterator[object]:
    watches = Watches(state.yard)
    solution = (yield from settled(watches, state)).solution
    if state.yard.record is None and state.yard.exit == state.yard.start:
        yield Check("errand", False, why=say("stealth.audit.errand"), moves=solution)
    needed, thrifty = yield from fewest_decoys(watches, state, solution)
    yield decoys_check(state, needed, thrifty)
    if level.teaches:
        shown = level.solution if level.solution and _wins(state, level.solution) else solution
        yield check_taught(level.teaches, devices(state, shown), DEVICES, shown)
    if not level.tutorial:
        yield waiting_check(state)
        yield (yield from every_guard_matters(state, len(solution), needed))
        yield (yield from luck(watches, state))
    if state.decoys:
        yield (yield from landings_check(watches, state))


def decoys_check(state: Prowl, needed: int, thrifty: tuple[Move, ...]) -> Check:
    if needed < state.decoys:
        why = say("stealth.audit.decoys", needed=needed, decoys=state.decoys, moves=thrifty)
        return Check("decoys", False, needed, why, thrifty)
    return Check("decoys", True, needed)


def settled(watches: Watches, state: Prowl, first_landing: Cell | None = None) -> Task[Verdict]:
    """A search that must give an answer."""
    verdict = yield from search_among(watches, state, first_landing)
    if verdict.solvable is None:
        raise OutOfTime
    return verdict


def fewest_decoys(
    watches: Watches, state: Prowl, solution: tuple[Move, ...]
) -> Task[tuple[int, tuple[Move, ...]]]:
    """How few decoys will do, and a win with that many."""
    while used := sum(move.startswith(THROW_TO) for move in solution):
        fewer = yield from settled(watches, state.with_decoys(used - 1))
        if not fewer.solvable:
            break
        solution = fewer.solution
    return used, solution


def patrol(yard: Yard, route: Route) -> list[Guard]:
    """A guard left in peace, after each turn of one round."""
    poses = [on_duty(route)]
    for _ in route:
        poses.append(act(yard, route, poses[-1]))
    return poses[1:]


def waiting_check(state: Prowl) -> Check:
    catches = [
        (turn, index)
        for index, route in enumerate(state.yard.routes)
        for turn, guard in enumerate(patrol(state.yard, route), 1)
        if state.player in state.watched(guard)
    ]
    if catches:
        turn, index = min(catches)
        why = say("stealth.audit.waiting", guard=index + 1, turn=turn)
        return Check("waiting", False, turn, why, (WAIT,) * turn)
    return Check("waiting", True)


def every_guard_matters(state: State, par: int, needed: int) -> Task[Check]:
    routes, idle = state.yard.routes, []
    for index in range(len(routes)):
        yard = Yard(state.yard.grid, routes[:index] + routes[index + 1 :])
        watches = Watches(yard)
        if needed and (yield from settled(watches, rules.start_in(yard, needed - 1))).solvable:
            continue
        if len((yield from settled(watches, rules.start_in(yard, state.decoys))).solution) >= par:
            idle.append(index + 1)
    figure = f"{len(routes) - len(idle)}/{len(routes)}"
    if idle:
        return Check("guards", False, figure, say("stealth.audit.guards", guards=idle, par=par))
    return Check("guards", True, figure)


def winning_landings(watches: Watches, state: Prowl) -> Task[list[Cell]]:
    """The cells on which the first decoy can land in some win."""
    landings = []
    for cell in state.yard.floor:
        if (yield from settled(watches, state, cell)).solvable:
            landings.append(cell)
    return landings


def landings_check(watches: Watches, state: Prowl) -> Task[Check]:
    """Only a report, so a count that takes too long is left open and fails nothing."""
    landings = None
    with suppress(OutOfTime):
        landings = yield from within(LANDINGS_SECONDS, winning_landings(watches, state))
    return Check("landings", True, "?" if landings is None else len(landings))


def luck(watches: Watches, state: State) -> Task[Check]:
    dice = Dice("safe random play")
    wins = []
    for _ in range(TRIALS):
        if moves := _stumble(watches, state, dice):
            wins.append(moves)
        yield
    return check_luck(wins, TRIALS, "stealth.audit.luck")


def _stumble(watches: Watches, state: State, dice: Dice) -> tuple[Move, ...] | None:
    """Play any move that does not lose at once, all throws being one choice. Give a win's moves."""
    yard, player, decoys, record = state.yard, state.player, state.decoys, state.record
    watch, neighbours = watches.begin(state)[0], yard.grid.neighbours
    moves = []
    for _ in range(TRIAL_TURNS):
        quiet = watch.next or watches.next(watch)
        open_cells = quiet.safe & watch.vacant
        choices: list[tuple[Move, Cell, Watch]] = [
            (name, cell, quiet)
            for name, cell in zip(HEADING_NAMES, neighbours[player], strict=True)
            if cell >= 0 and open_cells >> cell & 1
        ]
        if quiet.safe >> player & 1:
            choices.append((WAIT, player, quiet))
        if decoys:
            heard = {landing: after for landing, _, after in watches.throws(watch)}
            throws = [(cell, heard.get(cell, quiet)) for cell in yard.in_reach(player)]
            if safe := [throw for throw in throws if throw[1].safe >> player & 1]:
                landing, after = dice.pick(safe)
                choices.append((THROW_TO + yard.grid.name(landing), player, after))
        if not choices:
            return None
        move, player, watch = dice.pick(choices)
        moves.append(move)
        decoys -= move.startswith(THROW_TO)
        record = record or player == yard.record
        if record and player == yard.exit:
            return tuple(moves)
    return None


def _wins(state: State, moves: Sequence[Move]) -> bool:
    for move in moves:
        if (action := rules.actions(state).get(move)) is None:
            return False
        state = rules.turn(state, action)
    return state.escaped


def devices(state: State, moves: Sequence[Move]) -> set[str]:
    """The devices that these moves use."""
    yard, shown = state.yard, set()
    for made, move in enumerate(moves, 1):
        action = rules.read_move(state, move)
        if move == WAIT:
            shown.add("wait")
        if action.sound is not None:
            hearing = [hears(yard, guard, action.sound) for guard in state.guards]
            used = {"decoy": any(hearing), "pair": sum(hearing) > 1, "deaf": len(set(hearing)) > 1}
            shown |= {device for device in used if used[device]}
        state = rules.turn(state, action)
        for route, guard in zip(yard.routes, state.guards, strict=True):
            if mode(route, guard) == "patrol" and guard.word != made % len(route):
                shown.add("shift")
    return shown
