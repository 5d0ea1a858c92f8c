"""These are the level editor's tools and settings for the terrain, units and goal of a battle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from masume.core import kit
from masume.core.kit import Kit, Setting, Tool
from masume.core.level import Level
from masume.core.messages import BadLevel, say
from masume.games.tactics.battle import GOALS, SIDES, Battle
from masume.games.tactics.kinds import KINDS
from masume.games.tactics.tiles import PADS, PLAIN, SOLID, TILES
from masume.games.tactics.units import read_battle
from masume.games.tactics.ways import WAYS
from masume.grid.board import Cell
from masume.grid.layout import LAYOUTS, Layout

MOST_ROUNDS = 30
MOST_MOVE = 12
HOLD_ROUNDS = 3
"""The editor sets this round limit when the goal is changed to "hold" and there is no limit yet."""
_NEAREST_WAY = {"n": "ne", "s": "sw", "ne": "n", "nw": "n", "se": "s", "sw": "s"}
"""This gives a beast's facing on the other layout. Both layouts have `e` and `w`."""


def _refuse_to_lose_last(level: Level, unit: int) -> None:
    units = level.options["units"]
    if not any(table["side"] == "player" and index != unit for index, table in enumerate(units)):
        raise BadLevel("workshop.needed", cell=units[unit]["at"])


def _erase(level: Level, cell: Cell) -> Level:
    """Return the level with one thing erased from the cell: a unit, or else the flag, or else the
    terrain.
    """
    if (unit := kit.table_at(level, "units", cell)) is not None:
        _refuse_to_lose_last(level, unit)
        return kit.with_table(level, "units", unit, None)
    if level.options.get("flag") == level.grid.name(cell):
        return kit.with_keys(level, flag=None)
    return kit.with_tile(level, cell, PLAIN)


def _place_unit(side: str, kind: str, level: Level, cells: Sequence[Cell]) -> Level:
    """Return the level with a new unit on the tapped cell. A drag that begins on a unit moves that
    unit instead, and a tap on a beast of the same kind turns it clockwise.
    """
    units, to = level.options["units"], level.grid.name(cells[-1])
    there = kit.table_at(level, "units", cells[0])
    if there is not None and len(cells) > 1:
        return kit.with_table(level, "units", there, {**units[there], "at": to})
    if there is not None and (units[there]["side"], units[there]["kind"]) == (side, kind):
        if "facing" not in units[there]:
            return level
        ways = WAYS[level.options.get("layout", "square")]
        facing = ways[(ways.index(units[there]["facing"]) + 1) % len(ways)]
        return kit.with_table(level, "units", there, {**units[there], "facing": facing})
    if there is not None and side != "player":
        _refuse_to_lose_last(level, there)
    index = len(units) if there is None else there
    table = {
        "side": side,
        "kind": kind,
        "at": to,
        **({"facing": "e"} if KINDS[kind].is_beast else {}),
    }
    return kit.with_table(level, "units", index, table)


def _with_layout(level: Level, layout: Layout) -> Level:
    """Return the level on squares or hexes, with each beast facing the nearest way there is."""
    units = [
        {**unit, "facing": _NEAREST_WAY[unit["facing"]]}
        if unit.get("facing", "e") not in WAYS[layout]
        else unit
        for unit in level.options["units"]
    ]
    return kit.with_keys(level, layout=layout, units=units)


def _with_place(level: Level, cell: Cell, place: int) -> Level:
    """Return the level with the enemy on `cell` moved to this place in the order, from 1."""
    units = level.options["units"]
    [moved] = [unit for unit in units if unit["at"] == level.grid.name(cell)]
    foes = [unit for unit in units if unit["side"] == "enemy" and unit is not moved]
    foes.insert(place - 1, moved)
    return kit.with_keys(level, units=[u if u["side"] == "player" else foes.pop(0) for u in units])


def _warp(level: Level, cells: Sequence[Cell]) -> Level:
    if cells[0] == cells[-1]:
        raise BadLevel("workshop.two_cells")
    free = [pad for pad in PADS if pad not in level.grid.tiles]
    if not free:
        raise BadLevel("workshop.no_pad", limit=len(PADS))
    return kit.with_tile(kit.with_tile(level, cells[0], free[0]), cells[-1], free[0])


def _place_flag(level: Level, cells: Sequence[Cell]) -> Level:
    goal = "hold" if level.options.get("goal") == "hold" else "seize"
    return kit.with_keys(
        kit.with_notes(level, flag=None), goal=goal, flag=level.grid.name(cells[-1])
    )


def _tidy(level: Level) -> Level:
    """Return the level made consistent after an edit. A warp pad that has lost its partner is
    removed, and the goal "seize" becomes "rout" if the flag is gone.
    """
    grid = level.grid
    tiles = (PLAIN if t in PADS and grid.tiles.count(t) == 1 else t for t in grid.tiles)
    level = replace(level, grid=grid._replace(tiles="".join(tiles)))
    if level.options.get("goal") == "seize" and "flag" not in level.options:
        return kit.with_keys(level, goal="rout")
    return level


