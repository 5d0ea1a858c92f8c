"""Tactics' X-ray shows its algorithms step by step: how one unit's range is found, how a route is
traced back, where each shove would end, and why each enemy does what it does.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TypedDict

from masume.core.game import XrayStep
from masume.core.messages import Message, say
from masume.games.tactics import enemy, rules
from masume.games.tactics.enemy import Choice
from masume.games.tactics.events import (
    Impact,
    collision,
    ending,
    facing_words,
    impact_of,
    turnings,
    who,
    whom,
)
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import TILES
from masume.grid.board import Cell
from masume.grid.movement import Reachable, Visit

_CELL_BY_CELL = 40
"""If finding a range takes more visits than this, the X-ray shows all the cells at one distance
together, and not one by one.
"""


class Marks(TypedDict, total=False):
    points: list[tuple[Cell, int]]
    """These are the cells that this step reaches, with the move points left on each."""
    source: Cell
    """This is the cell from which the cell in `points` was reached."""
    was: int | None
    """If the cell had been reached before, this is the smaller number of points that it
    had then.
    """
    back: tuple[Cell, Cell]
    """This is one step (from, to) of the route that is being traced back."""
    shove: Impact
    """This is what one of the shoves from the end of that route would do."""
    enemy: int
    weighed: list[tuple[Cell, int, int]]
    """These are the attacks that the enemy considered, as (target's cell, damage dealt, damage
    taken).
    """


def xray(state: State, held: Sequence[str] = ()) -> list[XrayStep[Marks]]:
    """Return the X-ray's steps for the unit and the destination that are selected in `held`. With
    no selection, use the next unit to act and its longest route.
    """
    if rules.status(state) != "playing":
        return [XrayStep(say=ending(state), marks={})]
    chosen = [state.battle.grid.cell(name) for name in held]
    living = [unit for unit, hp in enumerate(state.hp) if hp]
    unit = next((u for u in living if state.at[u] in chosen[:1]), (state.ready or living)[0])
    reachable, stops = rules.reachable_by(state, unit), rules.range_of(state, unit)
    reasons = [_reason(before, choice) for before, choice in enemy.forecast(state)]
    if unit in state.battle.beasts:
        return [*reasons, *_turnings(state)]
    can_shove = state.battle.units[unit].kind.span and unit in state.ready
    shoves = (
        [each for each in rules.actions(state, unit) if each[2] is not None] if can_shove else []
    )
    stands = [cell for _, cell, _ in shoves]
    end = max(stops, key=lambda cell: (cell in chosen[1:], cell in stands, reachable.best[cell]))
    return [
        *_countdown(state, unit, reachable),
        *_traced_back(state, reachable.walk(end)),
        *(_shove(state, shove) for shove in shoves if shove[1] == end),
        *reasons,
        *_turnings(state),
    ]


def _shove(state: State, action: Action) -> XrayStep[Marks]:
    name, what = state.battle.grid.name, collision(state, action)[0]
    told = say("tactics.trace.shove", cell=name(action[1]), what=what)
    return XrayStep(say=told, marks={"shove": impact_of(state, action)})


def _turnings(state: State) -> Iterator[XrayStep[Marks]]:
    """Yield a step for each beast that would turn after this round, if there is another round."""
    if after := enemy.next_round(state):
        turned = (each for each in state.battle.beasts if after.facing[each] != state.facing[each])
        for beast, event in zip(turned, turnings(state, after), strict=True):
            yield XrayStep(say=say("tactics.trace.turn", what=event), marks={"enemy": beast})


def _countdown(state: State, unit: int, reachable: Reachable) -> Iterator[XrayStep[Marks]]:
    grid, visits = state.battle.grid, reachable.visits
    start, points, _ = visits[0]
    opening = say("tactics.xray.start", who=who(state, unit), cell=grid.name(start), left=points)
    yield XrayStep(say=opening, marks={"points": [(start, points)]})
    depths = [0]
    for _, _, parent in visits[1:]:
        depths.append(depths[parent] + 1)
    # `known` holds only the points that have been shown, so that no step claims to improve on a
    # number that the player never saw.
    known = {start: points}
    for depth, wave in groupby(range(1, len(visits)), key=depths.__getitem__):
        routine: dict[Cell, int] = {}
        for index in wave:
            cell, left, parent = visits[index]
            if len(visits) <= _CELL_BY_CELL or (cell in known and len(visits) <= 4 * _CELL_BY_CELL):
                marks: Marks = {
                    "points": [(cell, left)],
                    "source": visits[parent][0],
                    "was": known.get(cell),
                }
                told = _visit(state, unit, visits[parent], visits[index], known.get(cell))
                yield XrayStep(say=told, marks=marks)
                known[cell] = left
            else:
                routine[cell] = left
        if routine:
            known |= routine
            told = say("tactics.xray.wave", steps=depth, count=len(routine))
            yield XrayStep(say=told, marks={"points": list(routine.items())})


def _visit(state: State, unit: int, before: Visit, visit: Visit, was: int | None) -> Message:
    battle, (source, had, _), (cell, left, _) = state.battle, before, visit
    name, tile = battle.grid.name, battle.grid.tiles[cell]
    if was is not None:
        return say("tactics.xray.better", cell=name(cell), by=name(source), left=left, was=was)
    _, cost, refund = next(step for step in battle.steps[unit][source] if step[0] == cell)
    if refund:
        how = "spring"
    else:
        how = "step" if cost else "warp" if TILES[tile].name == "warp" else "ice"
    ground = say(f"tactics.tile.{TILES[tile].name}")
    sums = {"had": had, "cost": cost, "refund": refund, "left": left}
    return say(f"tactics.xray.{how}", cell=name(cell), by=name(source), tile=ground, **sums)


def _traced_back(state: State, walk: list[Visit]) -> Iterator[XrayStep[Marks]]:
    name = state.battle.grid.name
    for (cell, left, _), (source, had, _) in pairwise(reversed(walk)):
        told = say("tactics.xray.back", cell=name(cell), left=left, by=name(source), had=had)
        yield XrayStep(say=told, marks={"back": (source, cell)})


def _reason(before: State, choice: Choice) -> XrayStep[Marks]:
    (unit, cell, target), reason, chased = choice
    battle = before.battle
    if reason == "beast":
        way, what = facing_words(before, unit), collision(before, choice[0])[0]
        return XrayStep(say=say("tactics.trace.beast", way=way, what=what), marks={"enemy": unit})
    values: dict[str, object] = {"who": who(before, unit), "cell": battle.grid.name(cell)}
    weighed: dict[Cell, tuple[int, int]] = {}
    blows = sorted(enemy.blows(before, unit, rules.passable(before, unit)))
    for _, stop, foe, _ in sorted(blows, key=lambda blow: not blow[3]):
        weighed[before.at[foe]] = rules.exchange(before, unit, stop, foe)
    if chased is not None:
        values["whom"] = whom(before, chased)
    if target is not None:
        values["dealt"], values["taken"] = rules.exchange(before, unit, cell, target)
        values["count"] = len(blows)
    elif reason == "chase" and chased is not None:
        values["cost"] = battle.costs(unit, before.at[chased], True)[before.at[unit]]
    marks: Marks = {"enemy": unit, "weighed": [(at, *sums) for at, sums in weighed.items()]}
    key = "held_up" if reason == "march" and cell == before.at[unit] else reason
    return XrayStep(say=say(f"tactics.why.{key}", **values), marks=marks)
