"""The result of a search: a score and a principal variation for each legal move."""

from typing import NamedTuple

from masume.grid.board import Cell


class ScoredMove(NamedTuple):
    score: float
    """The move's value for the side that makes it."""
    line: tuple[Cell, ...]
    """The move itself, and the play expected after it. Passes are left out."""

    @property
    def cell(self) -> Cell:
        return self.line[0]


class Analysis(NamedTuple):
    moves: list[ScoredMove]
    """Every legal move with its score, in the reading order of the cells."""
    depth: int
    exact: bool = False
    in_discs: bool = True

    @property
    def best(self) -> ScoredMove:
        """The move with the highest score. A tie goes to the first cell in reading order."""
        return max(self.moves, key=lambda scored: scored.score)