def _with_goal(level: Level, goal: str) -> Level:
    """Return the level with a new goal, in a way that switching back undoes.

    The flag is remembered while the goal is "rout", and a round limit that was added only for
    "hold" is removed again.
    """
    flag = level.options.get("flag") or level.notes.get("flag")
    # The remembered flag's cell may have become rock or a house, or been cropped off the board.
    if flag not in [
        level.grid.name(c) for c, tile in enumerate(level.grid.tiles) if tile not in SOLID
    ]:
        flag = None
    if goal == "seize" and not flag:
        raise BadLevel("workshop.no_flag")
    rounds = None if "default_rounds" in level.notes else level.options.get("rounds")
    by_default = goal == "hold" and rounds is None
    level = kit.with_notes(level, flag=flag if goal == "rout" else None, default_rounds=by_default)
    return kit.with_keys(
        level,
        goal=goal,
        flag=None if goal == "rout" else flag,
        rounds=HOLD_ROUNDS if by_default else rounds,
    )


def _with_rounds(level: Level, count: int) -> Level:
    return kit.with_keys(kit.with_notes(level, default_rounds=None), rounds=count or None)


def _settings(level: Level) -> list[Setting]:
    battle = read_battle(level)
    goal, _, rounds = battle.objective

    settings = [
        Setting(
            "goal",
            say("setting.goal"),
            goal,
            partial(_with_goal, level),
            choices=[(each, say(f"setting.goal.{each}")) for each in GOALS],
        ),
        Setting(
            "rounds",
            say("setting.rounds.hold" if goal == "hold" else "setting.rounds"),
            rounds or 0,
            partial(_with_rounds, level),
            (int(goal == "hold"), MOST_ROUNDS),
        ),
        Setting(
            "layout",
            say("setting.layout"),
            battle.layout,
            partial(_with_layout, level),
            choices=[(each, say(f"setting.layout.{each}")) for each in LAYOUTS],
        ),
    ]
    for unit in range(len(battle.units)):
        settings += _unit_settings(level, battle, unit)
    return settings


def _unit_settings(level: Level, battle: Battle, unit: int) -> list[Setting]:
    side, kind, cell, hp, move, guard, facing = battle.units[unit]
    name, ways = level.grid.name(cell), WAYS[battle.layout]
    who = say("setting.unit", who=say(f"tool.{side}_{kind.name}"), cell=name)

    def setting(key: str, value: bool | int | str, span: tuple[int, int] | None = None) -> Setting:
        def apply(new: object) -> Level:
            # Find the unit by its cell, since `battle.units` is not in the order of the level file.
            units = [{**u, key: new} if u["at"] == name else u for u in level.options["units"]]
            return kit.with_keys(level, units=units)

        return Setting(f"{key} {name}", say(f"setting.{key}"), value, apply, span, group=who)

    settings = [setting("hp", hp, (1, kind.hp))]
    if not kind.is_beast:
        settings.append(setting("move", move, (0, MOST_MOVE)))
        settings += [setting("guard", guard)] * (side == "enemy")
    else:
        choices = [(way, say(f"tactics.way.{way}")) for way in ways]
        settings.append(setting("facing", ways[facing])._replace(choices=choices))
    if side == "enemy" and battle.beasts and len(battle.enemies) > 1:
        order = setting("order", unit - battle.first_enemy + 1, (1, len(battle.enemies)))
        settings.append(order._replace(apply=partial(_with_place, level, cell)))
    return settings


KIT = Kit(
    blank="""grid = '''
        .......
        .......
        .......
        .......
        .......
        .......
        .......
    '''
    units = [
        { side = "player", kind = "sword", at = "d7" },
        { side = "enemy", kind = "archer", at = "d1" },
    ]""",
    cell_keys=("at", "flag"),
    tools=[
        *(
            Tool(
                f"{side}_{kind}",
                partial(_place_unit, side, kind),
                # On the tool's button, an enemy takes the place of the blank level's only one, so
                # that no number is drawn on it.
                sample=("d1" if side == "enemy" else "a4",),
                how=say("tool.beast.how") if KINDS[kind].is_beast else None,
            )
            for side in SIDES
            for kind in KINDS
            if side in KINDS[kind].sides
        ),
        *(tool for name, tool in kit.tile_tools(TILES).items() if name != "warp"),
        Tool("warp", _warp, least=2, sample=("g4", "a4")),
        Tool("flag", _place_flag, sample=("a4",)),
        kit.eraser(_erase),
    ],
    settings=_settings,
    tidy=_tidy,
    sample_picture=lambda picture: picture | {"intents": []},
)
