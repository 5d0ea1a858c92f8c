"""Light in the workshop."""

from masume.core.kit import Kit, brush, eraser, with_tile
from masume.games.light.beams import BEACON, EMPTY, MIRRORS, SPLITTER, WALL

KIT = Kit(
    blank="""grid = '''
        ....*.
        ......
        ......
        ......
        >.....
        ......
    '''""",
    tools=[
        brush("mirror", MIRRORS),
        brush("splitter", SPLITTER),
        brush("beacon", BEACON),
        brush("source", ">v<^"),
        brush("wall", WALL),
        eraser(lambda level, cell: with_tile(level, cell, EMPTY)),
    ],
)
