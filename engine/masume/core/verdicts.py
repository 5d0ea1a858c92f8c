"""These types are the results of a game's search and level checks, and the unit in which a win is
measured.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from masume.core.level import Move
from masume.core.messages import Message
from masume.grid.board import Cell


class Measure(NamedTuple):
    """This is the unit that par, stars and hints count, and that a search minimises."""

    unit: Literal["moves", "rounds"] = "moves"
    closer: Move | None = None
    """This is the move that ends a round. With None, every move counts as one."""
    always_proved: bool = True
    """If this is False, a level may have a par that is only the best known, and not proved by
    search.
    """

    def closes(self, move: Move) -> bool:
        """Return whether this move ends a round. If the unit is moves, every move does."""
        return self.closer in (None, move)

    def length(self, moves: Sequence[Move]) -> int:
        """Count the player's moves in this unit. A round that has only been begun counts too."""
        return sum(map(self.closes, moves[:-1])) + bool(moves)

    def key(self, key: str) -> str:
        """Return the key of the variant of a sentence that counts in this unit."""
        return key if self.unit == "moves" else f"{key}.{self.unit}"


@dataclass(frozen=True)
class Verdict:
    """This is the result of a search. `solvable` is None if it ran out of time or met a `bound`."""

    solvable: bool | None
    solution: tuple[Move, ...] = ()
    optimal: bool = False
    bound: Literal["memory", "effort", "depth"] | None = None
    """This is the limit that stopped the search before it had a proof. More time would not have
    helped.
    """

    def or_known(self, win: tuple[Move, ...], measure: Measure) -> "Verdict":
        """Return a verdict for the known `win`, unless this one is optimal or has a shorter win."""
        shorter = self.solvable and measure.length(self.solution) < measure.length(win)
        return self if self.optimal or shorter or not win else Verdict(True, win, bound=self.bound)


UNSOLVABLE = Verdict(False)
OUT_OF_TIME = Verdict(None)

Search = Generator[Verdict, None, Verdict]
"""A search yields its best verdict so far, which becomes the answer if time runs out."""


class Check(NamedTuple):
    """This is one line of an audit. A failed check says `why`, and gives the `moves` that
    show it.
    """

    name: str
    ok: bool
    figure: float | str | None = None
    why: Message | None = None
    moves: tuple[Move, ...] = ()
    win: tuple[Move, ...] = ()
    """This is the shortest win that is known. Only the `par` check sets it."""
    title: Message | None = None
    """This is the check's heading in the workshop, if that does not follow from its name and
    figure.
    """
    tags: Sequence[tuple[Cell, Message]] = ()
    """These are words for the workshop to write on cells of the board."""
    difficulty: float | None = None
    """This is the level's difficulty figure, in a game whose `finale_bits` is None."""
