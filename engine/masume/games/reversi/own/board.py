"""The `board` that a rival's `choose` is given. docs/learn.md describes it to users."""

from random import Random

from masume.core.messages import Refusal
from masume.games.reversi.rivals import theory
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.position import Position
from masume.grid.board import Cell


class Board:
    """A position. Its numbers are for the side to move, or for Black once the game is over."""

    def __init__(self, position: Position, random: Random, notes: dict[str, str]) -> None:
        self._position, self._notes = position, notes
        self.random = random
        """A random generator that gives the same numbers in the same position of the same game."""
        self.side = position.to_move
        self.moves = [NAMES[cell] for cell in position.legal]

    @property
    def rows(self) -> list[str]:
        return self._position.grid.rows

    @property
    def empties(self) -> int:
        return self._position.empties

    @property
    def lead(self) -> int:
        own, other = self._position.discs
        return own.bit_count() - other.bit_count()

    def flips(self, cell: str) -> list[str]:
        return [NAMES[each] for each in self._position.flipped_by(self._cell(cell))]

    def terms(self, cell: str) -> dict[str, int]:
        return theory.features(*self._position.discs, self._cell(cell))

    def after(self, cell: str) -> "Board":
        return Board(self._position.after(self._cell(cell)), self.random, {})

    def note(self, cell: str, text: object) -> None:
        """Attach a text to a legal move, which the X-ray shows on its cell."""
        self._notes[NAMES[self._cell(cell)]] = str(text)[:80]

    def __repr__(self) -> str:
        return "\n".join([*self.rows, f"{self.side} to move" if self.side else "game over"])

    def _cell(self, name: str) -> Cell:
        if name in self.moves:
            return NAMES.index(name)
        try:
            return self._position.cell_of(str(name))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
