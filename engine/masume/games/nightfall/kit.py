"""Nightfall in the workshop: Stealth's tools, and Light's furniture."""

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
