"""The standard game: place a disc, flip what it brackets, pass when there is no move."""

from typing import Literal, NamedTuple

from masume.core.level import Move
from masume.core.messages import IllegalMove, MalformedMove, quote, say
from masume.games.reversi.rules.bitboard import (
    CELLS,
    NAMES,
    after_move,
    count_empties,
    final_margin,
    flips,
    legal_cells,
)
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import CELL_NAME, Cell, Grid

Side = Literal["X", "O"]
BLACK: Side = "X"
WHITE: Side = "O"
EMPTY = "-"
OPPONENT: dict[Side, Side] = {BLACK: WHITE, WHITE: BLACK}
SIDE_WORDS = {BLACK: say("reversi.side.black"), WHITE: say("reversi.side.white")}


class Position(NamedTuple):
    black: Bits
    white: Bits
    to_move: Side | None
    """The side to move, which always has a legal move, or None when the game is over."""
    passed: Side | None = None
    """The side that has just had to pass."""
    last: Cell | None = None

    def seen_by(self, side: Side | None) -> tuple[Bits, Bits]:
        """Return this side's discs and then its opponent's. None stands for Black."""
        return (self.white, self.black) if side == WHITE else (self.black, self.white)

    @property
    def discs(self) -> tuple[Bits, Bits]:
        """The discs of the side to move, then the other side's."""
        return self.seen_by(self.to_move)

    @property
    def legal(self) -> list[Cell]:
        return list(members(legal_cells(*self.discs)))

    @property
    def empties(self) -> int:
        return count_empties(self.black, self.white)

    @property
    def counts(self) -> tuple[int, int]:
        return self.black.bit_count(), self.white.bit_count()

    @property
    def score(self) -> tuple[int, int]:
        """Black's score and White's. They count the discs, and once the game is over the empty
        cells go to the winner, or are split in a draw.
        """
        if self.to_move:
            return self.counts
        lead = final_margin(self.black, self.white) // 2
        return 32 + lead, 32 - lead

    @property
    def board(self) -> str:
        return "".join(
            BLACK if self.black >> cell & 1 else WHITE if self.white >> cell & 1 else EMPTY
            for cell in CELLS
        )

    @property
    def grid(self) -> Grid:
        """The board as a level file's grid, in which an empty cell is `.`."""
        return Grid(8, 8, self.board.replace(EMPTY, "."))

    def flipped_by(self, cell: Cell) -> list[Cell]:
        return list(members(flips(*self.discs, cell)))

    def cell_of(self, move: Move) -> Cell:
        """Return the cell of a legal move. For any other move, raise a refusal that says why."""
        if not CELL_NAME.fullmatch(move):
            raise MalformedMove("reversi.move.malformed", move=quote(move))
        if move not in NAMES:
            raise IllegalMove("move.off_board", move=move, last=NAMES[-1])
        if self.to_move is None:
            raise IllegalMove("reversi.move.over", move=move)
        cell = NAMES.index(move)
        if (self.black | self.white) >> cell & 1:
            raise IllegalMove("reversi.move.occupied", move=move)
        if not flips(*self.discs, cell):
            raise IllegalMove("reversi.move.no_flip", move=move, side=SIDE_WORDS[self.to_move])
        return cell

    def after(self, cell: Cell) -> "Position":
        """Return the position after a legal move on this cell."""
        assert self.to_move
        return _turn_of(OPPONENT[self.to_move], *after_move(*self.discs, cell), last=cell)


def _turn_of(side: Side, own: Bits, other: Bits, last: Cell | None = None) -> Position:
    """Return the position in which it is the turn of `side`, whose discs are `own`.

    If that side has no move it passes, and if neither side has one the game is over.
    """
    black, white = (own, other) if side == BLACK else (other, own)
    if legal_cells(own, other):
        return Position(black, white, side, last=last)
    if legal_cells(other, own):
        return Position(black, white, OPPONENT[side], passed=side, last=last)
    return Position(black, white, None, last=last)


def set_up(board: str, side: Side) -> Position:
    """Return the position that has these 64 tiles, by rows, when it is this side's turn."""
    own, other = (
        bits_of(cell for cell in CELLS if board[cell] == tile) for tile in (side, OPPONENT[side])
    )
    return _turn_of(side, own, other)


OPENING = set_up("-" * 27 + "OX------XO" + "-" * 27, BLACK)
