"""Flow's blank level, tools and settings for the workshop (the level editor)."""

from functools import partial

from masume.core import kit
from masume.core.kit import Kit, Setting, Tool
from masume.core.level import Level
from masume.core.messages import Message, say
from masume.games.flow.board import read_board
from masume.games.flow.tiles import GATES, PLAIN, TILES
from masume.grid.board import Cell

MOST_FENCES = 9


def _put(level: Level, cell: Cell, tile: str) -> Level:
    if tile not in GATES and len(level.grid.find(GATES)) == 1:
        kit.refuse_to_cover(level, cell, GATES)
    return kit.with_tile(level, cell, tile)


def _tools() -> list[Tool]:
    tools = kit.tile_tools(TILES, _put)
    # A tool's icon is drawn from the blank level with the tool applied at `sample`. Gates A, C and
    # D go in a corner, where they get no fireflies and so are drawn as meeting their quota of 0.
    for name in ("gate_a", "gate_c", "gate_d"):
        tools[name] = tools[name]._replace(sample=("a7",))
    return [*tools.values(), kit.eraser(partial(_put, tile=PLAIN))]


def _tidy(level: Level) -> Level:
    """Return the level with a quota for each gate on the board, and for no other gate."""
    quotas = {letter.upper(): quota for letter, quota in level.options["quota"].items()}
    present = [letter for letter in GATES if letter in level.grid.tiles]
    return kit.with_keys(level, quota={letter: quotas.get(letter, 0) for letter in present})


def _settings(level: Level) -> list[Setting]:
    quotas, fireflies = level.options["quota"], sum(read_board(level).homes.values())

    def set_quota(gate: str, quota: int) -> Level:
        return kit.with_keys(level, quota={**quotas, gate: quota})

    return [
        kit.count_setting(level, "fences", MOST_FENCES),
        *(
            Setting(
                f"quota {g}",
                say("setting.quota", gate=g),
                quota,
                partial(set_quota, g),
                (0, fireflies),
            )
            for g, quota in quotas.items()
        ),
    ]


def _advice(level: Level) -> Message | None:
    board = read_board(level)
    held, asked = sum(board.homes.values()), sum(gate.quota for gate in board.gates)
    return None if held == asked else say("workshop.advice.quotas", held=held, asked=asked)


KIT = Kit(
    blank="""fences = 1
    quota = { A = 0, B = 3 }
    grid = '''
        ...A...
        .......
        ....3..
        .......
        .......
        .......
        ...B...
    '''""",
    tools=_tools(),
    settings=_settings,
    tidy=_tidy,
    advice=_advice,
)
