"""This module reports where a unit can move and by which routes, using cell names such as `b3`."""

from typing import TypedDict

from masume.games.tactics import rules
from masume.games.tactics.notation import unit_on
from masume.games.tactics.rules import State


class Range(TypedDict):
    left: dict[str, int]
    routes: dict[str, list[str]]


def named_range(state: State, cell: str) -> Range:
    unit = unit_on(state, cell.strip().lower())
    reachable, name = rules.reachable_by(state, unit), state.battle.grid.name
    stops = sorted(rules.range_of(state, unit).items())
    return Range(
        left={name(stop): left for stop, left in stops},
        routes={name(stop): list(map(name, reachable.route(stop))) for stop, _ in stops},
    )
