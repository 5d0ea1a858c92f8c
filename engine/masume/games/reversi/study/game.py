"""A game on the analysis board: its players, its moves and the variations tried on it.

A line is a sequence of moves from the start of the game, written as one string such as `f5d6c3`.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from masume.core.digest import digest
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.reversi.records import players
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, WHITE, Position, Side
from masume.games.reversi.study.review import Evaluation


class Study(NamedTuple):
    start: str
    """The starting position, in the form that `notation.write_position` gives."""
    moves: str
    black: str = ""
    white: str = ""
    date: str = ""
    event: str = ""
    is_played_here: bool = False
    """Whether the game was played in Masume. If so, `black` and `white` are ids, not names."""
    variations: tuple[str, ...] = ()
    """The variations, each written as a whole line from the start of the game."""
    solved: tuple[int, ...] = ()
    """The numbers of the moves that were retried with success."""
    edited: int = 0
    deletions: tuple[tuple[str, int], ...] = ()
    """For each move that was ever deleted, the line that ends with it, and how often it has been
    deleted or put back. An odd count means deleted. A merge takes the higher count, so that neither
    a deletion nor its undoing is reversed by an older copy.
    """
    review: tuple[Evaluation, ...] = ()
    """Master's evaluation of each position of the game, once it has read them all."""
    comments: tuple[tuple[str, str], ...] = ()
    """The comments of the file that the game came from, sorted, each after the line that it is
    about. A line has several if the game was opened from files that differ in them.
    """

    @property
    def id(self) -> str:
        """A hash of the game without its variations, so that opening it again finds this study."""
        # A game played here takes its date from its save, which changes with an Undo and a Redo.
        date = "" if self.is_played_here else self.date
        game = (self.start, self.moves, self.black, self.white, date, self.event)
        return digest("\n".join(game))

    @property
    def own_side(self) -> Side | None:
        """The side that the person played, or None unless this was a game against a rival."""
        if not (self.is_played_here and players.rival_in(self.black, self.white)):
            return None
        return BLACK if self.black == gameplay.HUMAN else WHITE

    @property
    def title(self) -> Message:
        if self.is_played_here:
            return players.title(self.black, self.white)
        black, white = self.black or SIDE_WORDS[BLACK], self.white or SIDE_WORDS[WHITE]
        return say("reversi.versus", black=black, white=white)

    def positions(self, moves: str | None = None) -> list[Position]:
        """Return the start and the position after each move of a line, by default the game's."""
        start = notation.read_one_position(self.start)
        return notation.read_transcript(self.moves if moves is None else moves, start)

    @property
    def lines(self) -> tuple[str, ...]:
        """The game's own line, if it has any moves, and then the variations."""
        return (self.moves, *self.variations) if self.moves else self.variations

    def with_lines(self, lines: Sequence[str]) -> "Study":
        """Return the study with these lines kept, even if they were deleted before."""
        deletions = tuple(
            (line, count + 1 if count % 2 and any(new.startswith(line) for new in lines) else count)
            for line, count in self.deletions
        )
        return tidied(self._replace(deletions=deletions), lines)

    def without(self, variation: str) -> "Study":
        """Return the study without the moves that belong to this variation alone."""
        others = self._replace(variations=tuple(v for v in self.variations if v != variation))
        counts = dict(self.deletions)
        for end in range(2 * others.moves_kept(variation) + 2, len(variation) + 1, 2):
            counts[variation[:end]] = counts.get(variation[:end], 0) | 1
        return others._replace(deletions=tuple(sorted(counts.items())))

    def moves_kept(self, line: str) -> int:
        """Return how many of a line's first moves are in the game or in a variation."""
        return max((shared_moves(line, each) for each in self.lines), default=0)


def shared_moves(line: str, other: str) -> int:
    """Return how many moves two lines make before they part.

    >>> shared_moves("f5d6c3", "f5d6c4"), shared_moves("f5d6", "f5")
    (2, 1)
    """
    pairs = enumerate(zip(line, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(line), len(other))) // 2


def tidied(study: Study, more: Iterable[str]) -> Study:
    """Add lines, cut deleted moves off their ends, and drop each line that only begins another."""
    deleted = {line for line, count in study.deletions if count % 2}
    every = {study.moves}
    for line in (*study.variations, *more):
        while line in deleted:
            line = line[:-2]
        every.add(line)
    # In sorted order, a line that begins any other line begins the next one.
    ends = (line for line, later in pairwise([*sorted(every), "-"]) if not later.startswith(line))
    return study._replace(variations=tuple(line for line in ends if line != study.moves))


def split(moves: str) -> list[Move]:
    return [moves[at : at + 2] for at in range(0, len(moves), 2)]


def study_of(positions: Sequence[Position]) -> Study:
    moves = "".join(notation.moves_of(positions))
    return Study(notation.write_position(positions[0]), moves)
