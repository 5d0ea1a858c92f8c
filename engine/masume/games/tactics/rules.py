"""These are the rules of a battle: where a unit can go, what an action does, and who has won."""

from collections.abc import Iterator
from typing import NamedTuple

from masume.core.game import Measure, Status
from masume.core.level import Level, Move
from masume.games.tactics import lines
from masume.games.tactics.battle import Battle
from masume.games.tactics.kinds import BUMP
from masume.games.tactics.lines import Travel
from masume.games.tactics.tiles import HOUSE, WATER
from masume.games.tactics.units import read_battle
from masume.games.tactics.ways import way_between
from masume.grid.board import OUTSIDE, Cell
from masume.grid.movement import Reachable

END = "end"
ROUNDS = Measure("rounds", closer=END, always_proved=False)

Action = tuple[int, Cell, int | None]
"""An action is a unit's index, the cell where it stops, and the unit that it then
strikes or shoves, if any. A beast has no choice, so its action is always (index, own cell, None).
"""


class State(NamedTuple):
    battle: Battle
    round: int
    at: tuple[Cell, ...]
    """This holds each unit's cell, which is `OUTSIDE` once the unit has been killed."""
    hp: tuple[int, ...]
    ready: tuple[int, ...]
    """These units of the side whose turn it is have yet to act. Enemies act in this order."""
    enemy_turn: bool
    facing: tuple[int, ...]
    """This holds the way that each beast faces, by the unit's index."""
    harmed: Cell | None = None
    """This is the cell of a house that has been harmed, which loses the battle."""


def start(level: Level) -> State:
    battle = read_battle(level)
    battle.is_tutorial = level.tutorial
    return start_of(battle)


def start_of(battle: Battle) -> State:
    at, hp = tuple(u.at for u in battle.units), tuple(u.hp for u in battle.units)
    facing = tuple(unit.facing for unit in battle.units)
    return State(battle, 1, at, hp, tuple(battle.players), False, facing)


def status(state: State) -> Status:
    battle, round_, at, hp, _, _, _, harmed = state
    if harmed is not None:
        return "lost"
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
    battle, _, at, hp = state[:4]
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
    if (kind := state.battle.units[unit].kind).span:
        yield from _shoves(state, unit, stops)
    elif not kind.is_beast:
        for foe in foes_of(state, unit):
            for cell in targets[state.at[foe]]:
                if cell in stops:
                    yield unit, cell, foe
    for cell in stops:
        if cell != state.at[unit]:
            yield unit, cell, None


def _shoves(state: State, unit: int, stops: dict[Cell, int]) -> Iterator[Action]:
    """Yield the actions in which a shover walks to one of `stops` and acts on a unit. A line is the
    same from both ends, so this looks outwards from each target.
    """
    battle, at = state.battle, state.at
    kind, own, solid = battle.units[unit].kind, at[unit], battle.solid
    nearest, furthest = kind.span[0], kind.span[-1]
    for target, there in enumerate(at):
        if there in (own, OUTSIDE) or (kind.does == "swap" and battle.grid.tiles[there] == WATER):
            continue
        for ahead in battle.ahead:
            cell, distance = ahead[there], 1
            while distance <= furthest and not solid[cell] and (cell == own or cell not in at):
                if distance >= nearest and cell in stops:
                    yield unit, cell, target
                cell, distance = ahead[cell], distance + 1


def way_of(state: State, action: Action) -> int:
    """Return the way in which a shover's action moves its target, or that a beast faces."""
    battle, (unit, cell, target) = state.battle, action
    if target is None:
        return state.facing[unit]
    there = state.at[target]
    ends = (cell, there) if battle.units[unit].kind.does == "push" else (there, cell)
    return way_between(battle.layout, battle.grid.width, *ends)


def travel_of(state: State, action: Action) -> Travel:
    """Return where a shover's action sends its target, or where a beast's action takes it."""
    battle, at, (unit, cell, target) = state.battle, state.at, action
    if target is None:
        return lines.attack(battle, at, unit, state.facing[unit])
    if battle.units[unit].kind.does == "swap":
        return Travel([at[target], cell])
    return lines.slide(battle, (*at[:unit], cell, *at[unit + 1 :]), target, way_of(state, action))


