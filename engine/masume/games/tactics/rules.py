"""These are the rules of a battle: where a unit can go, what an attack does, and who has won."""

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
"""An action is a unit's index, the cell where it stops, and the unit that it then
strikes, if any.
"""


class State(NamedTuple):
    battle: Battle
    round: int
    at: tuple[Cell, ...]
    """This holds each unit's cell, which is `OUTSIDE` once the unit has been killed."""
    hp: tuple[int, ...]
    ready: tuple[int, ...]
    """These units of the side whose turn it is have yet to act. Enemies act in this order."""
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
    """Return the move points that the unit has left on each cell that it can reach. This includes
    allies' cells, which it may pass through but not stop on.
    """
    return state.battle.points_left(unit, state.at[unit], _foes_cells(state, unit))


def range_of(state: State, unit: int) -> dict[Cell, int]:
    """Return the move points that the unit has left on each cell where it can stop, which excludes
    cells that allies stand on.
    """
    at, own = state.at, state.at[unit]
    return {c: left for c, left in passable(state, unit).items() if c == own or c not in at}


def reachable_by(state: State, unit: int) -> Reachable:
    return state.battle.reachable(unit, state.at[unit], _foes_cells(state, unit))


def exchange(state: State, unit: int, cell: Cell, target: int) -> tuple[int, int]:
    """Return the damage that the unit deals by attacking `target` from `cell`, and the damage that
    it takes back. The target counterattacks only if it survives and can reach.
    """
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
    """Yield every action that the unit can take. Staying put without attacking is not listed, since
    that is what happens to a unit that is given no order.
    """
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
    """Return the round number to display: the current round, or the one in which the
    battle ended.
    """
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
