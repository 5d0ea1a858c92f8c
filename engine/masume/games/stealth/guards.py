"""What a guard does. It never depends on where the player walks, nor on another guard."""

from typing import Literal, NamedTuple

from masume.games.stealth.floorplan import Floorplan, Route
from masume.grid.board import Cell, Heading

LISTENING = 2

Mode = Literal["investigate", "listen", "return", "patrol"]


class Guard(NamedTuple):
    cell: Cell
    facing: Heading
    word: int = 0
    """The index of the next step in its route."""
    target: Cell | None = None
    listening: int = 0


def initial_guard(route: Route) -> Guard:
    """A guard starts as its route's last word leaves it."""
    return Guard(route[-1].post, route[-1].heading)


def post(route: Route, guard: Guard) -> Cell:
    return route[guard.word - 1].post


def goal(route: Route, guard: Guard) -> Cell:
    """Where it wants to be: at a sound if it has heard one, and else at its post."""
    return post(route, guard) if guard.target is None else guard.target


def mode(route: Route, guard: Guard) -> Mode:
    if guard.target is not None:
        return "listen" if guard.cell == guard.target else "investigate"
    return "patrol" if guard.cell == post(route, guard) else "return"


def hears(floorplan: Floorplan, guard: Guard, sound: Cell) -> bool:
    return floorplan.is_in_earshot(floorplan.field(sound)[guard.cell])


def after_sound(floorplan: Floorplan, guard: Guard, sound: Cell) -> Guard:
    if hears(floorplan, guard, sound):
        return Guard(guard.cell, guard.facing, guard.word, sound, LISTENING)
    return guard


def act(floorplan: Floorplan, route: Route, guard: Guard) -> Guard:
    cell, facing, word, target, listening = guard
    match mode(route, guard):
        case "investigate" | "return":
            facing = floorplan.step_towards(goal(route, guard), cell)
            return Guard(floorplan.grid.neighbours[cell][facing], facing, word, target, listening)
        case "listen":
            return Guard(cell, facing, word, target if listening > 1 else None, listening - 1)
        case "patrol":
            return Guard(route[word].post, route[word].heading, (word + 1) % len(route))


def watched(floorplan: Floorplan, guard: Guard) -> list[Cell]:
    """The cells on which it catches: its own, and those that it sees."""
    return [guard.cell, *floorplan.ahead(guard.cell, guard.facing)]


def way_to_goal(floorplan: Floorplan, route: Route, guard: Guard) -> list[Cell]:
    """The cells that it will walk to a sound or back to its post, its own first."""
    cells = [guard.cell]
    while mode(route, guard) in ("investigate", "return"):
        guard = act(floorplan, route, guard)
        cells.append(guard.cell)
    return cells
