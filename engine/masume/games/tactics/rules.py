"""The rules of a battle: where a unit can go, what a blow does, and who has won."""

from collections.abc import Iterator
from typing import NamedTuple

from masume.core.game import Measure, Status
from masume.core.level import Level, Move
from masume.games.tactics.battle import Battle
from masume.games.tactics.units import read_battle
from masume.grid.board import OUTSIDE, Cell
from masume.grid.movement import Reachable

END = "end"
ROUNDS = Measure("rounds", closer=END, always_proved=False)

Action = tuple[int, Cell, int | None]
"""A unit, the cell where it stops, and the unit that it then strikes, if any."""


class State(NamedTuple):
    battle: Battle
    round: int
    at: tuple[Cell, ...]
    """Each unit's cell; `OUTSIDE` once it has fallen."""
    hp: tuple[int, ...]
    ready: tuple[int, ...]
    """The units of the side in play that have yet to act. The enemy's act in this order."""
    enemy_turn: bool = False


def start(level: Level) -> State:
    return start_of(read_battle(level))


def start_of(battle: Battle) -> State:
    at, hp = tuple(u.at for u in battle.units), tuple(u.hp for u in battle.units)
    return State(battle, 1, at, hp, tuple(battle.players))


def status(state: State) -> Status:
    battle, round_, at, hp, _, _ = state
    split, (goal, flag, rounds) = battle.first_enemy, battle.objective
    if not any(hp[split:]) or (goal == "seize" and flag in at[:split]):
        return "won"
    if not any(hp[:split]) or (goal == "hold" and flag in at[split:]):
        return "lost"
    if rounds is not None and round_ > rounds:
        return "won" if goal == "hold" else "lost"
    return "playing"


def alive(state: State, side: range) -> list[int]:
    hp = state.hp
    return [unit for unit in side if hp[unit]]


def foes_of(state: State, unit: int) -> list[int]:
    return alive(state, state.battle.foes[unit])


def _foes_cells(state: State, unit: int) -> tuple[Cell, ...]:
    split = state.battle.first_enemy
    return state.at[split:] if unit < split else state.at[:split]


def passable(state: State, unit: int) -> dict[Cell, int]:
    """The points left on each cell that a unit can get to, were it only to pass through."""
    return state.battle.points_left(unit, state.at[unit], _foes_cells(state, unit))


def range_of(state: State, unit: int) -> dict[Cell, int]:
    """The points left on each cell where a unit can stop: not on an ally."""
    at, own = state.at, state.at[unit]
    return {c: left for c, left in passable(state, unit).items() if c == own or c not in at}


def reachable_by(state: State, unit: int) -> Reachable:
    return state.battle.reachable(unit, state.at[unit], _foes_cells(state, unit))


def exchange(state: State, unit: int, cell: Cell, target: int) -> tuple[int, int]:
    """What a unit deals from that cell, and what it takes back from a survivor that can reach."""
    battle, _, at, hp, _, _ = state
    tiles, there = battle.grid.tiles, at[target]
    dealt = battle.blows[unit][target][tiles[there]][0]
    if dealt >= hp[target]:
        return hp[target], 0
    if cell not in battle.targets[target][there]:
        return dealt, 0
    taken = battle.blows[target][unit][tiles[cell]][1]
    return dealt, taken if taken < hp[unit] else hp[unit]


def actions(state: State, unit: int) -> Iterator[Action]:
    """All that a unit can do. Staying put without a blow is what it does if left alone."""
    stops, targets = range_of(state, unit), state.battle.targets[unit]
    for foe in foes_of(state, unit):
        for cell in targets[state.at[foe]]:
            if cell in stops:
                yield unit, cell, foe
    for cell in stops:
        if cell != state.at[unit]:
            yield unit, cell, None


def act(state: State, action: Action) -> State:
    battle, round_, at, hp, ready, enemy_turn = state
    unit, cell, target = action
    places = list(at)
    places[unit] = cell
    if target is not None:
        dealt, taken = exchange(state, unit, cell, target)
        health = list(hp)
        health[target] -= dealt
        health[unit] -= taken
        if not health[target]:
            places[target] = OUTSIDE
        elif not health[unit]:
            places[unit] = OUTSIDE
        hp = tuple(health)
    index = ready.index(unit)
    ready = ready[:index] + ready[index + 1 :] if index else ready[1:]
    after = State._make((battle, round_, tuple(places), hp, ready, enemy_turn))
    if enemy_turn and not ready and status(after) == "playing":
        return State(battle, round_ + 1, after.at, hp, tuple(alive(after, battle.players)))
    return after


def end_turn(state: State) -> State:
    battle, round_, at, hp, _, _ = state
    return State(battle, round_, at, hp, tuple(alive(state, battle.enemies)), True)


def round_shown(state: State) -> int:
    """The round in play, or the one in which the battle ended."""
    return min(state.round, state.battle.objective.rounds or state.round)


def write_move(state: State, action: Action) -> Move:
    unit, cell, target = action
    name = state.battle.grid.name
    blow = "" if target is None else f"x{name(state.at[target])}"
    return f"{name(state.at[unit])}-{name(cell)}{blow}"


def moves(state: State) -> list[Move]:
    if status(state) != "playing":
        return []
    if state.enemy_turn:
        unit = state.ready[0]
        choices = [*actions(state, unit), (unit, state.at[unit], None)]
        return [write_move(state, action) for action in choices]
    return [*(write_move(state, a) for unit in state.ready for a in actions(state, unit)), END]
