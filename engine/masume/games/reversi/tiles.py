"""Reversi's tiles, and whose disc each is."""

from masume.core.messages import say
from masume.core.symbols import DISC, Symbol
from masume.core.tiles import Tile
from masume.games.reversi.rules.position import BLACK, WHITE, Side

VACANT = "."
"""The character for an empty cell in a level file. The text of a position uses `-` instead."""

TILES: dict[str, Tile[Side | None]] = {
    VACANT: Tile("empty", say("reversi.tile.empty"), None),
    BLACK: Tile("black", say("reversi.tile.black"), BLACK),
    WHITE: Tile("white", say("reversi.tile.white"), WHITE),
}

_GREEN = "#256a49"
SYMBOLS = {
    VACANT: Symbol(ground=_GREEN),
    BLACK: Symbol("#0b0f19", DISC, ground=_GREEN),
    WHITE: Symbol("#ffffff", DISC, ground=_GREEN),
}
