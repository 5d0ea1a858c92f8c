"""Reversi's tiles, and whose disc each is."""

from masume.core.looks import STOCK, symbol_of
from masume.core.messages import say
from masume.core.tiles import Tile
from masume.games.reversi.rules.position import BLACK, WHITE, Side

VACANT = "."
"""The character for an empty cell in a level file. The text of a position uses `-` instead."""

TILES: dict[str, Tile[Side | None]] = {
    VACANT: Tile("empty", say("reversi.tile.empty"), None),
    BLACK: Tile("black", say("reversi.tile.black"), BLACK),
    WHITE: Tile("white", say("reversi.tile.white"), WHITE),
}

SYMBOLS = {
    VACANT: STOCK["felt"],
    BLACK: symbol_of("black_disc", on="felt"),
    WHITE: symbol_of("white_disc", on="felt"),
}
