"""What a searcher makes of a position: a score and an expected line for each legal move."""

from typing import NamedTuple

from masume.grid.board import Cell


class Opinion(NamedTuple):
    score: float
    """For the side to move."""
    line: tuple[Cell, ...]
    """The move itself, and the play expected after it. Passes are left out."""

    @property
    def cell(self) -> Cell:
        return self.line[0]


class Survey(NamedTuple):
    opinions: list[Opinion]
    """By rows."""
    depth: int
    exact: bool = False
    in_discs: bool = True

    @property
    def best(self) -> Opinion:
        """Ties go to the first cell by rows."""
        return max(self.opinions, key=lambda opinion: opinion.score)
