"""Nightfall in the workshop: Stealth's tools, and Light's furniture."""

from masume.core.kit import Kit, brush, eraser
from masume.games.light.beams import BEACON, MIRRORS, SPLITTER
from masume.games.nightfall.rules import FLOOR, RUG
from masume.games.stealth.kit import Patrols, dials
from masume.games.stealth.yard import EXIT, START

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
    tools=[
        *_PATROLS.tools,
        brush("mirror", MIRRORS, _PATROLS.put),
        brush("splitter", SPLITTER, _PATROLS.put),
        brush("beacon", BEACON, _PATROLS.put),
        brush("rug", RUG, _PATROLS.put),
        eraser(_PATROLS.erase),
    ],
    dials=dials,
)
