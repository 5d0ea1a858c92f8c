"""A kit is what a game gives the level editor (workshop): a blank level, tools for the board, and
settings.

Each edit makes a new level from an old one. One that would not load is refused, so a draft is
always a level file like any other.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from masume.core.level import Level
from masume.core.messages import BadLevel, Message, say
from masume.core.tiles import Tiles, characters
from masume.grid.board import Cell

TomlTable = dict[str, Any]


class Tool(NamedTuple):
    name: str
    use: Callable[[Level, Sequence[Cell]], Level]
    """This returns the edited level, given the cells that a finger has crossed, in order."""
    paints: bool = False
    """This is True if the tool treats each cell alone, so a cell that refuses the edit is simply
    skipped.
    """
    least: int = 1
    """This is how many cells the tool needs. They may be tapped one by one."""
    sample: tuple[str, ...] = ("c3",)
    """These are the cells of the blank level on which the tool is used to make its picture in the
    palette. The picture shows the last of them. With no cells, the palette shows an icon.
    """
    label: Message | None = None
    """This is the tool's name in the palette. By default it is the sentence `tool.<name>`."""
    how: Message | None = None
    """This is how to use the tool. By default it is `tool.<name>.how`, with the name cut at any
    `_`.
    """


class Setting(NamedTuple):
    """A setting is a field of the editor's form. Its value is a flag, a number in `span`, one of
    `choices`, or text.
    """

    name: str
    label: Message
    value: bool | int | str
    apply: Callable[[Any], Level]
    span: tuple[int, int] | None = None
    choices: Sequence[tuple[str, Message]] = ()
    group: Message | None = None
    as_typed: bool = False
    """This is True if every text is valid, so the setting is applied at each keystroke."""


class Kit(NamedTuple):
    blank: str
    """This is the level that a new draft begins as: a level file without its `game` key."""
    tools: Sequence[Tool]
    settings: Callable[[Level], list[Setting]] = lambda _: []
    tidy: Callable[[Level], Level] = lambda level: level
    """This returns the level with the game's own keys updated to match a grid that has changed."""
    advice: Callable[[Level], Message | None] = lambda _: None
    """This returns a reason why the level may not work, if one can be seen without a search."""
    resizes: bool = True
    cell_keys: tuple[str, ...] = ("at",)
    """The keys of a level file, at any depth, whose value names a cell. Shifting the board updates
    them, and also any key of a table that is itself a cell's name."""
    group_keys: tuple[str, ...] = ()
    """The keys whose values each name several cells. Shifting the board updates these too."""
    sample_picture: Callable[[Any], Any] = lambda picture: picture
    """This returns a scene's picture without whatever would clutter a tool's button."""


def with_tile(level: Level, cell: Cell, tile: str) -> Level:
    return replace(level, grid=level.grid.with_tile(cell, tile))


def with_keys(level: Level, **keys: object) -> Level:
    """Return the level with these keys of its game set. None or an empty list removes a key."""
    options = {**level.options, **keys}
    return replace(level, options={k: v for k, v in options.items() if v not in (None, [])})


def with_notes(level: Level, **notes: str | bool | None) -> Level:
    """Return the level with these editor's notes set in `Level.notes`. None removes a note."""
    merged = {**level.notes, **notes}
    return replace(level, notes={key: note for key, note in merged.items() if note})


def with_table(level: Level, key: str, index: int, table: TomlTable | None) -> Level:
    """Return the level with table number `index` of the list `key` (such as `guards`) replaced. An
    index past the end adds the table, and a `table` of None removes it.
    """
    tables = list(level.options.get(key, []))
    tables[index : index + 1] = [] if table is None else [table]
    return with_keys(level, **{key: tables})


def table_at(level: Level, key: str, cell: Cell) -> int | None:
    """Return the index of the table under `key` whose `at` is this cell, or None."""
    places = [table["at"] for table in level.options.get(key, [])]
    name = level.grid.name(cell)
    return places.index(name) if name in places else None


def each_cell(name: str, change: Callable[[Level, Cell], Level]) -> Tool:
    """Return a painting tool that applies `change` once to each cell of a stroke."""

    def use(level: Level, cells: Sequence[Cell]) -> Level:
        for cell in dict.fromkeys(cells):
            level = change(level, cell)
        return level

    return Tool(name, use, paints=True)


def eraser(clear: Callable[[Level, Cell], Level]) -> Tool:
    return each_cell("erase", clear)._replace(sample=())


Put = Callable[[Level, Cell, str], Level]
"""Such a function returns the level with a tile put on a cell. A game supplies its own in order to
refuse some placements.
"""


def tile_tools(tiles: Tiles, put: Put = with_tile) -> dict[str, Tool]:
    """Return a tool for each name in a tile table, except the floor's."""
    floor, *others = tiles
    tools = {}
    for character in others:
        name, _, _, unique = tiles[character]
        if unique:
            tools[name] = _marker(name, character, floor, put)
        else:
            tools[name] = _brush(name, characters(tiles, name), put)
    return tools


def _brush(name: str, tiles: str, put: Put) -> Tool:
    """Return a tool that paints the first of `tiles`, or cycles a cell that has one of them."""

    def change(level: Level, cell: Cell) -> Level:
        following = tiles.find(level.grid.tiles[cell]) + 1
        return put(level, cell, tiles[following % len(tiles)])

    return each_cell(name, change)


def _marker(name: str, tile: str, floor: str, put: Put) -> Tool:
    """Return a tool that moves a tile of which a board has only one."""

    def use(level: Level, cells: Sequence[Cell]) -> Level:
        bare = level.grid._replace(tiles=level.grid.tiles.replace(tile, floor))
        return put(replace(level, grid=bare), cells[-1], tile)

    return Tool(name, use)


def refuse_to_cover(level: Level, cell: Cell, needed: str) -> None:
    """Raise `BadLevel` if the cell holds one of the `needed` tiles."""
    if level.grid.tiles[cell] in needed:
        raise BadLevel("workshop.needed", cell=level.grid.name(cell))


def count_setting(level: Level, key: str, most: int) -> Setting:
    def apply(count: int) -> Level:
        return with_keys(level, **{key: count})

    return Setting(key, say(f"setting.{key}"), level.options.get(key, 0), apply, (0, most))
