"""A search's view of a position: a score and a principal variation for each legal move."""

from typing import NamedTuple

from masume.grid.board import Cell


class ScoredMove(NamedTuple):
    score: float
    """For the side to move."""
    line: tuple[Cell, ...]
    """The move itself, and the play expected after it. Passes are left out."""

    @property
    def cell(self) -> Cell:
        return self.line[0]


class Analysis(NamedTuple):
    moves: list[ScoredMove]
    """By rows."""
    depth: int
    exact: bool = False
    in_discs: bool = True

    @property
    def best(self) -> ScoredMove:
        """Ties go to the first cell by rows."""
        return max(self.moves, key=lambda scored: scored.score)