def crossed_by(state: State, beast: int) -> list[Cell]:
    """Return the beast's own cell, and then the cells that it or its shot would cross now."""
    battle, at, way = state.battle, state.at, state.facing[beast]
    if battle.units[beast].kind.does == "fire":
        return [at[beast], *lines.open_cells(battle, at, at[beast], way)]
    return lines.attack(battle, at, beast, way).path


def struck_by(state: State, travel: Travel) -> Cell | None:
    """Return the cell that `travel` hits if it has a unit or a house, and otherwise None."""
    cell, battle = travel.hits, state.battle
    if cell is None or cell == OUTSIDE:
        return None
    return cell if not battle.solid[cell] or battle.grid.tiles[cell] == HOUSE else None


def act(state: State, action: Action) -> State:
    battle, round_, at, hp, ready, enemy_turn, facing, harmed = state
    unit, cell, target = action
    does, places = battle.units[unit].kind.does, list(at)
    places[unit] = cell
    index = ready.index(unit)
    ready = ready[:index] + ready[index + 1 :] if index else ready[1:]
    if target is not None or unit in battle.beasts:
        health = list(hp)
        if target is None or does != "strike":
            harmed = _collide(state, action, places, health)
        else:
            dealt, taken = exchange(state, unit, cell, target)
            health[target] -= dealt
            health[unit] -= taken
        if (left := tuple(health)) != hp:
            hp = left
            places = [place if hp[each] else OUTSIDE for each, place in enumerate(places)]
            ready = tuple([each for each in ready if hp[each]])
    after = State._make((battle, round_, tuple(places), hp, ready, enemy_turn, facing, harmed))
    if enemy_turn and not ready and status(after) == "playing":
        ready = tuple(alive(after, battle.players))
        return State(battle, round_ + 1, after.at, hp, ready, False, _turned(after))
    return after


def _collide(state: State, action: Action, places: list[Cell], health: list[int]) -> Cell | None:
    """Apply a shove, a swap or a beast's action to the lists `places` and `health`. Return the cell
    of the house that it harms, if any.
    """
    unit, _, target = action
    kind, mover = state.battle.units[unit].kind, unit if target is None else target
    path, hits, sinks = travel = travel_of(state, action)
    places[mover] = path[-1]
    if kind.does == "swap":
        places[unit] = path[0]
    if sinks:
        health[mover] = 0
    if hits is None:
        return None
    if target is not None:
        health[target] -= BUMP
    if state.battle.solid[hits]:
        return struck_by(state, travel)
    other = places.index(hits)
    health[other] = max(0, health[other] - (kind.blow or BUMP))
    return None


def _turned(state: State) -> tuple[int, ...]:
    """Return the facings after each beast has turned clockwise to the first line that ends on a
    house or on a unit of the player's.
    """
    battle, at, facing = state.battle, state.at, list(state.facing)
    count, own = len(battle.ahead), at[: battle.first_enemy]
    for beast in battle.beasts:
        for turn in range(count if state.hp[beast] else 0):
            end = lines.line_end(battle, at, at[beast], way := (facing[beast] + turn) % count)
            if end != OUTSIDE and (end in own or battle.grid.tiles[end] == HOUSE):
                facing[beast] = way
                break
    return tuple(facing)


def end_turn(state: State) -> State:
    battle, round_, at, hp, _, _, facing, _ = state
    return State(battle, round_, at, hp, tuple(alive(state, battle.enemies)), True, facing)


def round_shown(state: State) -> int:
    """Return the round number to display: the current round, or the one in which the
    battle ended.
    """
    return min(state.round, state.battle.objective.rounds or state.round)


def write_move(state: State, action: Action) -> Move:
    unit, cell, target = action
    name = state.battle.grid.name
    struck = None if target is None else state.at[target]
    if state.battle.units[unit].kind.is_beast:
        travel = travel_of(state, action)
        cell, struck = travel.path[-1], struck_by(state, travel)
    blow = "" if struck is None else f"x{name(struck)}"
    return f"{name(state.at[unit])}-{name(cell)}{blow}"


def moves(state: State) -> list[Move]:
    if status(state) != "playing":
        return []
    if state.enemy_turn:
        unit = state.ready[0]
        choices = [*actions(state, unit), (unit, state.at[unit], None)]
        return [write_move(state, action) for action in choices]
    return [*(write_move(state, a) for unit in state.ready for a in actions(state, unit)), END]
