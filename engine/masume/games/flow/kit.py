"""Flow in the workshop."""

from functools import partial

from masume.core import kit
from masume.core.kit import Dial, Kit, Tool
from masume.core.level import Level
from masume.core.messages import Message, say
from masume.games.flow.meadow import GATES, HOMES, MUD, PLAIN, WALL, read_meadow
from masume.grid.board import Cell

MOST_FENCES = 9


def _put(level: Level, cell: Cell, tile: str) -> Level:
    if tile not in GATES and len(level.grid.find(GATES)) == 1:
        kit.refuse_to_cover(level, cell, GATES)
    return kit.with_tile(level, cell, tile)


def _gate(letter: str) -> Tool:
    tool = kit.marker(f"gate_{letter.lower()}", letter, PLAIN, _put)
    # Pictured where it meets its quota: B takes the blank level's one home, and the rest none.
    return tool._replace(sample=("c3",) if letter == "B" else ("a7",))


def _tidy(level: Level) -> Level:
    """Each gate has a quota, and nothing else has."""
    quotas = {letter.upper(): quota for letter, quota in level.options["quota"].items()}
    present = [letter for letter in GATES if letter in level.grid.tiles]
    return kit.with_keys(level, quota={letter: quotas.get(letter, 0) for letter in present})


def _dials(level: Level) -> list[Dial]:
    quotas, fireflies = level.options["quota"], sum(read_meadow(level).homes.values())

    def turn(gate: str, quota: int) -> Level:
        return kit.with_keys(level, quota={**quotas, gate: quota})

    return [
        kit.count_dial(level, "fences", MOST_FENCES),
        *(
            Dial(f"quota {g}", say("dial.quota", gate=g), quota, partial(turn, g), (0, fireflies))
            for g, quota in quotas.items()
        ),
    ]


def _advice(level: Level) -> Message | None:
    meadow = read_meadow(level)
    held, asked = sum(meadow.homes.values()), sum(gate.quota for gate in meadow.gates)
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
    tools=[
        kit.brush("wall", WALL, _put),
        kit.brush("mud", MUD, _put),
        *map(_gate, GATES),
        kit.brush("home", HOMES, _put),
        kit.eraser(partial(_put, tile=PLAIN)),
    ],
    dials=_dials,
    tidy=_tidy,
    advice=_advice,
)
