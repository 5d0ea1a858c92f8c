"""Light in the workshop."""

from masume.core.kit import Kit, eraser, tile_tools, with_tile
from masume.games.light.tiles import EMPTY, TILES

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
        *tile_tools(TILES).values(),
        eraser(lambda level, cell: with_tile(level, cell, EMPTY)),
    ],
)
