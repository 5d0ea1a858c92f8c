"""A draft is a level that a generator is still working on, together with its shortest win. This
module measures how far a draft is from being lively enough to keep.
"""

from itertools import groupby
from typing import NamedTuple

from masume.core.level import Level
from masume.games.stealth.rules import WAIT, GuardedState
from masume.games.stealth.tiles import PLAIN, WALL
from masume.grid.board import Cell

MOST_DULL_STEPS = 6
MOST_WAITS = 4
MOST_REMOTE_SHARE = 0.18


class Draft(NamedTuple):
    level: Level
    line: list[GuardedState]
    """These are the states of the level's solution, from the start to the win."""

    @property
    def par(self) -> int:
        return len(self.line) - 1

    @property
    def walked(self) -> list[Cell]:
        """Return the player's cell on each turn of the solution."""
        return [state.player for state in self.line]

    @property
    def paced(self) -> list[Cell]:
        """Return every guard's cell on each turn of the solution."""
        return [guard.cell for state in self.line for guard in state.guards]

    @property
    def used(self) -> set[Cell]:
        """Return the cells that hold a piece, or on which anyone stands during the solution."""
        tiles = enumerate(self.level.grid.tiles)
        return {*self.walked, *self.paced, *(c for c, tile in tiles if tile not in PLAIN + WALL)}

    @property
    def remote(self) -> list[Cell]:
        """Return the cells that are neither used nor beside one that is."""
        used, around = self.used, enumerate(self.level.grid.neighbours)
        return [cell for cell, beside in around if used.isdisjoint((cell, *beside))]


def shortfall(draft: Draft, least_par: int) -> int:
    """Return 0 for a draft that is lively enough, and otherwise a number that grows with its
    faults: a low par, an empty walk, much waiting, and parts of the board where nothing happens.
    """
    most_remote = int(MOST_REMOTE_SHARE * len(draft.level.grid.tiles))
    excesses = (
        least_par - draft.par,
        longest_dull_walk(draft) - MOST_DULL_STEPS,
        (draft.level.solution or ()).count(WAIT) - MOST_WAITS,
        (len(draft.remote) - most_remote + 1) // 2,
    )
    return sum(max(0, excess) for excess in excesses)


def longest_dull_walk(draft: Draft) -> int:
    """Return the most steps in a row of the solution that cross bare floor with no guard's sight
    beside them, while no guard is answering a sound.
    """
    grid = draft.level.grid

    def is_dull(before: GuardedState, state: GuardedState) -> bool:
        beside = set(grid.neighbours[state.player])
        return (
            before.player != state.player
            and grid.tiles[state.player] == PLAIN
            and all(g.target is None and beside.isdisjoint(state.watched(g)) for g in state.guards)
        )

    runs = groupby(map(is_dull, draft.line, draft.line[1:]))
    return max((len(list(run)) for dull, run in runs if dull), default=0)
