"""Nightfall's level editor uses Stealth's tools, with Nightfall's tiles."""

from masume.core.kit import Kit
from masume.games.nightfall.tiles import FLOOR, TILES
from masume.games.stealth.kit import Patrols, settings
from masume.games.stealth.tiles import EXIT, START

_PATROLS = Patrols(FLOOR, needed=START + EXIT)

KIT = Kit(
    blank="""decoys = 1
    grid = '''
        .....*
        ......
        ......
        ......
        ......
        @....E
    '''""",
    tools=_PATROLS.tools(TILES),
    settings=lambda level: settings(level, ("hearing", "throw")),
)
