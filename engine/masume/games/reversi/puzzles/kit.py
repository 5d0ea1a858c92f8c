"""Reversi in the workshop: an endgame to be won against a perfect defence."""

from masume.core.kit import Kit, Setting, eraser, tile_tools, with_keys, with_tile
from masume.core.level import Level
from masume.core.messages import Message, say
from masume.games.reversi.rules.gameplay import DEFENCE_EMPTIES, first_side
from masume.games.reversi.rules.position import SIDE_WORDS
from masume.games.reversi.tiles import TILES, VACANT


def _settings(level: Level) -> list[Setting]:
    def set_side(side: str) -> Level:
        return with_keys(level, to_move=side)

    sides = [(str(side), word) for side, word in SIDE_WORDS.items()]
    return [
        Setting(
            "to_move", say("setting.to_move"), level.options["to_move"], set_side, choices=sides
        )
    ]


def _tidy(level: Level) -> Level:
    return with_keys(level, to_move=first_side(level))


def _advice(level: Level) -> Message | None:
    if (count := level.grid.tiles.count(VACANT)) <= DEFENCE_EMPTIES:
        return None
    return say("workshop.advice.empties", count=count, limit=DEFENCE_EMPTIES)


KIT = Kit(
    # A new draft is nearly full, since no search could solve a board with many empty cells.
    blank="""to_move = "X"
    grid = '''
        .OOOOOO.
        OOOOOOOO
        OOOOOOOO
        OOOOOOOO
        XXXXXXXX
        XXXXXXXX
        XXXXXXXX
        .XXXXXX.
    '''""",
    tools=[
        *tile_tools(TILES).values(),
        eraser(lambda level, cell: with_tile(level, cell, VACANT)),
    ],
    settings=_settings,
    tidy=_tidy,
    advice=_advice,
    resizes=False,
)
