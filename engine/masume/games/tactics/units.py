"""This module reads a `Battle` from the keys of a level file, and writes one back as keys."""

from collections.abc import Iterable
from typing import Any, TypeVar

from masume.core.files.reader import flag, lower_keys, refuse_unknown, required_string, whole_number
from masume.core.level import Level
from masume.core.messages import BadLevel, quote, say
from masume.games.tactics.battle import GOALS, SIDES, Battle, Objective, Unit
from masume.games.tactics.kinds import KINDS
from masume.games.tactics.tiles import PADS, SOLID, TILES
from masume.games.tactics.ways import WAYS
from masume.grid.board import OUTSIDE, Cell, Grid
from masume.grid.layout import LAYOUTS, Layout

KEYS = ("layout", "goal", "flag", "rounds", "units")
MOST_UNITS = 40

Word = TypeVar("Word", bound=str)


def read_battle(level: Level) -> Battle:
    grid, keys = level.grid, {"layout": "square", "goal": "rout", **level.options}
    for pad in PADS:
        if len(cells := grid.find(pad)) not in (0, 2):
            raise BadLevel("tactics.level.pads", pad=pad, cells=list(map(grid.name, cells[:6])))
    layout = _one_of(keys, "layout", LAYOUTS)
    units = _units(grid, layout, keys.get("units", []))
    return Battle(grid, layout, units, _objective(grid, keys))


def _objective(grid: Grid, keys: dict[str, Any]) -> Objective:
    goal, rounds = _one_of(keys, "goal", GOALS), whole_number(keys, "rounds")
    if rounds == 0 or (goal == "hold" and rounds is None):
        raise BadLevel("tactics.level.rounds")
    if goal != "seize" and "flag" not in keys:
        return Objective(goal, None, rounds)
    if goal == "rout":
        raise BadLevel("tactics.level.idle_flag")
    if (tile := grid.tiles[cell := _cell(grid, keys, "flag")]) in SOLID:
        raise BadLevel(f"tactics.level.flag_on_{TILES[tile].name}", cell=grid.name(cell))
    return Objective(goal, cell, rounds)


def _units(grid: Grid, layout: Layout, tables: object) -> list[Unit]:
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise BadLevel("tactics.level.wants_units")
    if len(tables) > MOST_UNITS:
        raise BadLevel("tactics.level.too_many", count=len(tables), limit=MOST_UNITS)
    units: list[Unit] = []
    for number, table in enumerate(tables, 1):
        try:
            unit = _unit(grid, layout, lower_keys(table))
        except BadLevel as fault:
            raise BadLevel("tactics.level.unit", unit=number, cause=fault.message) from None
        _check_place(grid, unit, units)
        units.append(unit)
    if not any(unit.side == "player" for unit in units):
        raise BadLevel("tactics.level.no_player")
    return units


def _unit(grid: Grid, layout: Layout, keys: dict[str, Any]) -> Unit:
    refuse_unknown(keys, ("side", "kind", "at", "move", "hp", "guard", "facing"))
    side, kind = _one_of(keys, "side", SIDES), KINDS[_one_of(keys, "kind", KINDS)]
    cell, hp, move = _cell(grid, keys, "at"), whole_number(keys, "hp"), whole_number(keys, "move")
    if hp is not None and not 1 <= hp <= kind.hp:
        raise BadLevel("tactics.level.hp", limit=kind.hp)
    if (guard := flag(keys, "guard")) and side == "player":
        raise BadLevel("tactics.level.own_guard")
    if side not in kind.sides:
        raise BadLevel("tactics.level.side", kind=kind.name, side=kind.sides[0])
    if kind.is_beast and (move or guard):
        raise BadLevel("tactics.level.beast_walks", name="move" if move else "guard")
    if "facing" in keys and not kind.is_beast:
        raise BadLevel("tactics.level.idle_facing")
    facing = WAYS[layout].index(_one_of(keys, "facing", WAYS[layout])) if kind.is_beast else 0
    move = kind.move if move is None else move
    return Unit(side, kind, cell, hp or kind.hp, move, guard, facing)


def _check_place(grid: Grid, unit: Unit, others: list[Unit]) -> None:
    """Raise `BadLevel` if the unit's cell is taken, or is terrain that it cannot enter.

    The message names the cell, because the level editor shows it too and does not number units.
    """
    cell, tile = grid.name(unit.at), grid.tiles[unit.at]
    if any(other.at == unit.at for other in others):
        raise BadLevel("tactics.level.taken", cell=cell)
    if tile not in unit.kind.costs:
        ground = say(f"tactics.tile.{TILES[tile].name}")
        kind = say(f"tactics.kind.{unit.kind.name}")
        raise BadLevel("tactics.level.footing", cell=cell, tile=ground, kind=kind)


def _one_of(keys: dict[str, Any], name: str, known: Iterable[Word]) -> Word:
    typed = required_string(keys, name).strip().lower()
    for word in known:
        if word == typed:
            return word
    raise BadLevel("tactics.level.one_of", name=name, word=quote(typed), known=list(known))


def _cell(grid: Grid, keys: dict[str, Any], name: str) -> Cell:
    typed = required_string(keys, name).strip().lower()
    if (cell := grid.cell(typed)) is None or cell == OUTSIDE:
        raise BadLevel("tactics.level.no_cell", name=name, word=quote(typed))
    return cell


def write_battle(battle: Battle) -> dict[str, Any]:
    """Return the level file's keys for this battle, leaving out a unit's default values."""
    name, (goal, cell, rounds) = battle.grid.name, battle.objective
    units = [
        _given(
            side=unit.side,
            kind=unit.kind.name,
            at=name(unit.at),
            hp=None if unit.hp == unit.kind.hp else unit.hp,
            move=None if unit.move == unit.kind.move else unit.move,
            guard=unit.guard or None,
            facing=WAYS[battle.layout][unit.facing] if unit.kind.is_beast else None,
        )
        for unit in battle.units
    ]
    place = None if cell is None else name(cell)
    return _given(layout=battle.layout, goal=goal, flag=place, rounds=rounds, units=units)


def _given(**keys: object) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}
