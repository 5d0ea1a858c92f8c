"""A unit's range by the cells' names, with a route to each."""

from typing import TypedDict

from masume.games.tactics import rules
from masume.games.tactics.notation import unit_on
from masume.games.tactics.rules import State


class Range(TypedDict):
    left: dict[str, int]
    routes: dict[str, list[str]]


def named_range(state: State, cell: str) -> Range:
    unit = unit_on(state, cell.strip().lower())
    reachable = rules.reachable_by(state, unit)
    left, own = reachable.left, state.at[unit]
    names = {each: state.battle.grid.name(each) for each in left}
    stops = sorted(each for each in left if each == own or each not in state.at)
    return Range(
        left={names[stop]: left[stop] for stop in stops},
        routes={names[stop]: [names[each] for each in reachable.route(stop)] for stop in stops},
    )
