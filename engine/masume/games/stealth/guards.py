"""These rules move a guard. A guard's move never depends on where the player walks, nor on another
guard.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from masume.games.stealth.floorplan import Floorplan, Route
from masume.grid.board import Cell, Heading

LISTENING = 2

Mode = Literal["investigate", "listen", "return", "patrol", "asleep"]


class Guard(NamedTuple):
    cell: Cell
    facing: Heading
    word: int = 0
    """This is the index of the guard's next step in its route."""
    target: Cell | None = None
    listening: int = 0
    asleep: bool = False


def initial_guard(route: Route, asleep: bool = False) -> Guard:
    """Return the guard at the start of a level, placed as if it had just finished a lap."""
    return Guard(route[-1].post, route[-1].heading, asleep=asleep)


def initial_guards(floorplan: Floorplan) -> tuple[Guard, ...]:
    routes = enumerate(floorplan.routes)
    return tuple(initial_guard(route, index in floorplan.sleepers) for index, route in routes)


def opens_gates(floorplan: Floorplan, guards: Iterable[Guard]) -> bool:
    """Return whether any of these guards stands on a plate, which holds every gate open."""
    return bool(floorplan.plates) and any(guard.cell in floorplan.plates for guard in guards)


def post(route: Route, guard: Guard) -> Cell:
    return route[guard.word - 1].post


def goal(route: Route, guard: Guard) -> Cell:
    """Return the cell that the guard is heading for: the sound that it heard, if any, or else the
    place where it belongs on its route.
    """
    return post(route, guard) if guard.target is None else guard.target


def mode(route: Route, guard: Guard) -> Mode:
    if guard.asleep:
        return "asleep"
    if guard.target is not None:
        return "listen" if guard.cell == guard.target else "investigate"
    return "patrol" if guard.cell == post(route, guard) else "return"


def hears(floorplan: Floorplan, guard: Guard, sound: Cell) -> bool:
    return floorplan.is_in_earshot(floorplan.field(sound)[guard.cell])


def after_sound(floorplan: Floorplan, guard: Guard, sound: Cell) -> Guard:
    """Return the guard once a sound has been made. If it hears, it wakes and takes that target.
    Otherwise the same object is returned.
    """
    if hears(floorplan, guard, sound):
        return Guard(guard.cell, guard.facing, guard.word, sound, LISTENING)
    return guard


def act(floorplan: Floorplan, route: Route, guard: Guard) -> Guard:
    cell, facing, word, target, listening, _ = guard
    match mode(route, guard):
        case "investigate" | "return":
            facing = floorplan.step_towards(goal(route, guard), cell)
            return Guard(floorplan.grid.neighbours[cell][facing], facing, word, target, listening)
        case "asleep":
            return guard
        case "listen":
            return Guard(cell, facing, word, target if listening > 1 else None, listening - 1)
        case "patrol":
            return Guard(route[word].post, route[word].heading, (word + 1) % len(route))


def watched(floorplan: Floorplan, guard: Guard, gates_open: bool) -> list[Cell]:
    """Return the cells on which the guard catches the player: its own, and those that it sees."""
    if guard.asleep:
        return [guard.cell]
    return [guard.cell, *floorplan.ahead(guard.cell, guard.facing, gates_open)]


def way_to_goal(floorplan: Floorplan, route: Route, guard: Guard) -> list[Cell]:
    """Return the cells that the guard will walk through to reach a sound or to get back to its
    route, starting with the cell that it is on.
    """
    cells = [guard.cell]
    while mode(route, guard) in ("investigate", "return"):
        guard = act(floorplan, route, guard)
        cells.append(guard.cell)
    return cells
